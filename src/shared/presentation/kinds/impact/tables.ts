import { estimateOfChange, type ImpactResult, type RowImpact } from '#shared/model/kinds/impact/types'
import { formatQuantity, type Unit } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count, listOf } from '#shared/model/words'
import {
  fileTable,
  numeric,
  quantityCell,
  tabulate,
  textual,
  type Cell,
  type DataTable,
} from '../../data-table'
import { GLOSSARY } from '../../glossary'

/** A median day can look better just because the slow plays no longer arrive. */
const NOTABLY_FEWER = 0.9

const VERDICT_WORDS: Record<RowImpact['verdict'], string> = {
  higher: 'higher',
  lower: 'lower',
  noise: 'within noise',
  none: 'no effect',
  needed: 'needed',
  unmeasured: 'no value',
}

/** "−33.3 pts (−34.0 to −32.6 pts)", or why there is no figure. */
export function describeImpact(row: RowImpact, unit: Unit): string {
  if (row.change === null || row.verdict === 'none') return VERDICT_WORDS[row.verdict]
  return formatQuantity({ ...estimateOfChange(row), unit }, { change: 'signed', show: 'both' })
}

export function noteOn(row: RowImpact, { estimate }: ImpactResult): string {
  const { verdict, chosenBy, namedBy, change, plays } = row
  if (chosenBy !== undefined) return `${chosenBy} is set to it`
  return [
    verdict === 'needed' && 'a play fails without it',
    namedBy && `named in ${listOf(namedBy)}`,
    change !== null &&
      plays < NOTABLY_FEWER * estimate.plays &&
      `only ${count(plays, 'play')} with a value without it`,
  ]
    .filter((note) => typeof note === 'string')
    .join('; ')
}

export function impactTable({ settings, result }: Measured<'impact'>): DataTable {
  const { rows, readingInfo, listedIn } = result
  const { name, unit } = readingInfo
  const notes = rows.map((row) => noteOn(row, result))
  const changeCell = (row: RowImpact): Cell =>
    row.change === null ? null : { value: row.change, text: describeImpact(row, unit) }
  return tabulate('impact', `The rows of ${settings.table}`, rows, [
    [textual('id', 'Row'), ({ id }) => id],
    [numeric('change', `Change in ${name} without it`, GLOSSARY.impact), changeCell],
    [
      textual('verdict', 'Verdict', GLOSSARY.withinNoise),
      ({ verdict }) => ({ value: verdict, text: VERDICT_WORDS[verdict] }),
    ],
    listedIn !== null && [
      numeric('share', 'Turns up', `The share of plays that have it in ${listedIn}.`),
      ({ seen }) => quantityCell({ ...seen!.share, unit: 'permille' }),
    ],
    listedIn !== null && [
      numeric('reading', `${name} when it does (correlation)`, GLOSSARY.correlation),
      ({ seen }) => quantityCell({ ...seen!.reading, unit }),
    ],
    notes.some(Boolean) && [textual('note', 'Note'), (_, at) => notes[at]!],
  ])
}

const EFFECT_KEYS = ['rank', 'id', 'unit', 'change', 'low', 'high', 'verdict']
const APPEARANCE_KEYS = ['seen_permille', 'when_seen', 'when_seen_low', 'when_seen_high']

export function impactFile({ rows, readingInfo }: ImpactResult): DataTable {
  const cells = rows.map(({ id, change, low, high, verdict, seen }, at) => [
    ...[at + 1, id, readingInfo.unit, change, low, high, verdict],
    ...[seen?.share.value, seen?.reading.value, seen?.reading.low, seen?.reading.high].map(
      (each) => each ?? null,
    ),
  ])
  return fileTable('impact', [...EFFECT_KEYS, ...APPEARANCE_KEYS], cells)
}
