import { descend } from './descend'
import { polish } from './polish'
import { distinct, type Space, type Spot } from './space'
import type { Trial, Trials } from './trials'

const MOST_STARTS = 3
/** A start is passed over if it costs this many times as much as a setting that passes. */
const HOPELESS = 1.1
const RADIUS = { least: 0.05, ofTheChange: 1 / 4 }

/** Takes the ends of walks on few seeds, the best first, and finishes those that may still win. */
export async function closeIn(
  trials: Trials,
  starts: readonly Spot[],
  isEnough?: (trial: Trial) => boolean,
): Promise<Trial> {
  const { space } = trials
  const taken: Spot[] = []
  for (const spot of distinct(starts)) {
    const isKnown = taken.some((other) => space.gapBetween(spot, other) <= radiusAt(space, other))
    const isHopeless =
      taken.length > 0 && trials.best.passes && space.costOf(spot) > HOPELESS * trials.best.price
    if (taken.length === MOST_STARTS || isKnown || isHopeless) continue
    taken.push(spot)
    const end = await descend(trials, await trials.playOne(spot), radiusAt(space, spot), isEnough)
    if (isEnough?.(end)) return end
  }
  await polish(trials, trials.best, radiusAt(space, trials.best.spot))
  return trials.best
}

function radiusAt(space: Space, spot: Spot): number {
  return RADIUS.ofTheChange * space.gapBetween(spot, space.home) || RADIUS.least
}
