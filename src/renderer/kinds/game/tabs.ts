import type { TuningKind } from '#shared/model/kinds/tuning'
import type { Run } from '#shared/model/run'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { defineTab, type RunViews } from '../../screens/run/views'
import MapTab from '../phase-map/MapTab.svelte'
import SensitivityTab from '../sensitivity/SensitivityTab.svelte'
import TipTab from '../tip/TipTab.svelte'
import TuningForm from './TuningForm.svelte'
import TuningView from './TuningView.svelte'

const TOPICS = [
  { id: 'tip', label: 'Tipping point', component: TipTab },
  { id: 'phase-map', label: 'Map', component: MapTab },
  { id: 'sensitivity', label: 'Sensitivity', component: SensitivityTab },
] as const

const detail = (run: Run<TuningKind>): string => presentRun(run).details.slice(0, -1).join(' ')

/** Each is a tab of a game's scan, and also the one tab of a run of its own kind. */
export const tuningViews: RunViews = {
  tabs: TOPICS.flatMap(({ id, label, component }) => [
    defineTab({ id, label, kinds: ['balance'], component, wide: true }),
    defineTab({ id, label, kinds: [id], component: TuningView }),
  ]),
  kinds: Object.fromEntries(TOPICS.map(({ id, label }) => [id, { label, detail, form: TuningForm }])),
}
