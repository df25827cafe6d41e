import type { GameKind } from '#shared/model/run'
import { presenterOf } from '#shared/presentation/kinds/presenters'
import { withProps, type KindView } from '../view'
import type { FollowUp } from './follow-up'
import FollowUpTab from './FollowUpTab.svelte'
import GameForm from './GameForm.svelte'

/** It is a tab of a game's scan, and also the one tab of a run of its own kind. */
export function followUpView<Kind extends GameKind>(own: FollowUp<Kind>): KindView<Kind> {
  const followUp = own as unknown as FollowUp<GameKind>
  const tab = { id: own.kind, label: presenterOf(own.kind).label }
  const view: KindView<GameKind> = {
    tabs: () => [{ ...tab, component: followUp.result }],
    form: withProps(GameForm<GameKind>, { form: followUp.form }),
    scanTab: { ...tab, component: withProps(FollowUpTab, { followUp }), wide: true },
  }
  return view
}
