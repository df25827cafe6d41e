import type { OutlineEnding } from '#shared/model/kinds/story/outline'
import type { StorySample } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { recordOf } from '#shared/model/records'
import { permilleOf } from '../../statistics/integers'
import { isAutomatic, Kind } from '../graph/state-graph'
import type { Walker, WalkerState } from '../graph/walker'
import { SampleDice } from '../sample/dice'
import { phaseOf, type ReportProgress } from '../progress'

/** After so many moves in a row without a choice, play is given up. */
const MOST_AUTOMATIC_MOVES = 200_000

export interface PlayTally {
  count: number
  byLength: Map<number, number>
  endings: Map<string, number>
  stuck: number
  unfinished: number
}

export interface Playthroughs extends PlayTally {
  /** By the id of a node where play stopped: the moves of the shortest playthrough that stopped there. */
  routes: Map<string, number[]>
  /** The node where a playthrough was given up after going on and on without a choice. */
  runaway?: string
}

/** Makes fewer playthroughs than were asked for if one has to be given up, but at least one. */
export function playSample(walker: Walker, settings: StorySettings, report: ReportProgress): Playthroughs {
  const played: Playthroughs = {
    count: 0,
    byLength: new Map(),
    endings: new Map(),
    stuck: 0,
    unfinished: 0,
    routes: new Map(),
  }
  const advance = phaseOf(report, 'Sampling playthroughs', settings.samples)
  const route: number[] = []
  const dice = new SampleDice(settings.sampleSeed)

  function pick({ kind, moves, weights }: WalkerState): number {
    if (kind !== Kind.choice && moves === 1) return 0
    return weights ? dice.weighted(weights) : dice.below(moves)
  }

  /** False if play had to be given up. */
  function playOnce(): boolean {
    let [steps, automatic, moves] = [0, 0, 0]
    walker.restart()
    let outlook = walker.look()
    for (; automatic < MOST_AUTOMATIC_MOVES; outlook = walker.look()) {
      if (isAutomatic(outlook.kind)) automatic++
      else if (outlook.moves === 0 || steps === settings.maxSteps) break
      else {
        steps++
        automatic = 0
      }
      const move = (route[moves++] = pick(outlook))
      walker.take(move)
    }
    const givenUp = automatic === MOST_AUTOMATIC_MOVES
    if (givenUp) played.runaway = outlook.node
    if (givenUp && played.count > 0) return false

    played.count++
    increase(played.byLength, steps)
    if (outlook.moves !== 0) played.unfinished++
    else {
      if (outlook.ending === undefined) played.stuck++
      else increase(played.endings, outlook.ending)
      const shortest = played.routes.get(outlook.node)
      if (!shortest || moves < shortest.length) played.routes.set(outlook.node, route.slice(0, moves))
    }
    return !givenUp
  }

  while (played.count < settings.samples && playOnce()) advance(played.count)
  return played
}

/** By node id, the share of the sample that sees it. */
export function sampledVisits(walker: Walker, settings: StorySettings): Map<string, number> {
  const visits = new Map<string, number>()
  const seen = new Set<string>()
  const watcher: Walker = {
    ...walker,
    restart() {
      seen.clear()
      walker.restart()
    },
    look() {
      const outlook = walker.look()
      if (!seen.has(outlook.node)) {
        seen.add(outlook.node)
        increase(visits, outlook.node)
      }
      return outlook
    },
  }
  const { count } = playSample(watcher, settings, () => undefined)
  return new Map(Array.from(visits, ([node, times]) => [node, Math.min(1, times / count)]))
}

export function summariseSample(
  played: PlayTally,
  seed: number,
  endings: readonly OutlineEnding[],
): StorySample {
  const lengths = [...played.byLength].sort(([a], [b]) => a - b)
  const stepSum = lengths.reduce((sum, [length, times]) => sum + length * times, 0)
  return {
    count: played.count,
    seed,
    stepSum,
    meanMilli: permilleOf(stepSum, played.count),
    min: lengths[0]![0],
    max: lengths.at(-1)![0],
    byLength: Object.fromEntries(lengths),
    endings: recordOf(endings, ({ name }) => [name, played.endings.get(name) ?? 0]),
    stuck: played.stuck,
    unfinished: played.unfinished,
  }
}

export function increase<Key>(counts: Map<Key, number>, key: Key, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by)
}
