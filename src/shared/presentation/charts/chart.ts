import type { EChartsOption } from 'echarts'
import type { Unit } from '#shared/model/quantity'
import type { ChartTheme, Tone } from './theme'

/** One definition draws the screen and the exported picture. Every string in it is plain text. */
export type Chart = LineChart | BarChart | CustomChart

interface ChartFacts {
  /** The stem of its file's name. */
  name: string
  title: string
  subtitle?: string
  /** What it shows, for those who cannot see it. */
  description: string
  /** Of the plot, in pixels. */
  height?: number
}

export interface ValueAxis {
  label: string
  format?: (value: number) => string
  /** Of the values that `format` writes, if they are a quantity. */
  unit?: Unit
  min?: number
  max?: number
  /** Ticks may fall between whole numbers. */
  fractional?: boolean
  /** Each tick is a power of ten. Only for the axis of values, `y`. See `scaleFor`. */
  logarithmic?: boolean
  /** Between ticks, if they may not be chosen freely. */
  step?: number
  /** Fits the data without reaching down to zero. */
  tight?: boolean
}

/** Positions along it are indexes into `categories`. */
export interface CategoryAxis {
  label: string
  categories: string[]
}

export type ChartAxis = ValueAxis | CategoryAxis

/** Runs parallel to the values that it surrounds. */
export interface Range {
  low: (number | null)[]
  high: (number | null)[]
}

/** A threshold, a marker or a mean: a line that crosses `axis` at `at`. */
export interface Rule {
  axis: 'x' | 'y'
  at: number
  label?: string
  tone?: Tone
  /** Rules are dashed unless this is set. */
  solid?: boolean
  /** Where it starts and ends on the other axis. Between categories is `2.5`. */
  span?: [from: number, to: number]
}

/** A shaded stretch of the x axis. */
export interface Region {
  from: number
  to: number
  label?: string
  tone?: Tone
}

export interface LineSeries {
  label: string
  tone: Tone
  x: number[]
  /** Null leaves a gap. */
  y: (number | null)[]
  /** `ghost` is for a baseline, which stays in the background. */
  look?: 'ghost' | 'dashed' | 'dots'
  /** Shaded, or whiskers around dots, each thicker than the last. The first is the one that is read out. */
  bands?: Range[]
  /** What is read out at each point, in place of the value and its band. */
  texts?: string[]
  /** Gives single points another colour. */
  tones?: (Tone | undefined)[]
}

interface Plot extends ChartFacts {
  y: ValueAxis
  rules?: Rule[]
  regions?: Region[]
  /** In place of one entry for each series. */
  legend?: LegendEntry[]
  /** Further lines to read out at a position on x. */
  notesAt?: (x: number) => string[]
}

export interface LineChart extends Plot {
  kind: 'line'
  x: ChartAxis
  series: LineSeries[]
}

export interface BarSeries {
  label: string
  tone: Tone
  /** One for each category. */
  values: (number | null)[]
  whiskers?: Range
  texts?: string[]
  /** Written at the bars' ends, where the `texts` are too long for that. */
  labels?: string[]
  tones?: (Tone | undefined)[]
}

/** `x` holds the categories and `y` the values, whichever way the bars point. */
export interface BarChart extends Plot {
  kind: 'bar'
  x: CategoryAxis
  series: BarSeries[]
  horizontal?: boolean
  stacked?: boolean
  /** The bars touch. */
  histogram?: boolean
  /** Writes each bar's text or value at its end. */
  labelled?: boolean
}

/** Any other picture on one pair of axes. Build it from the parts in axes.ts, which keep users' text safe. */
export interface CustomChart extends ChartFacts {
  kind: 'custom'
  option: (theme: ChartTheme) => EChartsOption
  stops: Stop[]
  legend?: LegendEntry[]
}

export interface LegendEntry {
  label: string
  tone: Tone
  look?: 'line' | 'dashed' | 'box'
}

/** A place where the pointer or the keyboard can rest, and what is read out there. */
export interface Stop {
  /** In the axes' own units. With one of the two missing, a crosshair spans the plot. */
  x?: number
  y?: number
  title: string
  rows: { label: string; text: string; tone?: Tone }[]
  notes?: string[]
}

export const DEFAULT_CHART_HEIGHT = 280
