import type { Run, RunKind } from '#shared/model/run'
import EditTab from '../screens/editor/edit/EditTab.svelte'
import SpecTab from '../screens/spec/SpecTab.svelte'
import { scanView } from './balance/view'
import { mapView } from './phase-map/view'
import { readingsView } from './readings/view'
import { sensitivityView } from './sensitivity/view'
import { storyView } from './story/view'
import { tipView } from './tip/view'
import type { KindView, RunTab } from './view'

const VIEWS: { [Kind in RunKind]: KindView<Kind> } = {
  balance: scanView,
  readings: readingsView,
  story: storyView,
  tip: tipView,
  'phase-map': mapView,
  sensitivity: sensitivityView,
}

const FOLLOW_UPS = Object.values(VIEWS).flatMap(({ scanTab }) => scanTab ?? [])

export function viewOf(kind: RunKind): KindView {
  return VIEWS[kind] as KindView
}

export function tabsOf(run: Run): RunTab[] {
  return [
    ...viewOf(run.kind).tabs(run, FOLLOW_UPS),
    { id: 'edit', label: 'Edit', component: EditTab, wide: true },
    { id: 'spec', label: 'Spec', component: SpecTab, wide: true },
  ]
}
