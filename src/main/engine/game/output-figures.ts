import type { Estimate } from '#shared/model/estimate'
import type { ValueOdds } from '#shared/model/game/exact'
import type { Distribution, Share } from '#shared/model/game/result'
import { estimate } from '../estimates/estimate'
import type { Summary } from '../estimates/summary'
import { weighedPercentile, weighedSpreadOf } from '../estimates/weighed-estimate'
import { valueOddsOf } from '../exact/value-odds'
import { plainAggregate } from '../formulas/reading'
import { sumOf, tidy } from '../statistics/chances'
import { histogramOf, percentilesBy, percentilesOf, spreadOf } from '../statistics/distribution'
import { floorDivide, permilleOf, roundDown, roundUp } from '../statistics/integers'
import { wilsonPermille, type Interval } from '../statistics/intervals'
import { flatten, isWholeTally, joinTallies, momentsOf } from '../statistics/tally'
import type { Sample } from './sample'
import type { OutputSummary } from './summarise-plays'

/** In one table of exact odds, and in all those of a result. */
const ODDS_ROWS = { least: 20, most: 10_000, inAll: 200_000 }

/** What the plays at one point say of each output, by its name. */
export type OutputFigures = Map<string, OutputFigure>

interface OutputFigure extends Partial<NumberFigures> {
  rate?: RateFigure
  fields?: Map<string, NumberFigures>
  shares?: Share[]
}

export interface RateFigure extends Interval {
  permille: number
  estimate: Estimate
}

export interface NumberFigures {
  total: string
  distribution: Distribution
  /** With exact odds. */
  odds?: ValueOdds
}

/** `pointCount` is how many points share the room that a result has for tables of odds. */
export function outputFiguresOf(sample: Sample, pointCount: number): OutputFigures {
  const outputs = sample.outputs.summaries()
  const tables = pointCount * outputs.reduce((sum, { fields }) => sum + (fields?.size ?? 1), 0)
  const mostRows = Math.max(ODDS_ROWS.least, Math.min(ODDS_ROWS.most, Math.floor(ODDS_ROWS.inAll / tables)))
  const { coverage } = sample
  const describeNumbers = (summary: Summary): NumberFigures =>
    coverage
      ? { ...describeWeighed(summary), odds: valueOddsOf(summary, coverage.unweighed, mostRows) }
      : describe(summary)
  return new Map(outputs.map((output) => [output.name, figureOf(output, sample, describeNumbers)]))
}

function figureOf(
  { name, type, plays, numbers, names, fields }: OutputSummary,
  sample: Sample,
  describeNumbers: (summary: Summary) => NumberFigures,
): OutputFigure {
  if (type === 'name' || type === 'names')
    return { shares: sharesOf(names ?? new Map<string, number>(), sample) }
  if (fields)
    return { fields: new Map(Array.from(fields, ([field, each]) => [field, describeNumbers(each)])) }
  if (!numbers || numbers.plays === 0) return {}
  const figures = describeNumbers(numbers)
  if (type !== 'boolean') return figures
  const { total } = figures
  const found = estimate(plainAggregate('rate', name), sample)
  const rate = sample.coverage
    ? { permille: roundDown(found.value!), low: roundDown(found.low!), high: roundUp(found.high!) }
    : { permille: permilleOf(Number(total), plays), ...wilsonPermille(Number(total), plays) }
  return { total, rate: { ...rate, estimate: found } }
}

function describe({ tallies }: Summary): NumberFigures {
  const tally = joinTallies(tallies)
  const { count, sum, mean } = spreadOf(tally)
  const isWhole = isWholeTally(tally)
  const exact = isWhole ? momentsOf(tally).sum : undefined
  const meanMilli = exact === undefined ? thousandthsOf(mean) : floorDivide(1000n * exact, BigInt(count))
  const distribution = {
    ...percentilesOf(tally),
    meanMilli: String(meanMilli),
    mean,
    count,
    isWhole,
    histogram: histogramOf(tally),
  }
  return { total: String(exact ?? sum), distribution }
}

function describeWeighed({ tallies }: Summary): NumberFigures {
  const tally = joinTallies(tallies)
  const flat = flatten(tally)
  const [count, { mean }] = [tidy(sumOf(flat.counts)), weighedSpreadOf(flat)]
  const distribution = {
    ...percentilesBy((percent) => weighedPercentile(flat, percent)!),
    meanMilli: String(thousandthsOf(mean)),
    mean,
    count,
    isWhole: isWholeTally(tally),
    histogram: histogramOf(tally),
  }
  return { total: String(tidy(mean * count)), distribution }
}

function thousandthsOf(mean: number): bigint {
  return BigInt(roundDown(Math.max(-1e308, Math.min(1e308, 1000 * mean))))
}

function sharesOf(counts: Map<string, number>, { seedCount, coverage }: Sample): Share[] {
  return [...counts]
    .map(([name, count]) =>
      coverage
        ? { name, count: tidy(count), permille: roundDown(tidy(1000 * count)) }
        : { name, count, permille: permilleOf(count, seedCount) },
    )
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
}
