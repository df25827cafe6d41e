import { entryOf } from '#shared/model/collections'
import { formatOn } from './axes'
import type { BarChart, Chart, LegendEntry, LineChart, Range, Stop, ValueAxis } from './chart'

/** A single series needs no legend. */
export function legendOf(chart: Chart): LegendEntry[] {
  if (chart.legend) return chart.legend
  if (chart.kind === 'custom' || chart.series.length < 2) return []
  if (chart.kind === 'bar') return chart.series.map(({ label, tone }) => ({ label, tone, look: 'box' }))
  return chart.series.map(({ label, tone, look }) => ({
    label,
    tone,
    look: look === 'ghost' || look === 'dashed' ? 'dashed' : 'line',
  }))
}

export function stopsOf(chart: Chart): Stop[] {
  return chart.kind === 'custom' ? chart.stops : chart.kind === 'line' ? lineStops(chart) : barStops(chart)
}

function lineStops(chart: LineChart): Stop[] {
  const rowsAt = new Map<number, Stop['rows']>()
  for (const { label, tone, x, y, texts, bands } of chart.series) {
    x.forEach((at, index) => {
      const text = texts?.[index] ?? valueText(chart.y, y[index] ?? null, bands?.[0], index)
      entryOf(rowsAt, at, () => []).push({ label, tone, text })
    })
  }
  return [...rowsAt]
    .sort(([a], [b]) => a - b)
    .map(([x, rows]) => ({ x, title: titleAt(chart, x), rows, notes: chart.notesAt?.(x) }))
}

function barStops(chart: BarChart): Stop[] {
  return chart.x.categories.map((_, index) => ({
    [chart.horizontal ? 'y' : 'x']: index,
    title: titleAt(chart, index),
    rows: chart.series.map(({ label, tone, tones, values, texts, whiskers }) => ({
      label,
      tone: tones?.[index] ?? tone,
      text: texts?.[index] ?? valueText(chart.y, values[index] ?? null, whiskers, index),
    })),
    notes: chart.notesAt?.(index),
  }))
}

function titleAt({ x }: LineChart | BarChart, at: number): string {
  return `${x.label} ${formatOn(x, at)}`.trim()
}

function valueText(axis: ValueAxis, value: number | null, range: Range | undefined, index: number): string {
  const [low, high] = [range?.low[index] ?? null, range?.high[index] ?? null]
  const text = value === null ? '–' : formatOn(axis, value)
  return low === null || high === null ? text : `${text} (${formatOn(axis, low)} to ${formatOn(axis, high)})`
}
