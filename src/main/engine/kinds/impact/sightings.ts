import type { OutputType, Table, Value } from '#shared/model/game/inputs'
import { rowIdsOf } from '#shared/model/game/knobs'
import type { RowAppearances } from '#shared/model/kinds/impact/types'
import { indexOfName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import { estimate } from '../../estimates/estimate'
import {
  addSummaries,
  emptySummary,
  groupOf,
  summariesFor,
  SummaryBuilder,
  type Summary,
} from '../../estimates/summary'
import type { Measure, Reading } from '../../formulas/formula'
import { namesIn } from '../../formulas/play-reader'
import { Baseline } from '../../game/baseline'
import { Sample } from '../../game/sample'
import { shareEstimate } from '../../statistics/intervals'
import { flatten, joinTallies } from '../../statistics/tally'

/** An output that names rows, and what it calls each row of the table. */
interface Listing {
  output: string
  labels: string[]
}

/** Where several outputs name rows, a list is the likeliest to hold all that turned up. */
const LISTING_TYPES: OutputType[] = ['names', 'record', 'name']

/** How often each row turned up in the unchanged game, and the reading when it did. Undefined if no output says. */
export function sightingsOf(
  baseline: Baseline,
  reading: Reading,
  table: Table,
  listedIn: string | undefined,
): { output: string; rows: RowAppearances[] } | undefined {
  const { sample, sides } = baseline
  const listing =
    listedIn === undefined ? foundListing(sample, reading, table) : givenListing(sample, table, listedIn)
  if (!listing) return undefined
  const wanted = summariesFor([reading.formula], true)
  const [turnedUp, summaries] = [new Map<string, number>(), new Map<string, Summary>()]
  for (const { reader, selection } of sides) {
    const listed = reader.output(listing.output)
    const rowsIn = Array.from({ length: selection.length }, (_, at) =>
      rowsNamedIn(listed(selection.playAt(at))),
    )
    for (const label of rowsIn.flat()) turnedUp.set(label, (turnedUp.get(label) ?? 0) + 1)
    for (const each of wanted) {
      const [read, builder] = [reader.measure(each.measure), new SummaryBuilder(each)]
      rowsIn.forEach((labels, at) =>
        builder.add(read(selection.playAt(at)), groupOf(selection.seedAt(at)), labels),
      )
      addSummaries(summaries, new Map([[each.measure.key, builder.build()]]))
    }
  }
  const { seedCount, knob, seedGroups, isExact } = sample
  const rows = listing.labels.map((label) => {
    const summaryOf = ({ key }: Measure): Summary => summaries.get(key)!.by?.get(label) ?? emptySummary()
    return {
      share: shareEstimate(turnedUp.get(label) ?? 0, seedCount, isExact),
      reading: estimate(reading.formula, { summaryOf, knob, seedGroups, isExact }),
    }
  })
  return { output: listing.output, rows }
}

/** A record such as `{ jab: 2, wall: 0 }` counts its rows, so 0 means that one did not turn up. */
function rowsNamedIn(value: Value): string[] {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value)
  return isRecord ? Object.keys(value).filter((key) => value[key] !== 0) : namesIn(value)
}

/** The first output of whose names at least half are rows. The one that the reading is split by comes first. */
function foundListing(sample: Sample, { info }: Reading, table: Table): Listing | undefined {
  const outputs = LISTING_TYPES.flatMap((wanted) =>
    sample.outputs.list().filter(({ type }) => type === wanted),
  )
  return outputs
    .toSorted((a, b) => Number(b.name === info.by) - Number(a.name === info.by))
    .flatMap(({ name }) => {
      const given = namesGiven(sample, name)
      const { labels, matches } = bestLabels(table, given)
      return matches > 0 && 2 * matches >= given.size ? { output: name, labels } : []
    })[0]
}

function givenListing(sample: Sample, table: Table, output: string): Listing {
  const outputs = sample.outputs.list().map(({ name }) => name)
  indexOfName(output, outputs, 'output', 'unknown-output')
  const { labels, matches } = bestLabels(table, namesGiven(sample, output))
  if (matches > 0) return { output, labels }
  throw new ProblemError({
    code: 'output-lists-no-rows',
    message: `The output "${output}" names no row of "${table.name}" in any play.`,
    hint: 'Return the ids of the rows that turned up, as in hand: hand.map((card) => card.id).',
  })
}

function namesGiven(sample: Sample, output: string): Set<string> {
  const { names, fields, numbers } = sample.outputs.get(output)!
  return new Set(
    (names ?? fields)?.keys() ?? Array.from(flatten(joinTallies(numbers?.tallies ?? [])).values, String),
  )
}

/** An output may call rows by their ids, or by any column of names in which no two are alike. */
function bestLabels(table: Table, given: Set<string>): { labels: string[]; matches: number } {
  const named = table.columns
    .flatMap(({ type }, at) => (type === 'name' ? [table.rows.map((row) => row[at] as string)] : []))
    .filter((labels) => new Set(labels).size === labels.length)
  return [rowIdsOf(table) ?? [], ...named]
    .map((labels) => ({ labels, matches: labels.filter((label) => given.has(label)).length }))
    .reduce((best, next) => (next.matches > best.matches ? next : best))
}
