import { unique } from '#shared/model/collections'
import type { PlayTrace } from '#shared/model/game/trace'
import { formatInteger } from '#shared/model/words'
import type { LineChart } from '../../charts/chart'
import { scaleFor } from '../../charts/scale'
import { lookOf, type Side } from '../../compare/sides'

/** One seed as one of the runs played it. */
export interface Twin extends Pick<Side, 'name' | 'tone'> {
  trace: PlayTrace
}

/** The index of the first log line at which two plays differ, or undefined if their logs are the same. */
export function partingOf({ log: before }: PlayTrace, { log: after }: PlayTrace): number | undefined {
  const at = before.findIndex(({ text }, index) => text !== after[index]?.text)
  return at >= 0 ? at : after.length > before.length ? before.length : undefined
}

export function partingSentence(before: PlayTrace, after: PlayTrace): string {
  const parting = partingOf(before, after)
  if (parting !== undefined) return `The plays part at line ${formatInteger(parting + 1)} of the log.`
  if (before.log.length === 0) return 'The rules log nothing. Add log(…) calls to see where the plays part.'
  return before.truncated || after.truncated
    ? 'The logs are the same as far as they were kept.'
    : 'The logs are the same: what differs is not logged.'
}

function valuesOf({ series }: PlayTrace, tracked: string): (number | null)[] {
  return series.find(({ name }) => name === tracked)?.values ?? []
}

/** One for each series that either play tracked. */
export function trackedCharts(twins: readonly Twin[]): LineChart[] {
  return unique(twins.flatMap(({ trace }) => trace.series.map(({ name }) => name))).map((tracked) => ({
    kind: 'line',
    name: `tracked-${tracked}`,
    title: tracked,
    description: `${tracked} over the play, in each run.`,
    height: 180,
    x: { label: 'Step', min: 1, tight: true },
    y: { label: tracked, ...scaleFor(twins.flatMap(({ trace }) => valuesOf(trace, tracked))) },
    series: twins.map(({ name, tone, trace }) => {
      const y = valuesOf(trace, tracked)
      return { label: name, tone, look: lookOf(tone), x: y.map((_, at) => at + 1), y }
    }),
  }))
}
