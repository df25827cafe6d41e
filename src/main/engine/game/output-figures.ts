import type { Estimate } from '#shared/model/estimate'
import type { Output } from '#shared/model/game/inputs'
import type { Distribution, ScanResult, Share } from '#shared/model/game/result'
import { recordOf } from '#shared/model/records'
import { estimate } from '../estimates/estimate'
import type { Summary } from '../estimates/summary'
import { plainAggregate } from '../formulas/reading'
import { histogramOf, percentilesOf, spreadOf } from '../statistics/distribution'
import { floorDivide, permilleOf, roundDown } from '../statistics/integers'
import { wilsonPermille, type Interval } from '../statistics/intervals'
import { isWholeTally, joinTallies, momentsOf } from '../statistics/tally'
import type { Sample } from './sample'

/** A record may be keyed by anything. Past this many fields, only those that the most plays have are described. */
const MOST_FIELDS = 200

/** What the plays at one point say of each output, by its name. */
export type OutputFigures = Map<string, OutputFigure>

interface OutputFigure {
  total?: string
  rate?: Interval & { permille: number; estimate: Estimate }
  distribution?: Distribution
  fields?: Map<string, Distribution>
  shares?: Share[]
}

const NO_RATE = {
  permille: 0,
  low: 0,
  high: 1000,
  estimate: { value: null, low: null, high: null, plays: 0 },
}

export function outputFiguresOf(sample: Sample): OutputFigures {
  return new Map(sample.outputs.list().map(({ name }) => [name, figureOf(sample, name)]))
}

function figureOf(sample: Sample, output: string): OutputFigure {
  const { type, plays, numbers, names, fields } = sample.outputs.get(output)!
  if (type === 'name' || type === 'names')
    return { shares: sharesOf(names ?? new Map<string, number>(), sample.seedCount) }
  if (fields)
    return {
      fields: new Map(Array.from(fields, ([field, summary]) => [field, describe(summary).distribution])),
    }
  if (!numbers || numbers.plays === 0) return {}
  const { total, distribution } = describe(numbers)
  if (type !== 'boolean') return { total, distribution }
  const hits = Number(total)
  const rate = { permille: permilleOf(hits, plays), ...wilsonPermille(hits, plays) }
  return { total, rate: { ...rate, estimate: estimate(plainAggregate('rate', output), sample) } }
}

function describe({ tallies }: Summary): { total: string; distribution: Distribution } {
  const tally = joinTallies(tallies)
  const { count, sum, mean } = spreadOf(tally)
  const isWhole = isWholeTally(tally)
  const exact = isWhole ? momentsOf(tally).sum : undefined
  const meanMilli =
    exact === undefined
      ? BigInt(roundDown(Math.max(-1e308, Math.min(1e308, 1000 * mean))))
      : floorDivide(1000n * exact, BigInt(count))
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

function sharesOf(counts: Map<string, number>, seedCount: number): Share[] {
  return [...counts]
    .map(([name, count]) => ({ name, count, permille: permilleOf(count, seedCount) }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
}

/** Lays the figures of all the points out as a result has them. */
export function outputsAlong(
  outputs: readonly Output[],
  points: readonly OutputFigures[],
): Pick<ScanResult, 'totals' | 'rates' | 'distributions' | 'shares'> {
  const byOutput = <T>(
    types: Output['type'][],
    describe: (figures: OutputFigure[]) => T,
  ): Record<string, T> =>
    recordOf(
      outputs.filter(({ type }) => types.includes(type)),
      ({ name }) => [name, describe(points.map((point) => point.get(name) ?? {}))],
    )
  const records = Object.entries(byOutput(['record'], fieldsAlong))
  return {
    totals: byOutput(['boolean', 'integer', 'number'], (figures) => figures.map(({ total = '0' }) => total)),
    rates: byOutput(['boolean'], (figures) => {
      const rates = figures.map(({ rate = NO_RATE }) => rate)
      return {
        permille: rates.map(({ permille }) => permille),
        low: rates.map(({ low }) => low),
        high: rates.map(({ high }) => high),
        estimates: rates.map((rate) => rate.estimate),
      }
    }),
    distributions: {
      ...byOutput(['integer', 'number', 'numbers'], (figures) =>
        figures.map(({ distribution = null }) => distribution),
      ),
      ...Object.fromEntries(
        records.flatMap(([name, fields]) => fields.map(([field, along]) => [`${name}.${field}`, along])),
      ),
    },
    shares: byOutput(['name', 'names'], (figures) => figures.map(({ shares = [] }) => shares)),
  }
}

function fieldsAlong(figures: OutputFigure[]): [field: string, along: (Distribution | null)[]][] {
  const counts = new Map<string, number>()
  for (const [field, { count }] of figures.flatMap(({ fields = [] }) => [...fields])) {
    counts.set(field, (counts.get(field) ?? 0) + count)
  }
  const kept = new Set(
    [...counts]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_FIELDS)
      .map(([field]) => field),
  )
  return [...counts.keys()]
    .filter((field) => kept.has(field))
    .map((field) => [field, figures.map(({ fields }) => fields?.get(field) ?? null)])
}
