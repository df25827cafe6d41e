import type { Run } from '#shared/model/run'
import { hasProgression } from '#shared/presentation/progression/present'
import { tuneTab } from '../../screens/editor/tune/tab'
import PlaysTab from '../../screens/plays/PlaysTab.svelte'
import { recallScan } from '../curves/baseline'
import CurveComparison from '../curves/CurveComparison.svelte'
import CurveTab from '../curves/CurveTab.svelte'
import ExponentsTab from '../curves/ExponentsTab.svelte'
import { curveRemedies } from '../curves/remedies'
import GameForm from '../game/GameForm.svelte'
import { questionTabs } from '../game/view'
import { withProps, type KindView, type RunTab } from '../view'
import FlipsTab from './compare/FlipsTab.svelte'
import OutputsTab from './OutputsTab.svelte'
import PlayersTab from './players/PlayersTab.svelte'
import PointTab from './PointTab.svelte'
import ProgressionTab from './progression/ProgressionTab.svelte'
import { SCAN_QUESTIONS } from './questions'
import ScanForm from './ScanForm.svelte'
import ScanPreview from './ScanPreview.svelte'

type ScanTab = RunTab<'balance'>

const CURVE: ScanTab['component'] = withProps(CurveTab, { hasPlays: true })

function resultViews({ result }: Run<'balance'>): ScanTab[] {
  const progression = hasProgression(result)
    ? [{ id: 'progression', label: 'Progression', component: ProgressionTab, wide: true }]
    : []
  if (result.values.length === 1)
    return [{ id: 'point', label: 'Readings', component: PointTab }, ...progression]
  return [
    { id: 'curve', label: result.isChoice ? 'Bars' : 'Curve', component: CURVE },
    ...progression,
    { id: 'outputs', label: 'Outputs', component: OutputsTab, wide: true },
  ]
}

function playViews({ result }: Run<'balance'>): ScanTab[] {
  const players = result.players
    ? [{ id: 'players', label: 'Players', component: PlayersTab, wide: true }]
    : []
  return [{ id: 'plays', label: 'Plays', component: PlaysTab, wide: true }, ...players]
}

export const scanView: KindView<'balance'> = {
  tabs: (run, questions) => [
    ...resultViews(run).map((tab) => ({ ...tab, under: 'Result' })),
    ...questionTabs<'balance'>(questions, run),
    ...(run.result.values.length > 1
      ? [{ id: 'exponents', label: 'Exponents', component: ExponentsTab }]
      : []),
    ...playViews(run).map((tab) => ({ ...tab, under: 'Plays' })),
    tuneTab(ScanPreview),
  ],
  form: withProps(GameForm<'balance'>, { form: ScanForm }),
  questions: SCAN_QUESTIONS,
  recall: recallScan,
  remedies: curveRemedies,
  comparison: {
    overview: CurveComparison,
    pairedTab: { id: 'flips', label: 'Flipped seeds', component: FlipsTab },
    listsAllFigures: true,
  },
}
