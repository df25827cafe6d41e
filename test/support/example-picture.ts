import type { ExamplePicture } from '#shared/model/library'
import { extremesOf, scaled } from '#shared/presentation/charts/scale'
import { presentRun } from '#shared/presentation/kinds/presenters'

const MOST_BARS = 4
const MOST_POINTS = 40

/** From 0 to 100, as a value lies between two ends. */
const along =
  (least: number, most: number) =>
  (value: number): number =>
    Math.round((100 * (value - least)) / (most - least || 1))

/** The first chart of a run, cut down to what a card on the first screen can show. */
export function pictureOf(run): ExamplePicture {
  const { matchups } = run.result
  if (matchups)
    return { grid: matchups.picks.map(({ against }) => against.map(({ value }) => along(0, 1000)(value))) }
  const chart = scaled(presentRun(run).charts[0])
  return chart.kind === 'line' ? lineOf(chart) : barsOf(chart)
}

function lineOf({ y: axis, series: [{ x, y }] }): ExamplePicture {
  const [least, most] = extremesOf(y)
  const [across, up] = [along(x[0], x.at(-1)), along(axis.min ?? least, axis.max ?? most)]
  const stride = Math.ceil(x.length / MOST_POINTS)
  const isKept = (at: number) => y[at] !== null && (at % stride === 0 || at === x.length - 1)
  return { line: x.flatMap((value, at) => (isKept(at) ? [[across(value), up(y[at])]] : [])) }
}

/** The longest, and any that warns, such as that of the players who get stuck. */
function barsOf({ x, series: [{ values, tone, tones }] }): ExamplePicture {
  const length = along(0, extremesOf(values)[1])
  const bars = x.categories
    .map((name, at) => ({ name, length: length(values[at] ?? 0), isBad: (tones?.[at] ?? tone) === 'bad' }))
    .filter((_, at) => values[at] > 0)
  const longestFirst = (a, b) => b.length - a.length
  const kept = bars.toSorted((a, b) => b.isBad - a.isBad || longestFirst(a, b)).slice(0, MOST_BARS)
  return { bars: kept.sort(longestFirst) }
}
