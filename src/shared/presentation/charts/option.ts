import type {
  BarSeriesOption,
  EChartsOption,
  GridComponentOption,
  LineSeriesOption,
  SeriesOption,
} from 'echarts'
import { barLengthAxis, baseOption, formatOn, horizontalAxis, verticalAxis } from './axes'
import type { BarChart, BarSeries, Chart, LineChart, LineSeries } from './chart'
import {
  bandMarks,
  endLabels,
  type EndLabel,
  regionMarks,
  ROOM_FOR_LABELS,
  ruleMarks,
  whiskerMarks,
} from './marks'
import { extremesOf, scaled } from './scale'
import { colourOf, type ChartTheme } from './theme'

/** Past this many, dots would run into each other. */
const MOST_DOTS = 60

export function chartOption(chart: Chart, theme: ChartTheme): EChartsOption {
  switch (chart.kind) {
    case 'line':
      return lineOption(scaled(chart), theme)
    case 'bar':
      return barOption(scaled(chart), theme)
    case 'custom':
      return { ...baseOption(theme), ...chart.option(theme) }
  }
}

function lineOption(chart: LineChart, theme: ChartTheme): EChartsOption {
  const x = 'categories' in chart.x ? chart.x : { ...spanOf(chart.series), ...chart.x }
  return {
    ...baseOption(theme),
    xAxis: horizontalAxis(x, theme),
    yAxis: verticalAxis(chart.y, theme),
    series: [
      regionMarks(chart.regions ?? [], theme),
      ...chart.series.flatMap((series) => lineMarks(series, theme)),
      ruleMarks(chart.rules ?? [], theme),
    ],
  }
}

function spanOf(series: LineSeries[]): { min?: number; max?: number } {
  const xs = series.flatMap(({ x }) => x)
  if (xs.length === 0) return {}
  const [min, max] = extremesOf(xs)
  return min === max ? { min: min - 1, max: max + 1 } : { min, max }
}

function lineMarks({ x, y, look, bands = [], tone, tones }: LineSeries, theme: ChartTheme): SeriesOption[] {
  const color = colourOf(tone, theme)
  const ghost = look === 'ghost'
  // Between two gaps, a point has no line to show it.
  const hasLonePoint = y.some((value, at) => value !== null && (y[at - 1] ?? y[at + 1] ?? null) === null)
  const dotted = look === 'dots' || hasLonePoint || (!look && x.length <= MOST_DOTS)
  const data = x.map((at, index) => {
    const [value, own] = [[at, y[index] ?? NaN], tones?.[index]]
    return own === undefined ? value : { value, symbolSize: 9, itemStyle: { color: colourOf(own, theme) } }
  })
  const marks = bands.map((band, at) =>
    look === 'dots'
      ? whiskerMarks(x, band, color, { width: at > 0 ? 4 : undefined })
      : bandMarks(x, band, color, ghost ? 0.1 : 0.18),
  )
  const line: LineSeriesOption = {
    type: 'line',
    silent: true,
    z: ghost ? 2 : 3,
    data,
    symbol: 'circle',
    symbolSize: look === 'dots' ? 7 : dotted ? 5 : 0,
    // A point with a colour of its own shows however many there are.
    showSymbol: dotted || tones !== undefined,
    showAllSymbol: true,
    itemStyle: { color },
    lineStyle: {
      color,
      width: look === 'dots' ? 0 : ghost ? 1.5 : 2,
      type: ghost || look === 'dashed' ? [5, 4] : 'solid',
      join: 'round',
    },
  }
  return [...marks, line]
}

function barOption(chart: BarChart, theme: ChartTheme): EChartsOption {
  const { horizontal = false, labelled } = chart
  const base = baseOption(theme, horizontal && labelled ? { right: ROOM_FOR_LABELS } : {})
  return {
    ...base,
    grid: {
      ...(base.grid as GridComponentOption),
      ...(horizontal && !chart.x.label && !chart.rules?.length && { top: 6 }),
    },
    xAxis: horizontal ? barLengthAxis(chart.y, theme) : horizontalAxis(chart.x, theme),
    yAxis: verticalAxis(horizontal ? chart.x : chart.y, theme),
    series: [
      regionMarks(chart.regions ?? [], theme),
      ...chart.series.map((series) => barMarks(chart, series, theme)),
      ...chart.series.flatMap((_, index) => intervalMarks(chart, index, theme)),
      ruleMarks(chart.rules ?? [], theme, horizontal),
      ...(labelled ? [endLabels(labelsOf(chart), chart.rules ?? [], theme, horizontal)] : []),
    ],
  }
}

function intervalMarks(chart: BarChart, index: number, theme: ChartTheme): SeriesOption[] {
  const { values, whiskers } = chart.series[index]!
  if (!whiskers) return []
  const centres = values.map((_, category) => category + barOffset(chart, index))
  return [whiskerMarks(centres, whiskers, theme.ink, { onBars: true, flipped: chart.horizontal })]
}

/** Each stands past both its bar and its whisker. */
function labelsOf(chart: BarChart): EndLabel[] {
  return chart.series.flatMap(({ values, whiskers, labels, texts }, index) =>
    values.flatMap((value, at) => {
      const text = labels?.[at] ?? texts?.[at] ?? (value === null ? undefined : formatOn(chart.y, value))
      const end = Math.max(0, value ?? 0, whiskers?.high[at] ?? 0)
      return text === undefined ? [] : { x: at + barOffset(chart, index), end, text }
    }),
  )
}

function gapOf({ histogram }: BarChart): number {
  return histogram ? 0.06 : 0.3
}

/** How far the middle of a series' bar is from that of its category. */
function barOffset(chart: BarChart, index: number): number {
  return chart.stacked ? 0 : ((index + 0.5) / chart.series.length - 0.5) * (1 - gapOf(chart))
}

function barMarks(chart: BarChart, series: BarSeries, theme: ChartTheme): BarSeriesOption {
  const { stacked } = chart
  const { values, tones, tone } = series
  const alone = stacked || chart.series.length === 1
  return {
    type: 'bar',
    silent: true,
    stack: stacked ? 'all' : undefined,
    barGap: 0,
    barCategoryGap: `${gapOf(chart) * 100}%`,
    barMaxWidth: alone && !chart.histogram ? 56 : undefined,
    data: values.map((value, index) => ({
      value: value ?? NaN,
      itemStyle: { color: colourOf(tones?.[index] ?? tone, theme), borderRadius: stacked ? 0 : 2 },
    })),
  }
}
