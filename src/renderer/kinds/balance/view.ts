import TuneTab from '../../screens/editor/tune/TuneTab.svelte'
import PlaysTab from '../../screens/plays/PlaysTab.svelte'
import { recallScan } from '../curves/baseline'
import CurveComparison from '../curves/CurveComparison.svelte'
import CurveTab from '../curves/CurveTab.svelte'
import ExponentsTab from '../curves/ExponentsTab.svelte'
import GameForm from '../game/GameForm.svelte'
import { withProps, type KindView, type RunTab } from '../view'
import FlipsTab from './compare/FlipsTab.svelte'
import OutputsTab from './OutputsTab.svelte'
import PointTab from './PointTab.svelte'
import ScanForm from './ScanForm.svelte'

const SWEEP_TABS: RunTab<'balance'>[] = [
  { id: 'curve', label: 'Curve', component: withProps(CurveTab, { hasPlays: true }) },
  { id: 'exponents', label: 'Exponents', component: ExponentsTab },
  { id: 'outputs', label: 'Outputs', component: OutputsTab, wide: true },
]

export const scanView: KindView<'balance'> = {
  tabs: ({ result }, followUps) => [
    ...(result.values.length > 1 ? SWEEP_TABS : [{ id: 'point', label: 'Readings', component: PointTab }]),
    ...followUps,
    { id: 'plays', label: 'Plays', component: PlaysTab, wide: true },
    { id: 'tune', label: 'Tune', component: TuneTab, wide: true },
  ],
  form: withProps(GameForm<'balance'>, { form: ScanForm }),
  recall: recallScan,
  comparison: {
    overview: CurveComparison,
    pairedTab: { id: 'flips', label: 'Flipped seeds', component: FlipsTab },
    listsAllFigures: true,
  },
}
