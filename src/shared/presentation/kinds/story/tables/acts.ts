import type { Rhythm } from '#shared/model/kinds/story/result'
import { GLOSSARY } from '../../../glossary'
import { quantityCell, type DataTable } from '../../../data-table'

export function actsTable({ acts }: Rhythm): DataTable {
  return {
    name: 'rhythm',
    title: 'Acts',
    columns: [
      { key: 'act', label: 'Act' },
      { key: 'beats', label: 'Beats', numeric: true },
      { key: 'share_permille', label: 'Share', numeric: true, help: GLOSSARY.actShare },
      { key: 'tension_sum', label: 'Tension sum', numeric: true },
      { key: 'mean_milli', label: 'Mean', numeric: true },
      { key: 'peak', label: 'Peak', numeric: true },
      { key: 'peak_positions', label: 'Peaks at beat', help: GLOSSARY.peakBeat },
    ],
    rows: acts.map((act) => [
      act.act,
      act.beats,
      quantityCell({ value: act.sharePermille, unit: 'permille' }),
      act.tensionSum,
      quantityCell({ value: act.meanMilli, unit: 'milli' }),
      act.peak,
      { value: act.peakPositions.join('|'), text: act.peakPositions.join(', ') },
    ]),
  }
}
