import type { Value } from '#shared/model/game/inputs'
import { sameJson } from '#shared/model/records'
import { namesIn, numbersIn, type PlayReader } from '../formulas/play-reader'
import { summariseMeasure, type PlaySelection } from '../game/summarise-plays'
import { ALPHA } from '../statistics/intervals'
import { rateTest, type Moves, type PairedTest } from '../statistics/paired'
import { tallyOf } from '../statistics/tally'
import type { PairedEvidence } from './paired-formula'
import { addSummary, emptySummary, groupOf, type Summary, type WantedSummary } from './summary'
import { allowForTraining, trainingOf, TRAININGS } from './training-luck'

/** One side of some pairs of plays. Its selection runs parallel to the other side's, seed by seed. */
export interface PairedSide {
  reader: PlayReader
  selection: PlaySelection
}

export type Pair<Item> = [before: Item, after: Item]

/** How one measure moved over some pairs of plays. Plain data, which adds up block by block. */
export interface PairedSummary extends Moves {
  /** The seeds on which it differs in any way. */
  changed: number
  /** Of the pairs that have one number on each side. */
  differences: Summary
  /** The pairs that have a list, or a value on one side only. */
  irregular: number
  /** Each side by itself, if it is to be resampled. */
  sides: Pair<Summary>
}

interface MovesOfName extends Moves {
  /** How many more seeds came than left, among those of each training. */
  byTraining: number[]
}

/** How an output that is a name, or a list of names, moved. */
export interface NameMoves {
  changed: number
  /** How many seeds came to each name, and how many left it. */
  byName: Map<string, MovesOfName>
  /** How many pairs fall to each training. */
  byTraining: number[]
}

function emptyPairedSummary(): PairedSummary {
  const sides: Pair<Summary> = [emptySummary(), emptySummary()]
  return { gained: 0, lost: 0, changed: 0, irregular: 0, differences: emptySummary(), sides }
}

export function addPairedSummaries(
  totals: Map<string, PairedSummary>,
  all: ReadonlyMap<string, PairedSummary>,
): void {
  for (const [key, more] of all) {
    const total = totals.get(key) ?? emptyPairedSummary()
    totals.set(key, total)
    for (const count of ['gained', 'lost', 'changed', 'irregular'] as const) total[count] += more[count]
    addSummary(total.differences, more.differences)
    total.sides.forEach((side, at) => addSummary(side, more.sides[at]!))
  }
}

/** By the measure's key. */
export function summarisePairs(
  sides: Pair<PairedSide>,
  wanted: readonly WantedSummary[],
): Map<string, PairedSummary> {
  return new Map(wanted.map((each) => [each.measure.key, summariseOne(sides, each)]))
}

function summariseOne([before, after]: Pair<PairedSide>, wanted: WantedSummary): PairedSummary {
  const summary = emptyPairedSummary()
  const [readBefore, readAfter] = [
    before.reader.measure(wanted.measure),
    after.reader.measure(wanted.measure),
  ]
  const differences = new Float64Array(before.selection.length)
  let count = 0
  for (let index = 0; index < differences.length; index++) {
    const was = readBefore(before.selection.playAt(index))
    const is = readAfter(after.selection.playAt(index))
    if (was === null && is === null) continue
    const isRegular = typeof was !== 'object' && typeof is !== 'object'
    const difference = isRegular
      ? (differences[count++] = Number(is) - Number(was))
      : levelOf(is) - levelOf(was)
    if (!isRegular) summary.irregular++
    if (difference > 0) summary.gained++
    else if (difference < 0) summary.lost++
    if (isRegular ? difference !== 0 : !sameJson(was, is)) summary.changed++
  }
  summary.differences = { plays: count, tallies: [tallyOf(differences.subarray(0, count))], samples: [] }
  if (!wanted.isResampled) return summary
  const whole = { ...wanted, measure: { ...wanted.measure, by: undefined } }
  const sides = [before, after].map(({ reader, selection }) => summariseMeasure(reader, whole, selection))
  return { ...summary, sides: sides as Pair<Summary> }
}

/** What decides whether a value rose or fell: for a list, its mean. NaN if it has none. */
export function levelOf(value: Value): number {
  const numbers = numbersIn(value)
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length
}

export function countNameMoves([before, after]: Pair<PairedSide>, output: string): NameMoves {
  const moves: NameMoves = { changed: 0, byName: new Map(), byTraining: noneByTraining() }
  const [readBefore, readAfter] = [before.reader.output(output), after.reader.output(output)]
  for (let index = 0; index < before.selection.length; index++) {
    const [was, is] = [readBefore(before.selection.playAt(index)), readAfter(after.selection.playAt(index))]
    const training = trainingOf(groupOf(before.selection.seedAt(index)))
    moves.byTraining[training]!++
    if (sameJson(was, is)) continue
    moves.changed++
    const [left, come] = [namesIn(was), namesIn(is)]
    for (const name of left) if (!come.includes(name)) countMove(movesOf(moves, name), 'lost', training)
    for (const name of come) if (!left.includes(name)) countMove(movesOf(moves, name), 'gained', training)
  }
  return moves
}

export function addNameMoves(total: NameMoves, more: NameMoves): void {
  total.changed += more.changed
  const add = (sums: number[], counts: number[]): void => counts.forEach((count, at) => (sums[at]! += count))
  add(total.byTraining, more.byTraining)
  for (const [name, { gained, lost, byTraining }] of more.byName) {
    add(movesOf(total, name).byTraining, byTraining)
    movesOf(total, name).gained += gained
    movesOf(total, name).lost += lost
  }
}

/** Whether a name's share changed. */
export function shareTest(
  all: NameMoves,
  own: MovesOfName,
  evidence: Pick<PairedEvidence, 'seedCount' | 'seedGroups' | 'isTrained'>,
): PairedTest {
  const { seedCount, seedGroups, isTrained } = evidence
  const test = rateTest(own, seedCount)
  const changeWithout = (training: number): number =>
    (1000 * (own.gained - own.lost - own.byTraining[training]!)) / (seedCount - all.byTraining[training]!)
  return isTrained ? allowForTraining(test, seedGroups, changeWithout, ALPHA) : test
}

function countMove(moves: MovesOfName, way: keyof Moves, training: number): void {
  moves[way]++
  moves.byTraining[training]! += way === 'gained' ? 1 : -1
}

function noneByTraining(): number[] {
  return Array.from({ length: TRAININGS }, () => 0)
}

function movesOf({ byName }: NameMoves, name: string): MovesOfName {
  if (!byName.has(name)) byName.set(name, { gained: 0, lost: 0, byTraining: noneByTraining() })
  return byName.get(name)!
}
