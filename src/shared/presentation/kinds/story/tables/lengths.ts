import { formatOdds } from '#shared/model/kinds/story/notation'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { formatInteger } from '#shared/model/words'
import type { Cell, DataTable } from '../../../data-table'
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
  return {
    name: 'depth',
    title: 'Lengths',
    columns: [
      { key: 'choices', label: 'Choices made', numeric: true },
      ...(counted ? [{ key: 'paths', label: routes, numeric: true }] : []),
      ...histograms.map(({ key, label }) => ({
        key: `${key}_ppm`,
        label: key === 'paths' ? share : label,
        numeric: true,
      })),
    ],
    rows: lengthsOf(result).map((length) => [
      { value: length, text: formatInteger(length) },
      ...(counted ? [pathsOf(length)] : []),
      ...histograms.map(({ key, ppmOf }) => {
        const value = ppmOf([length])
        return { value, text: formatOdds(value, key === 'paths' && length in depth.byLength) }
      }),
    ]),
  }
}
