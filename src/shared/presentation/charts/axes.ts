import type { EChartsOption, XAXisComponentOption, YAXisComponentOption } from 'echarts'
import { formatQuantity } from '#shared/model/quantity'
import type { ChartAxis, ValueAxis } from './chart'
import { CHART_FONT, type ChartTheme } from './theme'
import { shortLabels } from './short-labels'

const FEW_CATEGORIES = 8

/** On one line, and without the characters that XML cannot hold. */
export function plainText(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ')
  // ECharts keeps widths in a plain object by text, so `__proto__` would have it write on every object.
  return line in Object.prototype ? `${line}\u200B` : line
}

export function formatOn(axis: ChartAxis, value: number): string {
  if ('categories' in axis) return axis.categories[value] ?? ''
  if (axis.format) return axis.format(value)
  return formatQuantity({ value, unit: 'plain' })
}

/** What every chart starts from. The plot shrinks to make room for its labels. */
export function baseOption(theme: ChartTheme, margin: { right?: number } = {}): EChartsOption {
  return {
    animation: false,
    textStyle: { fontFamily: CHART_FONT, fontSize: 12, color: theme.muted },
    grid: {
      left: 44,
      right: margin.right ?? 18,
      top: 34,
      bottom: 44,
      outerBoundsMode: 'auto',
      outerBounds: { left: 2, right: 2, top: 2, bottom: 2 },
    },
  }
}

export function horizontalAxis(axis: ChartAxis, theme: ChartTheme, gridLines = false): XAXisComponentOption {
  return {
    ...commonOf(axis, theme),
    nameLocation: 'middle',
    nameGap: 28,
    axisLine: { show: !gridLines, onZero: false, lineStyle: { color: theme.axis } },
    splitLine: { show: gridLines, lineStyle: { color: theme.grid } },
  }
}

/** Under horizontal bars, whose names leave it little room. With more ticks, some would lose their labels. */
export function barLengthAxis(axis: ValueAxis, theme: ChartTheme): XAXisComponentOption {
  const ticks = { splitNumber: 3, interval: axis.step ?? quarterOf(axis) }
  return { ...horizontalAxis(axis, theme, true), ...ticks }
}

/** Categories read from the top down. */
export function verticalAxis(axis: ChartAxis, theme: ChartTheme): YAXisComponentOption {
  const listed = 'categories' in axis
  return {
    ...commonOf(axis, theme),
    inverse: listed,
    splitNumber: 4,
    interval: listed ? undefined : (axis.step ?? quarterOf(axis)),
    nameLocation: listed ? 'start' : 'end',
    nameGap: 18,
    nameMoveOverlap: false,
    nameTextStyle: { color: theme.muted, align: 'left', padding: [0, 0, 0, -44] },
    axisLine: { show: listed, onZero: false, lineStyle: { color: theme.axis } },
    splitLine: { show: !listed, lineStyle: { color: theme.grid } },
  }
}

/** Left to itself, ECharts marks 0 to 100% at 30, 60, 90 and 100. */
function quarterOf({ min, max }: ValueAxis): number | undefined {
  return min === undefined || max === undefined || (max - min) % 4 !== 0
    ? undefined
    : (max - min) / 4 || undefined
}

function commonOf(axis: ChartAxis, theme: ChartTheme): object {
  const written = 'categories' in axis ? { ...axis, categories: shortLabels(axis.categories) } : axis
  const common = {
    name: plainText(axis.label),
    nameTextStyle: { color: theme.muted },
    axisTick: { show: false },
    axisLabel: {
      color: theme.muted,
      hideOverlap: true,
      // ECharts would skip every other name well before two of them touch.
      ...('categories' in axis && axis.categories.length <= FEW_CATEGORIES && { interval: 0 }),
      textMargin: [0, 'categories' in axis ? 3 : 6],
      // ECharts would read a string here as a template.
      formatter: (value: number | string) => plainText(formatOn(written, Number(value))),
    },
  }
  // Indexes stand in for the names, which may repeat.
  if ('categories' in axis)
    return { ...common, type: 'category', data: axis.categories.map((_, index) => String(index)) }
  const { min, max, tight, fractional, step } = axis
  return {
    ...common,
    type: 'value',
    min,
    max,
    scale: tight,
    interval: step,
    minInterval: fractional ? undefined : 1,
  }
}
