import { addSteps } from '#shared/model/decimal'
import type { ScanResult } from '#shared/model/game/result'
import { atValue } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { count, formatInteger, listOf } from '#shared/model/words'
import type { BarChart, Chart, LineChart, LineSeries } from '../../charts/chart'
import { scaleFor, withExponent } from '../../charts/scale'
import { barsHeight, stem } from '../../curves/charts'
import type { OddsView } from '../../exact/odds'
import { valueOddsChart } from '../../exact/odds-charts'
import { positionsOf, sweptAxis } from '../../game/swept'

const MOST_NAMES_DRAWN = 8
/** The ends of a histogram's bar that is this wide are too long to be spelt out under it. */
const WIDE_BIN = 1e7

type Spread = Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', (number | null)[]>

/** One of a play's numbers, or a summary of many. */
export function formatAmount(value: number | null): string {
  return formatQuantity({ value, unit: 'plain' }, { brief: true })
}

export function formatShare(plays: number, seedCount: number): string {
  return formatQuantity({ value: plays / seedCount, unit: 'fraction' }, { brief: true })
}

/** What the counts of a result add up to. Exact odds count chances, as if of a single play. */
export function playsIn({ exact, seedCount }: ScanResult): number {
  return exact ? 1 : seedCount
}

/** How an output is spread at one swept value. `view` is for exact odds. */
export function distributionChart(result: ScanResult, output: string, index: number, view?: OddsView): Chart {
  return valueOddsChart(result, output, index, view) ?? histogramChart(result, output, index)
}

function histogramChart(result: ScanResult, output: string, index: number): BarChart {
  const distribution = result.distributions[output]![index]
  const { start = 0, width = 1, counts = [] } = distribution?.histogram ?? {}
  const edge = (bin: number, less = 0): string =>
    formatQuantity({ value: addSteps(start, width, bin) - less, unit: 'plain' })
  const binName = (bin: number): string => {
    if (distribution!.min === distribution!.max) return formatAmount(distribution!.min)
    if (distribution!.isWhole && width === 1) return edge(bin)
    if (width >= WIDE_BIN)
      return [bin, bin + 1].map((at) => withExponent(addSteps(start, width, at))).join(' to ')
    return `${edge(bin)} to ${edge(bin + 1, distribution!.isWhole ? 1 : 0)}`
  }
  const isList = result.outputs.some(({ name, type }) => name === output && type === 'numbers')
  const [one, label] = isList ? ['number', 'Numbers'] : ['play', 'Plays']
  const total = distribution?.count ?? 0
  const covered = isList
    ? ` The lists hold ${count(total, one)} in all.`
    : total < result.seedCount
      ? ` In ${formatInteger(total)} of ${count(result.seedCount, 'play')}.`
      : ''
  const summary = distribution
    ? `From ${formatAmount(distribution.min)} to ${formatAmount(distribution.max)}; the median is ${formatAmount(distribution.p50)}.`
    : 'No play has it.'
  return {
    kind: 'bar',
    name: stem('histogram', output),
    title: `${output}${atValue(result, index)}`,
    subtitle: distribution ? summary + covered : summary,
    description: `A histogram of ${count(total, one)}. ${summary}`,
    height: 220,
    histogram: true,
    x: { label: output, categories: counts.map((_, bin) => binName(bin)) },
    y: { label },
    series: [{ label, tone: 0, values: counts }],
  }
}

/** A median inside the middle half and the middle nine tenths of the plays. */
function percentileSeries(x: number[], { p5, p25, p50, p75, p95 }: Spread): LineSeries {
  const texts = p50.map((median, at) =>
    median === null
      ? 'none'
      : `${formatAmount(median)} (90% from ${formatAmount(p5[at]!)} to ${formatAmount(p95[at]!)})`,
  )
  const bands = [
    { low: p5, high: p95 },
    { low: p25, high: p75 },
  ]
  return { label: 'Median', tone: 0, x, y: p50, bands, texts }
}

const PERCENTILE_KEY = 'The median, with the middle 50% and 90% of plays shaded.'

export function spreadChart(result: ScanResult, output: string): LineChart {
  const all = result.distributions[output]!
  const of = (key: keyof Spread): (number | null)[] => all.map((each) => each?.[key] ?? null)
  const spread = { p5: of('p5'), p25: of('p25'), p50: of('p50'), p75: of('p75'), p95: of('p95') }
  const series = percentileSeries(positionsOf(result), spread)
  const medians = spread.p50.filter((median) => median !== null)
  return {
    kind: 'line',
    name: stem('spread', output),
    title: `${output} by ${result.param!}`,
    subtitle: result.isChoice
      ? 'The median, with bars over the middle 50% and 90% of plays.'
      : PERCENTILE_KEY,
    description:
      medians.length > 0
        ? `The median goes from ${formatAmount(medians[0]!)} to ${formatAmount(medians.at(-1)!)}.`
        : 'No play has it.',
    height: 220,
    x: sweptAxis(result),
    y: { label: output, ...scaleFor([...spread.p5, ...spread.p50, ...spread.p95]) },
    // Options have no order, so no line joins them.
    series: [result.isChoice ? { ...series, look: 'dots' } : series],
  }
}

/** The commonest over the whole sweep first. A name's place here is its colour in every chart. */
export function namesOf(result: ScanResult, output: string): string[] {
  const totals = new Map<string, number>()
  for (const share of result.shares[output]!.flat())
    totals.set(share.name, (totals.get(share.name) ?? 0) + share.count)
  return [...totals].sort(([, a], [, b]) => b - a).map(([name]) => name)
}

export function sharesChart(result: ScanResult, output: string): LineChart | BarChart {
  const { values, param } = result
  const seedCount = playsIn(result)
  const names = namesOf(result, output)
  const drawn = names.slice(0, MOST_NAMES_DRAWN)
  const playsOf = (wanted: string, at: number): number =>
    result.shares[output]![at]!.find(({ name }) => name === wanted)?.count ?? 0
  const sharesOf = (plays: number[]): { values: number[]; texts: string[] } => ({
    values: plays.map((each) => (1000 * each) / seedCount),
    texts: plays.map((each) => formatShare(each, seedCount)),
  })
  const common = {
    name: stem('shares', output),
    title: values.length > 1 ? `${output} by ${param!}` : `${output}${atValue(result, 0)}`,
    subtitle:
      names.length > drawn.length ? `The ${drawn.length} commonest of ${names.length} names.` : undefined,
    description: `The share of plays that give ${listOf(drawn) || 'no name'}.`,
    y: {
      label: 'Share of plays',
      unit: 'permille' as const,
      format: (value: number) => formatQuantity({ value, unit: 'permille' }),
    },
  }
  if (values.length > 1 && !result.isChoice) {
    const series = drawn.map((label, tone) => {
      const { values: y, texts } = sharesOf(values.map((_, at) => playsOf(label, at)))
      return { label, tone, x: positionsOf(result), y, texts }
    })
    return {
      ...common,
      kind: 'line',
      height: 240,
      x: sweptAxis(result),
      y: { ...common.y, min: 0, max: 1000 },
      series,
    }
  }
  return {
    ...common,
    kind: 'bar',
    height: Math.max(160, barsHeight(drawn.length, Math.min(values.length, 4))),
    horizontal: true,
    labelled: values.length <= 4,
    x: { label: '', categories: drawn },
    series: values.map((value, at) => ({
      label: values.length > 1 ? String(value) : 'Share',
      tone: at,
      ...sharesOf(drawn.map((name) => playsOf(name, at))),
    })),
  }
}
