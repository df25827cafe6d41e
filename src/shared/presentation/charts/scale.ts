import { magnitudeOf, movePoint } from '#shared/model/decimal'
import { formatQuantity, isRate, shownOf, wholeOf, type Unit } from '#shared/model/quantity'
import type { BarChart, LineChart, Range, ValueAxis } from './chart'

type Values = readonly (number | null)[]

const LEAST_LOGARITHMIC_SPAN = 10_000
const MOST_TICKS = 6
/** An axis is rounded outward, so these stop short of the sizes at which a lone number takes an exponent. */
const [SMALL, LARGE] = [1e-5, 1e11]

/** How an axis should lay out these values: by powers of ten if they span four or more, and none is negative. */
export function scaleFor(
  values: Values,
  unit: Unit = 'plain',
): Pick<ValueAxis, 'logarithmic' | 'fractional'> {
  const known = values.filter((value) => value !== null)
  const [least, most] = extremesOf(known.filter((value) => value > 0))
  // A mean passes through tiny fractions as it leaves zero, which says nothing of its size.
  const floor = known.includes(0) ? Math.max(least, 1 / shownOf(1, unit)) : least
  if (most >= LEAST_LOGARITHMIC_SPAN * floor && known.every((value) => value >= 0))
    return { logarithmic: true }
  return known.every(Number.isInteger) ? {} : { fractional: true }
}

/** Powers of ten have no place for a value below zero, and need one above it. */
export function allowsLogarithmic({ series }: LineChart): boolean {
  const [least, most] = extremesOf(
    series.flatMap(({ y, bands = [] }) => [y, ...bands.map(({ low }) => low)].flat()),
  )
  return least >= 0 && most > 0
}

export function withScale(chart: LineChart, logarithmic: boolean): LineChart {
  return { ...chart, y: { ...chart.y, logarithmic } }
}

/** The least and the greatest, of any number of values. */
export function extremesOf(values: Values): [least: number, most: number] {
  const known = values.filter((value) => value !== null)
  return [known.reduce((a, b) => Math.min(a, b), Infinity), known.reduce((a, b) => Math.max(a, b), -Infinity)]
}

/** The chart as it is laid out on its axis of values. */
export function scaled<Plot extends LineChart | BarChart>(chart: Plot): Plot {
  const values = chart.series.flatMap((series) => ('y' in series ? series.y : series.values))
  const ranges = chart.series.flatMap((series) => ('y' in series ? series.bands : series.whiskers) ?? [])
  const limits = [chart.y.min ?? null, chart.y.max ?? null]
  const all = [...values, ...limits, ...ranges.flatMap(({ low, high }) => [...low, ...high])]
  if (chart.y.logarithmic) return inPowersOfTen(chart, all, values.includes(0))
  const [, reach] = extremesOf([0, ...all.map((value) => value && Math.abs(value))])
  const y = { ...chart.y, format: tickFormat(chart.y, [reach]) }
  return { ...chart, y: { ...y, ...(fillsRate(y, all) && { min: 0, max: wholeOf(y.unit!) }) } }
}

/** Left to itself, ECharts would round such an axis up to 120%. */
function fillsRate({ unit }: ValueAxis, values: Values): boolean {
  const [least, most] = extremesOf(values)
  return (
    unit !== undefined && isRate(unit) && least >= 0 && most > 0.8 * wholeOf(unit) && most <= wholeOf(unit)
  )
}

/**
 * The chart with its values turned into heights on an even axis, counted in powers of ten.
 * ECharts' own logarithmic axis drops zeros, and a purse that starts empty has one: here they lie on the floor.
 */
function inPowersOfTen<Plot extends LineChart | BarChart>(chart: Plot, all: Values, hasZero: boolean): Plot {
  const [least, most] = extremesOf(all.filter((value) => value !== null && value > 0))
  if (least > most) return chart

  const step = Math.ceil((magnitudeOf(most) - magnitudeOf(least) + 2) / MOST_TICKS)
  // A bar needs some length, and zero a place of its own.
  const lowest = magnitudeOf(least) - (hasZero || chart.kind === 'bar' ? 1 : 0)
  const floor = step * Math.floor(lowest / step)
  const heightOf = (value: number): number => (value > 0 ? (Math.log10(value) - floor) / step : 0)
  const heights = (some: Values): (number | null)[] =>
    some.map((each) => (each === null ? null : heightOf(each)))
  const raised = ({ low, high }: Range): Range => ({ low: heights(low), high: heights(high) })
  const max = Math.ceil(heightOf(most))
  const valueAt = (height: number): number => movePoint(1, Math.round(floor + step * height))
  const write = tickFormat(chart.y, [valueAt(hasZero ? 1 : 0), valueAt(max)])
  const format = (height: number): string => (height === 0 && hasZero ? '0' : write(valueAt(height)))
  return {
    ...chart,
    y: { label: `${chart.y.label} (log scale)`, format, min: 0, max, step: 1 },
    rules: chart.rules?.map((rule) => (rule.axis === 'y' ? { ...rule, at: heightOf(rule.at) } : rule)),
    series: chart.series.map((series) =>
      'y' in series
        ? { ...series, y: heights(series.y), bands: series.bands?.map(raised) }
        : { ...series, values: heights(series.values), whiskers: series.whiskers && raised(series.whiskers) },
    ),
  }
}

/** Writes the ticks of an axis that spans these sizes. If any of them may need an exponent, all have one. */
function tickFormat({ format, unit }: ValueAxis, sizes: number[]): (value: number) => string {
  const shown = (value: number): number => shownOf(value, unit ?? 'plain')
  const isNumber = unit ? !isRate(unit) : !format
  if (isNumber && sizes.map(shown).some((size) => size >= LARGE || (size > 0 && size < SMALL))) {
    return (value) => withExponent(shown(value))
  }
  return format ?? ((value) => formatQuantity({ value, unit: 'plain' }))
}

/** As in `2.5e11`. */
export function withExponent(value: number): string {
  return value === 0 ? '0' : Number(value.toPrecision(12)).toExponential().replace('+', '')
}
