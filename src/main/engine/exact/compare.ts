import type {
  NameDifference,
  OutputDifference,
  PairedEstimates,
  Pairing,
  Verdict,
} from '#shared/model/compare/comparison'
import type { Estimate, ReadingEstimate } from '#shared/model/estimate'
import { isWhole, type ValueOdds } from '#shared/model/game/exact'
import type { ScanResult } from '#shared/model/game/result'
import { own, recordOf } from '#shared/model/records'
import type { Overlap, SharedOutput } from '../compare/paired/overlap'
import { seriesOf } from '../compare/paired/verdicts'
import type { Pair } from '../estimates/pairs'
import { CHANCE_NOISE, tidyBeside } from '../statistics/chances'

/** Of one run, at one of its points. */
type Lookup<Figure> = (side: 0 | 1, index: number) => Figure

/** Exact readings need no test: any difference between them is real. */
export function contrastReadings(
  { points, plan }: Overlap,
  readingAt: (name: string) => Lookup<Estimate>,
): Pairing {
  return {
    unpaired: null,
    isExact: true,
    values: points.map(({ value }) => value),
    ...(points[0]!.row !== undefined && { rows: points.map(({ row }) => row!) }),
    seedCount: 0,
    outputs: {},
    readings: recordOf(plan.readings, ({ name }) => [name, changesOf(pairsOf(points, readingAt(name)))]),
  }
}

/** The readings and outputs of two exact scans. */
export function contrastScans(overlap: Overlap, results: Pair<ScanResult>): Pairing {
  const { points, plan } = overlap
  const readingAt =
    (name: string): Lookup<ReadingEstimate> =>
    (side, index) =>
      results[side].estimates[name]![index]!
  const firstOther = <Figure>(
    name: string,
    lookup: Lookup<Figure>,
    areAlike: (pair: Pair<Figure>) => boolean,
  ): NonNullable<Pairing['otherOdds']> => {
    const at = pairsOf(points, lookup).findIndex((pair) => !areAlike(pair))
    return at < 0 ? [] : [{ name, value: points[at]!.value }]
  }
  const oddsAt =
    (name: string): Lookup<ValueOdds | null | undefined> =>
    (side, index) =>
      own(results[side].exact!.odds, name)?.[index]
  return {
    ...contrastReadings(overlap, readingAt),
    outputs: recordOf(plan.outputs, (output) => [output.name, outputDifference(output, overlap, results)]),
    otherOdds: [
      ...plan.outputs.flatMap(({ name }) => firstOther(name, oddsAt(name), haveLikeOdds)),
      ...plan.readings.flatMap(({ name }) => firstOther(name, readingAt(name), haveLikeGroups)),
    ],
  }
}

function outputDifference(
  { name, type }: SharedOutput,
  { points }: Overlap,
  results: Pair<ScanResult>,
): OutputDifference {
  if (type === 'name') return nameDifference(name, points, results)
  const figureAt: Lookup<Estimate> = (side, index) => {
    const { rates, distributions, exact } = results[side]
    if (type === 'boolean') return rates[name]!.estimates[index]!
    const value = distributions[name]![index]?.mean ?? null
    const bound = isWhole(exact!.coverage[index]!) ? value : null
    return { value, low: bound, high: bound, plays: 0 }
  }
  return { type, ...seriesOf(changesOf(pairsOf(points, figureAt)), type === 'boolean' ? 'ppm' : 'milli') }
}

function nameDifference(
  output: string,
  points: Overlap['points'],
  results: Pair<ScanResult>,
): NameDifference {
  const found = pairsOf(points, (side, index) => ({
    chances: new Map(results[side].shares[output]![index]!.map(({ name, count }) => [name, 1000 * count])),
    leeway: 1000 * results[side].exact!.coverage[index]!.unweighed,
  }))
  const names = [...new Set(found.flat().flatMap(({ chances }) => [...chances.keys()]))].sort()
  const shareOf = ({ chances, leeway }: (typeof found)[0][0], name: string): Estimate => {
    const value = chances.get(name) ?? 0
    return { value, low: value, high: value + leeway, plays: 0 }
  }
  const moved = names
    .map((name) => ({
      name,
      ...changesOf(found.map(([was, is]) => [shareOf(was, name), shareOf(is, name)])),
    }))
    .filter(({ verdicts }) => verdicts.some((verdict) => verdict !== 'identical'))
  const verdictAt = (at: number): NameDifference['verdicts'][number] => {
    const verdicts = new Set(moved.map((each) => each.verdicts[at]))
    if (verdicts.has('higher') || verdicts.has('lower')) return 'different'
    return verdicts.has('undecided') ? 'undecided' : 'identical'
  }
  return {
    type: 'name',
    changed: [],
    verdicts: points.map((_, at) => verdictAt(at)),
    shares: recordOf(moved, (each) => [each.name, seriesOf(each, 'ppm')]),
  }
}

function pairsOf<Figure>(points: Overlap['points'], lookup: Lookup<Figure>): Pair<Figure>[] {
  return points.map(({ indexes: [was, is] }) => [lookup(0, was), lookup(1, is)])
}

function changesOf(pairs: Pair<Estimate>[]): PairedEstimates {
  const changes = pairs.map(changeOf)
  return {
    estimates: changes.map(({ estimate }) => estimate),
    verdicts: changes.map(({ verdict }) => verdict),
  }
}

function changeOf([was, is]: Pair<Estimate>): { estimate: Estimate; verdict: Verdict } {
  const less = (a: number | null, b: number | null): number | null =>
    a === null || b === null ? null : tidyBeside(a - b, Math.abs(b))
  const [value, low, high] = [less(is.value, was.value), less(is.low, was.high), less(is.high, was.low)]
  const estimate = { value, low, high, plays: 0, share: Math.min(was.share ?? 1, is.share ?? 1) }
  if (was.value === null && is.value === null) return { estimate, verdict: 'identical' }
  if (low === null || high === null) return { estimate, verdict: 'undecided' }
  if (low > 0 || high < 0) return { estimate, verdict: low > 0 ? 'higher' : 'lower' }
  // A rate of 0 keeps a sliver of bounds in a game that can go on without end.
  return { estimate, verdict: value === 0 && high - low <= CHANCE_NOISE ? 'identical' : 'undecided' }
}

/** Unless they surely differ. */
function haveLikeOdds([was, is]: Pair<ValueOdds | null | undefined>): boolean {
  if (!was || !is) return !was && !is
  if (was.leeway === null || is.leeway === null) return true
  const leeway = Math.max(was.leeway, is.leeway)
  const [earlier, later] = [was, is].map(
    ({ values, exactly }) => new Map(values.map((value, row) => [value, exactly[row]!])),
  )
  // Rows that are ranges depend on how many values were seen, and on the room that each run had.
  const isGrouped = Boolean(was.lastValues ?? is.lastValues)
  if (isGrouped && (leeway > 0 || was.values.length !== is.values.length)) return true
  return [...was.values, ...is.values].every((value) => {
    const [a, b] = [earlier!.get(value) ?? 0, later!.get(value) ?? 0]
    return Math.abs(a - b) <= leeway + CHANCE_NOISE * Math.max(a, b)
  })
}

function haveLikeGroups([{ groups: was = {} }, { groups: is = {} }]: Pair<ReadingEstimate>): boolean {
  return Object.entries(was).every(([name, earlier]) => {
    const later = own(is, name)
    return !later || ['identical', 'undecided'].includes(changeOf([earlier, later]).verdict)
  })
}
