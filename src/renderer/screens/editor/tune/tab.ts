import type { SweepKind } from '#shared/model/run'
import { withProps, type RunTab } from '../../../kinds/view'
import type { Picture } from './picture'
import TuneTab from './TuneTab.svelte'

export function tuneTab<Kind extends SweepKind>(own: Picture<Kind>): RunTab<Kind> {
  const picture = own as unknown as Picture
  const tab: RunTab<SweepKind> = {
    id: 'tune',
    label: 'Tune',
    component: withProps(TuneTab, { picture }),
    wide: true,
  }
  return tab
}
