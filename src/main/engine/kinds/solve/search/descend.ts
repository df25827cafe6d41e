import { sideOfGauge } from './gauge'
import { Planes } from './planes'
import type { Box } from './space'
import { missOf, rank, type Trial, type Trials } from './trials'

const WIDEST_RADIUS = 0.5
const MOST_ROUNDS = 12
/** Rounds in a row that may bring nothing. */
const PATIENCE = { passing: 2, failing: 3 }
const MOST_CORRECTIONS = 3
const MOST_HALVINGS = 12
/** A round that gains less than this share of the change has brought nothing. */
const LEAST_GAIN = 0.01

/**
 * Walks downhill in price. Each round fits planes, and plays what they suggest within a radius that grows while they
 * are right and shrinks when they are wrong. `radius` is a share of each range.
 */
export async function descend(
  trials: Trials,
  start: Trial,
  radius: number,
  isEnough: (trial: Trial) => boolean = () => false,
): Promise<Trial> {
  const { space } = trials
  let [centre, idle] = [start, 0]
  for (let round = 0; round < MOST_ROUNDS && !isEnough(centre); round++) {
    const planes = await Planes.around(trials, centre, radius / 2)
    const suggested = await follow(trials, planes, centre, space.boxAround(centre.spot, radius))
    let best = rank([centre, ...suggested, ...planes.probes])[0]!
    const gains = ({ price }: Trial): boolean => centre.price - price > LEAST_GAIN * space.costOf(centre.spot)
    if (!best.passes && !suggested.some(gains)) best = rank([best, ...(await halve(trials, best))])[0]!

    idle = gains(best) ? 0 : idle + 1
    const isFinest = space.ladders.every((ladder) => ladder.rungsIn(radius) === 1)
    radius = Math.min(WIDEST_RADIUS, Math.max(radius / 3, 1.5 * space.gapBetween(centre.spot, best.spot)))
    centre = best
    if (idle >= (isFinest ? 1 : PATIENCE[centre.passes ? 'passing' : 'failing'])) break
  }
  return centre
}

/** Plays what the planes suggest. While that misses, they are moved to go through it and asked again. */
export async function follow(trials: Trials, planes: Planes, from: Trial, box: Box): Promise<Trial[]> {
  const played: Trial[] = []
  for (let anchor = from; played.length < MOST_CORRECTIONS;) {
    anchor = await trials.playOne(planes.cheapest(anchor, box))
    if (anchor === from || played.includes(anchor)) break
    played.push(anchor)
    if (anchor.passes || anchor.gauges.size === 0) break
  }
  return played
}

/**
 * Planes are blind on a flat, such as a win rate of 0% or 100%. But if some setting has the worst gauge off that side
 * of its goal, the goal lies between the two, and halving the way finds it.
 */
async function halve(trials: Trials, from: Trial): Promise<Trial[]> {
  const { space } = trials
  const worst = [...from.gauges.values()].sort((a, b) => missOf(b) - missOf(a))[0]
  if (!worst || sideOfGauge(worst) === 0) return []
  const sideAt = ({ gauges }: Trial): number | undefined => {
    const gauge = gauges.get(worst.key)
    return gauge && gauge.value !== null ? sideOfGauge(gauge) : undefined
  }
  let far = trials.ranked
    .filter((trial) => sideAt(trial) !== undefined && sideAt(trial) !== sideAt(from))
    .sort((a, b) => space.gapBetween(from.spot, a.spot) - space.gapBetween(from.spot, b.spot))[0]
  let near = from
  const played: Trial[] = []
  while (far && played.length < MOST_HALVINGS) {
    const { spot } = far
    const middle = await trials.playOne(
      near.spot.map((rung, axis) => rung + Math.trunc((spot[axis]! - rung) / 2)),
    )
    played.push(middle)
    if (middle === near || sideAt(middle) === 0) break
    if (sideAt(middle) === sideAt(from)) near = middle
    else far = middle
  }
  return played
}
