import type { PlayTrace, SeriesBands } from '#shared/model/game/trace'
import { count } from '#shared/model/words'
import type { LineChart, LineSeries } from '#shared/presentation/charts/chart'
import { scaleFor } from '#shared/presentation/charts/scale'
import type { Tone } from '#shared/presentation/charts/theme'
import { formatAmount } from '#shared/presentation/kinds/balance/output-charts'
import { seriesChart } from '#shared/presentation/progression/series'

type Tracked = PlayTrace['series'][number]

type Values = Tracked['values']

const positions = (values: Values): number[] => values.map((_, index) => index + 1)

function lineOf({ values }: Tracked, label: string, tone: Tone): LineSeries {
  return { label, tone, x: positions(values), y: values, texts: values.map(formatAmount) }
}

function frameOf(name: string, values: Values): Pick<LineChart, 'kind' | 'name' | 'height' | 'x' | 'y'> {
  return {
    kind: 'line',
    name: `tracked-${name}`,
    height: 200,
    x: { label: 'Step' },
    y: { label: name, ...scaleFor(values) },
  }
}

function courseOf(subject: string, values: Values): string {
  const known = values.filter((value) => value !== null)
  if (known.length === 0) return `${subject} has no value at any step.`
  return `${subject} goes from ${formatAmount(known[0]!)} to ${formatAmount(known.at(-1)!)} in ${count(values.length, 'step')}.`
}

export function trackedChart(tracked: Tracked): LineChart {
  const { name, values } = tracked
  return {
    ...frameOf(name, values),
    title: `${name} in this play`,
    description: courseOf('It', values),
    series: [lineOf(tracked, name, 0)],
  }
}

/** With the line of one play over the others, if it tracked the series. */
export function bandsChart(bands: SeriesBands, seedCount: number, label: string, all: Tracked[]): LineChart {
  const chart = seriesChart([{ label: 'Median', tone: 0, series: bands, seedCount }])
  const [own, clock] = [bands.name, bands.along].map((wanted) => all.find(({ name }) => name === wanted))
  const line = own && { ...lineOf(own, label, 1), ...(clock && { x: clock.values.map(Number) }) }
  return { ...chart, height: 200, series: [...chart.series, ...(line ? [line] : [])] }
}
