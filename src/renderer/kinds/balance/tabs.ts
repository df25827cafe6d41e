import type { Run } from '#shared/model/run'
import { scanDetail } from '#shared/presentation/curves/details'
import { defineTab, type RunViews } from '../../screens/run/views'
import { recallScan } from './baseline'
import CurveTab from './CurveTab.svelte'
import ExponentsTab from './ExponentsTab.svelte'
import OutputsTab from './OutputsTab.svelte'
import PointTab from './PointTab.svelte'
import ReadingsForm from './ReadingsForm.svelte'
import ScanForm from './ScanForm.svelte'

type Scan = Run<'balance' | 'readings'>

const kinds: Scan['kind'][] = ['balance', 'readings']
const isSweep = ({ result }: Scan): boolean => result.values.length > 1
const told = {
  recall: recallScan,
  detail: ({ result }: Scan) => scanDetail(result),
}

export const balanceViews: RunViews = {
  tabs: [
    defineTab({ id: 'curve', label: 'Curve', kinds, when: isSweep, component: CurveTab }),
    defineTab({ id: 'point', label: 'Readings', kinds, when: (run) => !isSweep(run), component: PointTab }),
    defineTab({ id: 'exponents', label: 'Exponents', kinds, when: isSweep, component: ExponentsTab }),
    defineTab({
      id: 'outputs',
      label: 'Outputs',
      kinds: ['balance'],
      when: isSweep,
      component: OutputsTab,
      wide: true,
    }),
  ],
  kinds: {
    balance: { label: 'Scan', ...told, form: ScanForm },
    readings: { label: 'Readings', ...told, form: ReadingsForm },
  },
}
