import type { Rhythm } from '#shared/model/kinds/story/result'
import { numeric, quantityCell, tabulate, textual, type DataTable } from '../../../data-table'
import { GLOSSARY } from '../../../glossary'

export function actsTable({ acts }: Rhythm): DataTable {
  return tabulate('rhythm', 'Acts', acts, [
    [textual('act', 'Act'), ({ act }) => act],
    [numeric('beats', 'Beats'), ({ beats }) => beats],
    [
      numeric('share_permille', 'Share', GLOSSARY.actShare),
      ({ sharePermille }) => quantityCell({ value: sharePermille, unit: 'permille' }),
    ],
    [numeric('tension_sum', 'Tension sum'), ({ tensionSum }) => tensionSum],
    [numeric('mean_milli', 'Mean'), ({ meanMilli }) => quantityCell({ value: meanMilli, unit: 'milli' })],
    [numeric('peak', 'Peak'), ({ peak }) => peak],
    [
      textual('peak_positions', 'Peaks at beat', GLOSSARY.peakBeat),
      ({ peakPositions }) => ({ value: peakPositions.join('|'), text: peakPositions.join(', ') }),
    ],
  ])
}
