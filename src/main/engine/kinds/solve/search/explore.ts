import { sumOf } from '../../../statistics/chances'
import { descend } from './descend'
import { polish } from './polish'
import { distinct, spotsIn, type Space, type Spot } from './space'
import { PRICES, rank, type Trial, type Trials } from './trials'

/** Shares of the way to each end of a range. */
const ALONG_AN_AXIS = [1, 1 / 2, 1 / 4, 1 / 16]
const FIRST_RADIUS = 0.25
const FURTHER_RADIUS = 0.15
/** Their square roots step through a box evenly, and alike on every machine. One for each number that may move. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]

export interface Effort {
  /** How many settings are spread over the ranges in the first look. */
  spread: number
  /** How many walks start from each look. */
  walks: number
  /** How many rows and columns of a region are played. */
  lines: number
  /** In how many rounds the cells of a region that seem to pass are played. */
  rounds: number
}

/**
 * Looks over all the ranges, and walks downhill from the file's setting and from the most promising others. A second
 * look covers only what is nearer than the best so far, or everything again if nothing passes.
 * Gives where the walks ended, the cheapest first.
 */
export async function explore(
  trials: Trials,
  effort: Effort,
  isEnough?: (trial: Trial) => boolean,
): Promise<Trial[]> {
  const { space } = trials
  const [home] = await trials.play([
    space.home,
    ...alongAxes(space),
    ...spread(space, Infinity, effort.spread),
  ])
  const visited: Trial[] = []
  const ends: Trial[] = []
  const walkFrom = async (start: Trial): Promise<void> => {
    if (isEnough && ends.some(isEnough)) return
    const radius = Math.min(FIRST_RADIUS, space.gapBetween(start.spot, space.home) / 2 || FIRST_RADIUS)
    ends.push(await descend(trials, start, radius, isEnough))
    visited.push(start, ends.at(-1)!)
  }
  const walkFromOthers = async (scouts: Trial[]): Promise<void> => {
    for (let walk = 0; walk < effort.walks; walk++) {
      const start = mostPromising(trials, scouts, visited)
      if (start) await walkFrom(start)
    }
  }

  const scouts = trials.ranked
  await walkFrom(home!)
  await walkFromOthers(scouts)
  if (!isEnough?.(trials.best)) {
    const reach = trials.best.passes ? trials.best.price : Infinity
    await walkFromOthers(await trials.play(spread(space, reach, 3 * effort.spread)))
  }
  return rank([...new Set([trials.best, ...ends])])
}

/**
 * Before giving up. Few seeds can hide a thin patch of passing settings, or show one that is not there, so the scouts
 * that miss by least are played on all the seeds, and more walks start from those.
 */
export async function lookFurther(scouts: Trials, trials: Trials, effort: Effort): Promise<void> {
  await scouts.play(spread(scouts.space, Infinity, 6 * effort.spread))
  const visited = [trials.best]
  const nearest = await trials.play(scouts.ranked.slice(0, effort.spread).map(({ spot }) => spot))
  for (let walk = 0; walk < 2 * effort.walks && !trials.best.passes; walk++) {
    const start = rank(nearest).find((trial) => isApart(trials.space, trial, visited, FURTHER_RADIUS))
    if (!start) return
    const end = await descend(trials, start, FURTHER_RADIUS, ({ passes }) => passes)
    visited.push(start, await polish(trials, end, FURTHER_RADIUS))
  }
}

function isApart(space: Space, { spot, gauges }: Trial, others: Trial[], gap: number): boolean {
  return gauges.size > 0 && others.every((other) => space.gapBetween(other.spot, spot) > gap)
}

/** One that nearly passes counts almost as if it did, but it must lie apart from where other walks have been. */
function mostPromising({ space, best }: Trials, scouts: Trial[], visited: Trial[]): Trial | undefined {
  const promiseOf = ({ spot, passes, price }: Trial): number =>
    space.costOf(spot) + (passes ? 0 : (price - PRICES.failing) / PRICES.miss / 2)
  const apart = (best.passes ? space.gapBetween(best.spot, space.home) : 1) / 5
  return scouts
    .filter((scout) => isApart(space, scout, visited, scout === best ? 0 : apart))
    .sort((a, b) => promiseOf(a) - promiseOf(b))[0]
}

function alongAxes(space: Space): Spot[] {
  return space.ladders.flatMap(({ home, top }, axis) =>
    [0, top].flatMap((end) =>
      ALONG_AN_AXIS.map((share) => space.moved(space.home, axis, home + share * (end - home))),
    ),
  )
}

/** Up to `count` settings that cost less than `reach`: all of them, if they are that few. */
function spread(space: Space, reach: number, count: number): Spot[] {
  const { ladders, home } = space
  const box = space.boxAround(home, Math.min(1, reach))
  if (box.reduce((size, [lowest, highest]) => size * (highest - lowest + 1), 1) <= 8 * count) {
    const within = spotsIn(box).filter((spot) => space.costOf(spot) < reach)
    if (within.length <= count) return within
  }
  const spots = Array.from({ length: count }, (_, index) => {
    const moves = box.map(([lowest, highest], axis) => {
      const share = ((index + 1) * Math.sqrt(PRIMES[axis]!)) % 1
      return lowest + share * (highest - lowest) - home[axis]!
    })
    const length = sumOf(moves.map((move, axis) => ladders[axis]!.shareOf(move)))
    const shrink = Math.min(1, (0.9 * reach) / length)
    return moves.map((move, axis) => ladders[axis]!.clamp(home[axis]! + move * shrink))
  })
  return distinct(spots)
}
