import type { OutlineEnding } from '#shared/model/kinds/story/outline'
import type { StorySample } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { recordOf } from '#shared/model/records'
import { permilleOf } from '../../statistics/integers'
import { isAutomatic, Kind } from '../graph/state-graph'
import type { Walker, WalkerState } from '../graph/walker'
import { phaseOf, type ReportProgress } from '../progress'

const MULTIPLIER = 48_271
const MODULUS = 2_147_483_647

/** Moves in a row without a choice: after the first number a loop is suspected, and at the second play is given up. */
const AUTOMATIC_MOVES = { suspect: 2000, most: 200_000 }

export interface Playthroughs {
  count: number
  byLength: Map<number, number>
  endings: Map<string, number>
  stuck: number
  unfinished: number
  words: number
  /** By the id of a node where play stopped: the moves of the shortest playthrough that stopped there. */
  routes: Map<string, number[]>
  /** The node where a playthrough was given up after going on and on without a choice. */
  runaway?: string
}

/** Makes fewer playthroughs than were asked for if the walker gives out, but at least one. */
export function playSample(walker: Walker, settings: StorySettings, report: ReportProgress): Playthroughs {
  const played: Playthroughs = {
    count: 0,
    byLength: new Map(),
    endings: new Map(),
    stuck: 0,
    unfinished: 0,
    words: 0,
    routes: new Map(),
  }
  const advance = phaseOf(report, 'Sampling playthroughs', settings.samples)
  const route: number[] = []
  let x = settings.sampleSeed

  function pick({ kind, moves, weights }: WalkerState): number {
    if (kind !== Kind.choice && moves === 1) return 0
    x = nextDraw(x)
    if (!weights) return x % moves
    let rest = (x / MODULUS) * weights.reduce((sum, weight) => sum + weight)
    return weights.findIndex((weight) => (rest -= weight) < 0)
  }

  /** False if play had to be given up. */
  function playOnce(): boolean {
    let [steps, words, automatic, moves] = [0, 0, 0, 0]
    let lastNode: string | undefined
    walker.restart()
    let outlook = walker.look()
    for (; outlook && automatic < AUTOMATIC_MOVES.most; outlook = walker.look()) {
      lastNode = outlook.node
      if (isAutomatic(outlook.kind)) automatic++
      else if (outlook.moves === 0 || steps === settings.maxSteps) break
      else {
        steps++
        automatic = 0
      }
      const move = (route[moves++] = pick(outlook))
      words += walker.take(move)
    }
    const givenUp = !outlook || automatic === AUTOMATIC_MOVES.most
    if (givenUp && automatic >= AUTOMATIC_MOVES.suspect) played.runaway = lastNode
    if (givenUp && played.count > 0) return false

    played.count++
    played.words += words
    increase(played.byLength, steps)
    if (outlook?.moves !== 0) played.unfinished++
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
      if (outlook && !seen.has(outlook.node)) {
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
  played: Playthroughs,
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

/** x × 48271 mod 2^31 − 1, without the slow remainder of a large number: 2^31 is 1 in that modulus. */
function nextDraw(x: number): number {
  const product = x * MULTIPLIER
  const folded = product - Math.floor(product / 2 ** 31) * MODULUS
  return (folded >= MODULUS ? folded - MODULUS : folded) | 0
}

function increase<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1)
}
