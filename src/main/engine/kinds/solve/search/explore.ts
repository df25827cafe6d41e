import { descend } from './descend'
import { distinct, spotsIn, sumOf, type Space, type Spot } from './space'
import { PRICES, rank, type Trial, type Trials } from './trials'

/** Shares of the way to each end of a range. */
const ALONG_AN_AXIS = [1, 1 / 2, 1 / 4, 1 / 16]
const FIRST_RADIUS = 0.25
/** Their square roots step through a box evenly, and alike on every machine. One for each number that may move. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]

/** How many settings are spread over the ranges in each look, and how many walks start from them. */
export interface Effort {
  spread: number
  walks: number
}

/**
 * Looks over all the ranges, and walks downhill from the file's setting and from the most promising others. A second
 * look covers only what is nearer than the best so far, or everything again if nothing passes.
 * Gives where the walks ended, the cheapest first.
 */
export async function explore(trials: Trials, effort: Effort, isEnough?: (trial: Trial) => boolean): Promise<Trial[]> {
  const { space } = trials
  const [home] = await trials.play([space.home, ...alongAxes(space), ...spread(space, Infinity, effort.spread)])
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

/** One that nearly passes counts almost as if it did, but it must lie apart from where other walks have been. */
function mostPromising({ space, best }: Trials, scouts: Trial[], visited: Trial[]): Trial | undefined {
  const promiseOf = ({ spot, passes, price }: Trial): number =>
    space.costOf(spot) + (passes ? 0 : (price - PRICES.failing) / PRICES.miss / 2)
  const apart = (best.passes ? space.gapBetween(best.spot, space.home) : 1) / 5
  return scouts
    .filter((scout) => scout.gauges.size > 0 && !visited.includes(scout))
    .filter((scout) => scout === best || visited.every(({ spot }) => space.gapBetween(spot, scout.spot) > apart))
    .sort((a, b) => promiseOf(a) - promiseOf(b))[0]
}

function alongAxes(space: Space): Spot[] {
  return space.ladders.flatMap(({ home, top }, axis) =>
    [0, top].flatMap((end) => ALONG_AN_AXIS.map((share) => space.moved(space.home, axis, home + share * (end - home)))),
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
