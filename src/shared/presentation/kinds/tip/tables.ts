import { isWhole } from '#shared/model/game/exact'
import type { TipResult } from '#shared/model/kinds/tip/types'
import { formatQuantity, hasInterval } from '#shared/model/quantity'
import { ESTIMATE_KEYS, estimateRows } from '../../curves/tables'
import {
  fileTable,
  integerCell,
  numeric,
  quantityCell,
  tabulate,
  textual,
  type DataTable,
} from '../../data-table'
import { sweptCell } from '../../game/swept'
import { GLOSSARY } from '../../glossary'
import { SIDE_WORDS } from './chart'

export function probesTable(result: TipResult): DataTable {
  const { param, readingInfo, probes } = result
  const { name, unit } = readingInfo
  return tabulate('tipping-point', 'Values played', probes, [
    [numeric(param, param), ({ value }) => sweptCell(result, value)],
    [numeric(name, name), ({ estimate }) => quantityCell({ ...estimate, unit })],
    !result.coverage?.every(isWhole) && [
      numeric('interval', 'Surely within', result.coverage ? GLOSSARY.bounds : GLOSSARY.searchInterval),
      ({ estimate }) =>
        hasInterval(estimate) ? formatQuantity({ ...estimate, unit }, { show: 'interval' }) : null,
    ],
    !result.coverage && [numeric('seeds', 'Seeds'), ({ seedCount }) => integerCell(seedCount)],
    [textual('side', 'Side'), ({ side }) => ({ value: side, text: SIDE_WORDS[side] })],
  ])
}

/** The rows of `probesTable` that are on another side of the threshold than the one before. */
export function turningRows({ probes }: TipResult): number[] {
  return [...probes.keys()].filter((at) => at > 0 && probes[at]!.side !== probes[at - 1]!.side)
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
