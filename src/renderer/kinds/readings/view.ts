import { recallScan } from '../curves/baseline'
import CurveComparison from '../curves/CurveComparison.svelte'
import CurveTab from '../curves/CurveTab.svelte'
import ExponentsTab from '../curves/ExponentsTab.svelte'
import { curveRemedies } from '../curves/remedies'
import PointReadings from '../curves/PointReadings.svelte'
import type { KindView } from '../view'
import ReadingsForm from './ReadingsForm.svelte'

export const readingsView: KindView<'readings'> = {
  tabs: ({ result }) =>
    result.values.length > 1
      ? [
          { id: 'curve', label: 'Result', component: CurveTab },
          { id: 'exponents', label: 'Exponents', component: ExponentsTab },
        ]
      : [{ id: 'point', label: 'Result', component: PointReadings }],
  form: ReadingsForm,
  remedies: curveRemedies,
  recall: recallScan,
  comparison: { overview: CurveComparison, listsAllFigures: true },
}
