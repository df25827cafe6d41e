import {
  headlineOf,
  rangeValuesOf,
  type CurvesResult,
  type ReadingInfo,
  type ReadingTable,
} from '#shared/model/game/result'
import { atValue, sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { count, formatInteger, listOf } from '#shared/model/words'
import type { BarChart, LineChart, LineSeries, Rule } from '../charts/chart'
import { estimateBars, estimateLine, isUncertain, quantityAxis } from '../charts/quantities'
import type { Tone } from '../charts/theme'
import { formatChance, intervalName } from '../exact/wording'
import { rankedGroups, rankedOptions, type Entry } from '../game/ranking'
import { positionsOf, rangeAxis, sweptAxis } from '../game/swept'
import { pointsOf } from './sentences'

export interface ReadingContext {
  /** Names the run in the legend. */
  label?: string
  threshold: number
  criticalPoint?: number | null
  /** Drawn behind it, if it sweeps the same parameter and has this reading. */
  baseline?: { label: string; table: ReadingTable }
  /** The whole sweep, while only a part of it is measured. */
  span?: { from: number; to: number }
}

/** Past this many, the middle of a ranking is left to its table. */
const MOST_BARS = 40

/** Users' names can hold anything, and a file's name cannot. */
export function stem(prefix: string, name: string): string {
  return `${prefix}-${name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}`
}

/** A curve, or ranked bars for a choice. */
export function readingChart(
  table: ReadingTable,
  info: ReadingInfo,
  context: ReadingContext,
): LineChart | BarChart {
  const { baseline } = context
  const fits =
    baseline?.table.param === table.param &&
    baseline.table.isChoice === table.isChoice &&
    baseline.table.readingInfo.some(({ name, unit }) => name === info.name && unit === info.unit)
  return (table.isChoice ? optionChart : curveChart)(table, info, {
    ...context,
    baseline: fits ? baseline : undefined,
  })
}

function curveChart(table: ReadingTable, info: ReadingInfo, context: ReadingContext): LineChart {
  const { label = info.name, threshold, criticalPoint = null, baseline, span } = context
  const { name, unit, formula } = info
  const lineOf = (of: ReadingTable, title: string, tone: Tone): LineSeries => ({
    label: title,
    tone,
    x: positionsOf(of),
    ...estimateLine(of.estimates[name]!, unit),
  })
  const series = lineOf(table, label, 0)
  const ghost: LineSeries[] = baseline
    ? [{ ...lineOf(baseline.table, baseline.label, 'muted'), look: 'ghost' }]
    : []
  const y = quantityAxis(name, unit, [...table.estimates[name]!, ...(baseline?.table.estimates[name] ?? [])])

  const rules: Rule[] = []
  const isHeadline = name === headlineOf(table).name
  const critical = criticalPoint === null ? '' : sweptText(table, criticalPoint)
  // A threshold far from the curve would flatten it.
  if (isHeadline && (y.max !== undefined || criticalPoint !== null))
    rules.push({ axis: 'y', at: threshold, label: `Threshold ${formatQuantity({ value: threshold, unit })}` })
  if (criticalPoint !== null)
    rules.push({ axis: 'x', at: criticalPoint, label: isHeadline ? `Critical point ${critical}` : undefined })

  const points = pointsOf(table, info)
  const [first, last] = [points[0], points.at(-1)].map((point) => point && formatQuantity({ ...point, unit }))
  const ends = first ? `It goes from ${first} to ${last!}.` : 'It has no value.'
  return {
    kind: 'line',
    name: stem('reading', name),
    title: table.param === null ? name : `${name} by ${table.param}`,
    subtitle: [formula, series.bands && `shaded: ${intervalName(table.estimates[name]!)}`]
      .filter(Boolean)
      .join(' · '),
    description: critical ? `${ends} The critical point is ${critical}.` : ends,
    height: isHeadline ? 320 : 206,
    x: {
      ...rangeAxis(table, [...(rangeValuesOf(table) ?? []), ...(span ? [span.from, span.to] : [])]),
      ...(span && { min: span.from, max: span.to }),
    },
    y,
    series: [series, ...ghost],
    rules,
  }
}

/** Its bars are in the order of `rankedOptions`. */
function optionChart(
  table: ReadingTable,
  info: ReadingInfo,
  { label = info.name, baseline }: ReadingContext,
): BarChart {
  const options = rankedOptions(table, info.name)
  const chart = {
    ...rankedBars(options, info, label),
    name: stem('reading', info.name),
    title: `${info.name} by ${table.param!}`,
  }
  if (!baseline) return chart
  const { values, estimates } = baseline.table
  const earlier = options.map(({ index }) => estimates[info.name]![values.indexOf(table.values[index]!)])
  return {
    ...chart,
    height: barsHeight(options.length, 2),
    y: quantityAxis(info.name, info.unit, [...table.estimates[info.name]!, ...estimates[info.name]!]),
    series: [...chart.series, { label: baseline.label, tone: 'muted', ...estimateBars(earlier, info.unit) }],
  }
}

/** The names of a reading with `by`, ranked, at one swept value. */
export function groupChart(table: ReadingTable, info: ReadingInfo, index: number): BarChart {
  const whole = table.estimates[info.name]![index]!
  const groups = rankedGroups(whole)
  const isCut = groups.length > MOST_BARS
  const drawn = isCut ? [...groups.slice(0, MOST_BARS / 2), ...groups.slice(-MOST_BARS / 2)] : groups
  const chart = rankedBars(drawn, info, info.name)
  const label = `All plays ${formatQuantity({ ...whole, unit: info.unit })}`
  return {
    ...chart,
    name: stem('groups', info.name),
    title: `${info.name} by ${info.by!}${atValue(table, index)}`,
    subtitle: isCut
      ? `${chart.subtitle!} · the top and bottom ${MOST_BARS / 2} of ${formatInteger(groups.length)}`
      : chart.subtitle,
    height: chart.height! + 28,
    rules: whole.value === null ? [] : [{ axis: 'y', at: whole.value, label }],
    notesAt(at) {
      const { plays, share } = drawn[at]!.estimate
      return [share === undefined ? count(plays, 'play') : `${formatChance(share)} of plays`]
    },
  }
}

export function barsHeight(categories: number, seriesCount: number): number {
  return 64 + Math.max(1, categories) * (categories > 8 ? 8 + 14 * seriesCount : 16 + 18 * seriesCount)
}

function rankedBars(
  entries: Entry[],
  { name, unit, formula }: ReadingInfo,
  label: string,
): Omit<BarChart, 'name' | 'title'> {
  const estimates = entries.map(({ estimate }) => estimate)
  const bars = estimateBars(estimates, unit)
  const told = entries.map((entry, at) => `${entry.name} ${bars.labels[at]!}`)
  return {
    kind: 'bar',
    subtitle: [formula, estimates.some(isUncertain) && `thin lines: ${intervalName(estimates, true)}`]
      .filter(Boolean)
      .join(' · '),
    description: `From the highest down: ${listOf(told, 8) || 'none'}.`,
    height: barsHeight(entries.length, 1),
    horizontal: true,
    labelled: true,
    x: { label: '', categories: entries.map((entry) => entry.name) },
    // Bars are read against each other, so they take the whole width.
    y: { ...quantityAxis(name, unit, estimates), max: undefined },
    series: [{ label, tone: 0, ...bars }],
  }
}

export function exponentChart(result: CurvesResult): LineChart {
  const { orderParameters, curves, zeroPoint } = result
  const series = orderParameters.map(({ name }, tone): LineSeries => {
    const curve = curves[name]!
    const largest = curve.reduce((most, value) => Math.max(most, Math.abs(value)), 1)
    const y = curve.map((value) => (1000 * value) / largest)
    const texts = curve.map((value) => formatQuantity({ value, unit: 'plain' }))
    return { label: name, tone, x: positionsOf(result), y, texts }
  })
  const zeroOf = (name: string): string => sweptText(result, zeroPoint[name]!)
  const zeros = listOf(orderParameters.map(({ name }) => `${name} has its zero point at ${zeroOf(name)}`))
  const none = 'There are none: a reading needs a value all along a range to have one.'
  return {
    kind: 'line',
    name: 'exponent',
    title: 'Order parameters',
    subtitle: zeros ? 'Each is scaled to its own maximum. A dashed line marks its zero point.' : none,
    description: zeros ? `${zeros}.` : none,
    height: 320,
    x: sweptAxis(result),
    y: {
      label: 'Share of its maximum',
      format: (value) => formatQuantity({ value, unit: 'permille' }),
      min: series.some(({ y }) => y.some((value) => value! < 0)) ? undefined : 0,
      max: 1000,
    },
    series,
    rules: orderParameters.map(({ name }, tone) => ({ axis: 'x', at: zeroPoint[name]!, tone })),
    legend: orderParameters.map(({ name }, tone) => ({
      label: `${name}, zero point ${zeroOf(name)}`,
      tone,
      look: 'line',
    })),
  }
}
