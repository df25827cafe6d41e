import type { OutputType } from '#shared/model/game/inputs'
import { knobReader } from '#shared/model/game/knobs'
import { groupOf, SEED_GROUPS, SummaryBuilder, type Summary, type WantedSummary } from '../estimates/summary'
import { namesIn, PlayReader } from '../formulas/play-reader'
import type { SeedSlice } from '../rules/seed-slice'
import { countOf, flatten, tallyOf, type NumberRange } from '../statistics/tally'
import type { BatchOrder } from './batch'
import type { PlayColumn, Plays } from './plays'

/** All that is remembered of a batch, once its plays are packed away. */
export interface PlaysSummary {
  seedCount: number
  /** The groups that its seeds fall in. */
  seedGroups: number[]
  outputs: OutputSummary[]
  /** By the measure's key. */
  measures: Map<string, Summary>
}

export interface OutputSummary {
  name: string
  type: OutputType
  /** How many plays have it. */
  plays: number
  /** It is a list that no play has put anything in, so it may be of numbers or of names. */
  isEmptyList?: boolean
  /** Of a boolean, a number, a list of numbers or a record. */
  numbers?: Summary
  /** How many plays gave each name, or have it in their list. */
  names?: Map<string, number>
  /** Of a record. */
  fields?: Map<string, Summary>
}

/** The plays to take from a batch, and the seed of each. */
export interface PlaySelection {
  length: number
  playAt(index: number): number
  seedAt(index: number): number
}

const TALLY_ONLY = { isResampled: false, keepsNumbers: false }

export function summarisePlays(
  plays: Plays,
  ranges: readonly NumberRange[],
  order: BatchOrder,
): PlaysSummary {
  const reader = new PlayReader(plays, knobReader(order.inputs))
  const all = everyPlay(order.seeds)
  return {
    seedCount: plays.count,
    seedGroups: seedGroupsOf(all),
    outputs: plays.columns.map((column, at) =>
      column.items
        ? summariseCollection(column, reader, all)
        : summariseScalar(column, ranges[at]!, plays.names),
    ),
    measures: new Map(
      order.summaries?.map((wanted) => [wanted.measure.key, summariseMeasure(reader, wanted, all)]),
    ),
  }
}

export function summariseMeasure(
  reader: PlayReader,
  wanted: WantedSummary,
  selection: PlaySelection,
): Summary {
  const { measure } = wanted
  const [read, by] = [reader.measure(measure), measure.by && reader.expression(measure.by)]
  const builder = new SummaryBuilder(wanted)
  for (let index = 0; index < selection.length; index++) {
    const play = selection.playAt(index)
    builder.add(read(play), groupOf(selection.seedAt(index)), by && namesIn(by(play)))
  }
  return builder.build()
}

export function everyPlay(seeds: SeedSlice): PlaySelection {
  const seedAt = (index: number): number => ('first' in seeds ? seeds.first + index : seeds[index]!)
  return { length: seeds.length, playAt: (index) => index, seedAt }
}

export function seedGroupsOf(selection: PlaySelection): number[] {
  const groups = new Set<number>()
  for (let index = 0; index < selection.length && groups.size < SEED_GROUPS; index++) {
    groups.add(groupOf(selection.seedAt(index)))
  }
  return [...groups]
}

function summariseScalar(
  { name, type, cells }: PlayColumn,
  range: NumberRange,
  names: string[],
): OutputSummary {
  const tally = tallyOf(cells, range)
  const plays = countOf(tally)
  if (type !== 'name') return { name, type, plays, numbers: { plays, tallies: [tally], samples: [] } }
  const { values, counts } = flatten(tally)
  return {
    name,
    type,
    plays,
    names: new Map(Array.from(values, (index, at) => [names[index]!, counts[at]!])),
  }
}

function summariseCollection(
  { name, type, items }: PlayColumn,
  reader: PlayReader,
  all: PlaySelection,
): OutputSummary {
  const read = reader.output(name)
  const numbers = new SummaryBuilder(TALLY_ONLY)
  const names = new Map<string, number>()
  const fields = new Map<string, SummaryBuilder>()
  let plays = 0
  for (let play = 0; play < all.length; play++) {
    const value = read(play)
    if (value === null) continue
    plays++
    if (type === 'names') for (const each of namesIn(value)) names.set(each, (names.get(each) ?? 0) + 1)
    else numbers.add(value, groupOf(all.seedAt(play)))
    for (const [field, number] of type === 'record' ? Object.entries(value) : []) {
      if (!fields.has(field)) fields.set(field, new SummaryBuilder(TALLY_ONLY))
      fields.get(field)!.add(number as number, 0)
    }
  }
  if (type === 'names') return { name, type, plays, names, isEmptyList: items!.length === 0 }
  const summary = { name, type, plays, numbers: numbers.build() }
  if (type === 'numbers') return { ...summary, isEmptyList: items!.length === 0 }
  return { ...summary, fields: new Map(Array.from(fields, ([field, builder]) => [field, builder.build()])) }
}
