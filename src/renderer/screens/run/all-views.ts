import type { Run, RunKind } from '#shared/model/run'
import { capitalise } from '#shared/model/words'
import { balanceViews } from '../../kinds/balance/tabs'
import { tuningViews } from '../../kinds/game/tabs'
import { storyViews } from '../../kinds/story/tabs'
import { editorViews } from '../editor/tabs'
import { playsViews } from '../plays/tabs'
import { specTab } from '../spec/tabs'
import type { KindView, RunTab } from './views'

const ALL = [balanceViews, storyViews, tuningViews, playsViews, editorViews]

export function tabsOf(run: Run): RunTab[] {
  const suits = ({ kinds, when }: RunTab): boolean => kinds.includes(run.kind) && (when?.(run) ?? true)
  return [...ALL.flatMap(({ tabs }) => tabs.filter(suits)), specTab]
}

export function viewOf(kind: RunKind): KindView | undefined {
  return ALL.find(({ kinds }) => kinds?.[kind])?.kinds?.[kind] as KindView | undefined
}

export function kindLabel(kind: RunKind): string {
  return viewOf(kind)?.label ?? capitalise(kind)
}
