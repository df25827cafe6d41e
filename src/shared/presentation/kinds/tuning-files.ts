import type { SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import type { TipResult } from '#shared/model/kinds/tip/types'
import type { Measured } from '#shared/model/run'
import { ESTIMATE_KEYS, estimateRows } from '../curves/tables'
import { fileTable, type DataTable } from '../data-table'
import { knobCell } from '../game/swept'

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

export function mapFiles({ settings, result }: Measured<'phase-map'>): DataTable[] {
  const { param, by, reading } = settings
  const { values, readingInfo, rows } = result
  const names = readingInfo.map(({ name }) => name)
  const cells = rows.flatMap((row) =>
    values.map((swept, at) => ({ row, at, place: [knobCell(row.value), swept] })),
  )
  return [
    fileTable(
      'map',
      [by.param, param, ...names],
      cells.map(({ row, at, place }) => [...place, ...names.map((name) => row.readings[name]![at]!)]),
    ),
    fileTable(
      'boundary',
      [by.param, 'crossings', 'first', 'last'],
      rows.map(({ value, crossings, readings }) => [
        knobCell(value),
        crossings[0]?.to ?? null,
        readings[reading]![0]!,
        readings[reading]!.at(-1)!,
      ]),
    ),
    fileTable(
      'estimates',
      [by.param, param, ...ESTIMATE_KEYS],
      cells.flatMap(({ row, at, place }) =>
        readingInfo
          .flatMap((info) => estimateRows(info, row.estimates[info.name]![at]!))
          .map((each) => [...place, ...each]),
      ),
    ),
  ]
}

/** One line for each nudge. */
export function sensitivityFiles({ influences, readingInfo }: SensitivityResult): DataTable[] {
  const keys = ['rank', 'name', 'value', 'nudged_to']
  const nudges = influences.flatMap(({ name, value, nudges }, at) =>
    nudges.map(({ value: to, effect }) => ({ effect, place: [at + 1, name, knobCell(value), knobCell(to)] })),
  )
  return [
    fileTable(
      'sensitivity',
      [...keys, 'change', 'low', 'high', 'verdict'],
      nudges.map(({ effect, place }) =>
        effect
          ? [...place, effect.change, effect.low, effect.high, effect.verdict]
          : [...place, null, null, null, 'unplayable'],
      ),
    ),
    fileTable(
      'estimates',
      [...keys, ...ESTIMATE_KEYS],
      nudges.flatMap(({ effect, place }) =>
        (effect ? estimateRows(readingInfo, effect.estimate) : []).map((row) => [...place, ...row]),
      ),
    ),
  ]
}
