import type { TipResult } from '#shared/model/kinds/tip/types'
import { formatQuantity, hasInterval } from '#shared/model/quantity'
import { formatInteger } from '#shared/model/words'
import { GLOSSARY } from '../../glossary'
import { ESTIMATE_KEYS, estimateRows } from '../../curves/tables'
import { fileTable, quantityCell, type DataTable } from '../../data-table'
import { sweptCell } from '../../game/swept'
import { SIDE_WORDS } from './chart'

export function probesTable(result: TipResult): DataTable {
  const {
    param,
    readingInfo: { name, unit },
    probes,
  } = result
  return {
    name: 'tipping-point',
    title: 'Values played',
    columns: [
      { key: param, label: param, numeric: true },
      { key: name, label: name, numeric: true },
      { key: 'interval', label: 'Surely within', numeric: true, help: GLOSSARY.searchInterval },
      { key: 'seeds', label: 'Seeds', numeric: true },
      { key: 'side', label: 'Side' },
    ],
    rows: probes.map(({ value, estimate, seedCount, side }) => [
      sweptCell(result, value),
      quantityCell({ ...estimate, unit }),
      hasInterval(estimate) ? formatQuantity({ ...estimate, unit }, { show: 'interval' }) : null,
      { value: seedCount, text: formatInteger(seedCount) },
      { value: side, text: SIDE_WORDS[side] },
    ]),
  }
}

// Programs read integers from these files, so the unrounded figures have one of their own.

export function tipFiles({ param, readingInfo, probes }: TipResult): DataTable[] {
  return [
    fileTable(
      'tipping-point',
      [param, readingInfo.name, 'low', 'high', 'seeds', 'side'],
      probes.map(({ value, reading, low, high, seedCount, side }) => [
        value,
        reading,
        low,
        high,
        seedCount,
        side,
      ]),
    ),
    fileTable(
      'estimates',
      [param, ...ESTIMATE_KEYS],
      probes.flatMap(({ value, estimate }) =>
        estimateRows(readingInfo, estimate).map((row) => [value, ...row]),
      ),
    ),
  ]
}
