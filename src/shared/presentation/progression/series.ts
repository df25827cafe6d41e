import { unique } from '#shared/model/collections'
import type { Progression } from '#shared/model/game/progression'
import type { ReadingTable } from '#shared/model/game/result'
import { sweptText } from '#shared/model/game/swept'
import type { SeriesBands } from '#shared/model/game/trace'
import { count, formatInteger } from '#shared/model/words'
import type { LineChart, LineSeries } from '../charts/chart'
import { extremesOf, scaleFor } from '../charts/scale'
import { stem } from '../curves/charts'
import { fileTable, numeric, type Cell, type DataTable } from '../data-table'
import { sweptCell, sweptColumn } from '../game/swept'
import { formatAmount } from '../kinds/balance/output-charts'
import { describeBand } from './personas'

const STEPS_LISTED = 6

/** One band of a chart: a series as one persona, one swept value or one version has it. */
export interface Course extends Pick<LineSeries, 'label' | 'tone' | 'look'> {
  series: SeriesBands
  /** How many plays were followed. */
  seedCount: number
}

type Followed = ReadingTable & Progression

export function seriesNames({ tracked }: Progression): string[] {
  return unique(tracked?.points.flatMap(({ series }) => series.map(({ name }) => name)) ?? [])
}

/** A series at each of the swept values that were followed. */
export function coursesOf(result: Followed, name: string): Course[] {
  return result.tracked!.points.flatMap(({ value, group, seedCount, series: all }, tone) => {
    const series = all.find((each) => each.name === name)
    const text = sweptText(result, value)
    const label = result.param === null ? name : result.isChoice ? text : `${result.param} ${text}`
    return series ? { label: group ?? label, tone, series, seedCount } : []
  })
}

/** Those that are drawn along the same thing as the first, since no other can share its axis. */
function alike(courses: readonly Course[]): Course[] {
  return courses.filter(({ series }) => series.along === courses[0]!.series.along)
}

function axisName({ along }: SeriesBands): string {
  return along ?? 'step'
}

/** Its axis is logarithmic if the values span several powers of ten. See `withScale`. */
export function seriesChart(given: readonly Course[], where = ''): LineChart {
  const courses = alike(given)
  const { series: first } = courses[0]!
  const [fewest, most] = extremesOf(courses.map(({ seedCount }) => seedCount))
  const ends = courses.map(
    ({ label, series: { p50 } }) =>
      `${label} ends at ${formatAmount(p50.findLast((value) => value !== null) ?? null)}`,
  )
  const texts = ({ series: { p10, p50, p90, plays }, seedCount }: Course): string[] =>
    p50.map((median, at) => describeBand(p10[at]!, median, p90[at]!) + coverage(plays[at]!, seedCount))
  return {
    kind: 'line',
    name: stem('series', first.name),
    title: `${first.name} by ${axisName(first)}${where}`,
    subtitle: `Median and 10th to 90th percentile of ${fewest < most ? `${formatInteger(fewest)} to ` : ''}${count(most, 'play')}`,
    description: `${ends.join('; ')}.`,
    height: 260,
    x: { label: axisName(first), fractional: !first.steps.every(Number.isInteger) },
    y: { label: first.name, ...scaleFor(courses.flatMap(({ series }) => [...series.p10, ...series.p90])) },
    series: courses.map(({ label, tone, look, series }, at) => ({
      label,
      tone,
      look,
      x: series.steps,
      y: series.p50,
      bands: [{ low: series.p10, high: series.p90 }],
      texts: texts(courses[at]!),
    })),
  }
}

/** Plays that end early drop out of a band, which then tells only of the survivors. */
function coverage(plays: number, seedCount: number): string {
  return plays < seedCount ? `, in ${count(plays, 'play')}` : ''
}

/** A few evenly spaced steps, with a column for each course. */
export function seriesTable(given: readonly Course[]): DataTable {
  const courses = alike(given)
  const { series: first } = courses[0]!
  const steps = unique(courses.flatMap(({ series }) => series.steps)).sort((a, b) => a - b)
  const spaced = Array.from(
    { length: STEPS_LISTED },
    (_, at) => Math.ceil(((at + 1) * steps.length) / STEPS_LISTED) - 1,
  )
  const cellAt = (step: number, { series, seedCount }: Course): Cell => {
    const { p10, p50, p90, plays } = series
    const at = series.steps.indexOf(step)
    const value = p50[at] ?? null
    return value === null
      ? null
      : { value, text: describeBand(p10[at]!, value, p90[at]!) + coverage(plays[at]!, seedCount) }
  }
  return {
    name: stem('series', first.name),
    title: `${first.name} by ${axisName(first)}: the median (10th to 90th percentile)`,
    columns: [axisName(first), ...courses.map(({ label }) => label)].map((label) => numeric(label, label)),
    rows: unique([0, ...spaced]).flatMap((at) =>
      at in steps ? [[steps[at]!, ...courses.map((course) => cellAt(steps[at]!, course))]] : [],
    ),
  }
}

export function seriesFile(result: Followed): DataTable {
  const rows = (result.tracked?.points ?? []).flatMap(({ value, group = null, series }) =>
    series.flatMap(({ name, along, steps, p10, p50, p90, plays }) =>
      steps.map((step, at) => [
        sweptCell(result, value),
        group,
        name,
        along,
        step,
        p10[at]!,
        p50[at]!,
        p90[at]!,
        plays[at]!,
      ]),
    ),
  )
  return fileTable(
    'series',
    [sweptColumn(result).key, 'group', 'series', 'along', 'step', 'p10', 'p50', 'p90', 'plays'],
    rows,
  )
}
