import { formatOdds } from '#shared/model/kinds/story/notation'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { integerCell, numeric, tabulate, type Cell, type DataTable, type Field } from '../../../data-table'
import { histogramsOf, lengthsOf } from '../lengths'
import { formatCount } from '../sentences'

export function lengthsTable(result: DialogueResult): DataTable {
  const { depth } = result
  const histograms = histogramsOf(result)
  const counted = histograms[0]!.key === 'paths'
  const [routes, share] =
    depth.basis === 'playable' ? ['Routes', 'Share of routes'] : ['Paths', 'Share of paths']
  const pathsOf = (length: number): Cell => {
    const value = depth.byLength[length] ?? '0'
    return { value, text: formatCount(value) }
  }
  return tabulate('depth', 'Lengths', lengthsOf(result), [
    [numeric('choices', 'Choices made'), integerCell],
    counted && [numeric('paths', routes), pathsOf],
    ...histograms.map(({ key, label, ppmOf }): Field<number> => [
      numeric(`${key}_ppm`, key === 'paths' ? share : label),
      (length) => {
        const value = ppmOf([length])
        return { value, text: formatOdds(value, key === 'paths' && length in depth.byLength) }
      },
    ]),
  ])
}
