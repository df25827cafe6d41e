import type { Run, RunKind } from '#shared/model/run'
import { scanView } from './balance/view'
import { impactView } from './impact/view'
import { mapView } from './phase-map/view'
import { readingsView } from './readings/view'
import { sensitivityView } from './sensitivity/view'
import { solveView } from './solve/view'
import { SOURCE_TABS } from './source-tabs'
import { storyView } from './story/view'
import { tipView } from './tip/view'
import type { KindView, RunTab } from './view'

/** A game's questions are listed in this order. */
const VIEWS: { [Kind in RunKind]: KindView<Kind> } = {
  solve: solveView,
  impact: impactView,
  'phase-map': mapView,
  tip: tipView,
  sensitivity: sensitivityView,
  balance: scanView,
  readings: readingsView,
  story: storyView,
}

const QUESTIONS = Object.values(VIEWS).flatMap(({ questions = [] }) => questions)

export function viewOf(kind: RunKind): KindView {
  return VIEWS[kind] as KindView
}

export function tabsOf(run: Run): RunTab[] {
  const view = viewOf(run.kind)
  return [...view.tabs(run, QUESTIONS), ...(view.sourceTabs ?? SOURCE_TABS)]
}
