import { follow } from './descend'
import { Planes } from './planes'
import { distinct, spotsIn, type Box, type Spot } from './space'
import { rank, type Trial, type Trials } from './trials'

const MOST_ROUNDS = 16
/** Fixed, so that what is played does not depend on the number of workers. */
const PLAYED_AT_ONCE = 4
const MOST_AXES_WITH_DIAGONALS = 3
const MOST_COARSE_RUNGS = 40
/** Shares of the way home. */
const STRIDES = [1 / 4, 1 / 16, 1 / 64]

/**
 * Tries the moves that planes overlook: a number put back, a rounder one, or the next rung. Each is tried alone, and
 * then with the other numbers making up for it. `radius` is how far those may move.
 */
export async function polish(trials: Trials, start: Trial, radius: number): Promise<Trial> {
  const planes = await Planes.around(trials, start, radius / 2)
  let best = start
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const better = (await tryAlone(trials, best)) ?? (await tryWithOthers(trials, planes, best, radius))
    if (!better) break
    best = better
  }
  return best
}

async function tryAlone(trials: Trials, best: Trial): Promise<Trial | undefined> {
  const { space } = trials
  const next = space.boxAround(best.spot, 0)
  const neighbours =
    next.length <= MOST_AXES_WITH_DIAGONALS
      ? spotsIn(next)
      : next.flatMap((ends, axis) => ends.map((rung) => space.moved(best.spot, axis, rung)))
  const moved = movesFrom(trials, best.spot).map(({ axis, rung }) => space.moved(best.spot, axis, rung))
  const spots = distinct([...moved, ...neighbours])
    .filter((spot) => space.costOf(spot) < best.price)
    .sort((a, b) => space.costOf(a) - space.costOf(b))
  for (let at = 0; at < spots.length; at += PLAYED_AT_ONCE) {
    const cheapest = rank(await trials.play(spots.slice(at, at + PLAYED_AT_ONCE)))[0]!
    if (cheapest.price < best.price) return cheapest
  }
  return undefined
}

async function tryWithOthers(
  trials: Trials,
  planes: Planes,
  best: Trial,
  radius: number,
): Promise<Trial | undefined> {
  const { space } = trials
  if (space.ladders.length === 1) return undefined
  // One rung of a coarse number can take many of a fine one to make up for.
  const box = space.boxAround(best.spot, best.passes ? radius : 1)
  const moves = best.passes ? movesFrom(trials, best.spot) : coarseMovesFrom(trials, best.spot)
  for (const { axis, rung } of moves) {
    const pinned: Box = box.map((ends, at) => (at === axis ? [rung, rung] : ends))
    const spot = planes.cheapest(best, pinned)
    if (space.costOf(spot) >= best.price || !planes.mayPass(best, spot)) continue
    const cheapest = rank(await follow(trials, planes, best, pinned))[0]
    if (cheapest && cheapest.price < best.price) return cheapest
  }
  return undefined
}

interface Move {
  axis: number
  rung: number
}

/** A few rungs each way, for each number that has so few that goals can fall between them. */
function coarseMovesFrom({ space }: Trials, spot: Spot): Move[] {
  return space.ladders.flatMap((ladder, axis) => {
    const rungs =
      ladder.top > MOST_COARSE_RUNGS ? [] : [-1, 1, -2, 2, -3, 3].map((move) => spot[axis]! + move)
    return rungs.filter((rung) => rung === ladder.clamp(rung)).map((rung) => ({ axis, rung }))
  })
}

/** For each number that has moved. */
function movesFrom({ space }: Trials, spot: Spot): Move[] {
  return space.ladders.flatMap((ladder, axis) => {
    const way = ladder.home - spot[axis]!
    if (way === 0) return []
    const nearer = [0, ...STRIDES].map(
      (share) => spot[axis]! + Math.sign(way) * Math.max(1, Math.round(Math.abs(way) * share)),
    )
    const rungs = new Set([ladder.home, ...ladder.rounderThan(spot[axis]!), ...nearer])
    return Array.from(rungs, (rung) => ({ axis, rung }))
  })
}
