import type { PlaySpread, Progression } from '#shared/model/game/progression'
import type { ReadingTable } from '#shared/model/game/result'
import { atValue, sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { count, listOf } from '#shared/model/words'
import type { BarChart } from '../charts/chart'
import { scaleFor } from '../charts/scale'
import { barsHeight, stem } from '../curves/charts'
import { fileTable, numeric, tabulate, textual, type Cell, type DataTable } from '../data-table'
import { sweptCell, sweptColumn } from '../game/swept'
import { GLOSSARY } from '../glossary'
import { formatAmount } from '../kinds/balance/output-charts'

const MOST_PERSONAS_TOLD = 4
const MOST_PERSONAS_DRAWN = 24

/** One kind of play: an option of the swept choice, a name of a reading with `by`, or else all plays. */
export interface Persona extends PlaySpread {
  /** Null for all plays. */
  name: string | null
}

/** A reading's spread, persona by persona. */
export interface PersonaSpreads {
  reading: string
  /** What tells the personas apart. Null if there is only one, of all plays. */
  by: string | null
  /** " at growth 1.15", if they are of one swept value. */
  where: string
  personas: Persona[]
}

type Spreads = ReadingTable & Progression

/** Those that say more than their outputs' distributions do: they tell personas apart, or some plays never arrive. */
export function personaSpreads(result: Spreads, index: number): PersonaSpreads[] {
  const someNeverArrive = (reading: string): boolean => result.percentiles![reading]!.some(neverArrives)
  return spreadsAt(result, index).filter(({ reading, by }) => by !== null || someNeverArrive(reading))
}

export function spreadsAt(result: Spreads, index: number): PersonaSpreads[] {
  return result.readingInfo.flatMap(({ name: reading, by }): PersonaSpreads | [] => {
    const along = own(result.percentiles ?? {}, reading)
    if (!along) return []
    if (by === undefined && result.isChoice) {
      const personas = along.map((spread, at) => ({ ...spread, name: sweptText(result, result.values[at]!) }))
      return { reading, by: result.param, where: '', personas }
    }
    const [{ groups = {}, ...whole }, where] = [along[index]!, atValue(result, index)]
    if (by !== undefined)
      return {
        reading,
        by,
        where,
        personas: Object.entries(groups).map(([name, spread]) => ({ ...spread, name })),
      }
    return { reading, by: null, where, personas: [{ ...whole, name: null }] }
  })
}

export function neverArrives({ never }: PlaySpread): boolean {
  return never.value! > 0
}

export function formatNever({ never }: PlaySpread): string {
  return formatQuantity({ ...never, unit: 'permille' })
}

/** "40 (35 to 45), 12% never" */
export function describeSpread(spread: PlaySpread): string {
  const { p10, p50, p90 } = spread
  if (p50 === null) return 'never'
  return describeBand(p10, p50, p90) + (neverArrives(spread) ? `, ${formatNever(spread)} never` : '')
}

/** "40 (35 to 45)" */
export function describeBand(p10: number | null, p50: number | null, p90: number | null): string {
  return formatAmount(p50) + (p10 === p90 ? '' : ` (${formatAmount(p10)} to ${formatAmount(p90)})`)
}

/** A persona looks quick if only its quickest plays arrive, so this goes wherever its figure does. */
export function neverNote({ reading, by, where, personas }: PersonaSpreads): string[] {
  const shares = personas
    .filter(neverArrives)
    .sort((a, b) => b.never.value! - a.never.value!)
    .map((persona) => `${formatNever(persona)} with ${persona.name!}`)
  return by === null || shares.length === 0
    ? []
    : [`Plays that never get a value for ${reading}${where}: ${listOf(shares, MOST_PERSONAS_TOLD)}.`]
}

export function percentileTable({ reading, by, where, personas }: PersonaSpreads): DataTable {
  const amount = (value: number | null): Cell =>
    value === null ? null : { value, text: formatAmount(value) }
  const help = (percent: number): string => `Of the plays that get a value, ${percent}% come to this or less.`
  return tabulate(stem('percentiles', reading), `${reading} from play to play${where}`, personas, [
    by !== null && [textual(by, by), ({ name }) => name],
    [numeric('p10', '10th percentile', help(10)), ({ p10 }) => amount(p10)],
    [numeric('p50', 'Median', help(50)), ({ p50 }) => amount(p50)],
    [numeric('p90', '90th percentile', help(90)), ({ p90 }) => amount(p90)],
    personas.some(neverArrives) && [
      numeric('never_permille', 'Never', GLOSSARY.never),
      (persona) => ({ value: persona.never.value, text: formatNever(persona) }),
    ],
  ])
}

/** Undefined if there are no personas to set side by side. */
export function percentileChart({ reading, by, where, personas }: PersonaSpreads): BarChart | undefined {
  const drawn = personas.slice(0, MOST_PERSONAS_DRAWN)
  if (by === null || drawn.every(({ p50 }) => p50 === null)) return undefined
  const of = (key: 'p10' | 'p50' | 'p90'): (number | null)[] => drawn.map((persona) => persona[key])
  const cut =
    drawn.length < personas.length ? ` The first ${drawn.length} of ${count(personas.length, 'name')}.` : ''
  const labelOf = (persona: Persona): string =>
    neverArrives(persona) ? `${persona.name!} (${formatNever(persona)} never)` : persona.name!
  return {
    kind: 'bar',
    name: stem('percentiles', reading),
    title: `${reading} by ${by}${where}`,
    subtitle: `The median, with a thin line from the 10th to the 90th percentile.${cut}`,
    description: `${listOf(
      drawn.map((persona) => `${persona.name!}: ${describeSpread(persona)}`),
      8,
    )}.`,
    height: barsHeight(drawn.length, 1),
    horizontal: true,
    x: { label: '', categories: drawn.map(labelOf) },
    y: { label: reading, ...scaleFor([...of('p10'), ...of('p90')]) },
    series: [
      {
        label: 'Median',
        tone: 0,
        values: of('p50'),
        whiskers: { low: of('p10'), high: of('p90') },
        texts: drawn.map(describeSpread),
      },
    ],
  }
}

/** Every reading at every swept value: a row for all plays, then one for each of its groups. */
export function percentilesFile(result: Spreads): DataTable {
  const rows = result.values.flatMap((value, at) =>
    Object.entries(result.percentiles ?? {}).flatMap(([reading, along]) => {
      const parts: [string | null, PlaySpread][] = [
        [null, along[at]!],
        ...Object.entries(along[at]!.groups ?? {}),
      ]
      return parts.map(([group, { p10, p50, p90, never }]) => [
        sweptCell(result, value),
        reading,
        group,
        p10,
        p50,
        p90,
        never.value,
      ])
    }),
  )
  return fileTable(
    'percentiles',
    [sweptColumn(result).key, 'reading', 'group', 'p10', 'p50', 'p90', 'never_permille'],
    rows,
  )
}
