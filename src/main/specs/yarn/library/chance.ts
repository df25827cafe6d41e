import { commonDivisor } from '#shared/model/decimal'
import type { PlayAccess, StoryFunction } from '../../../engine/story/language/library'
import { isList, type Value } from '../../../engine/story/language/values'
import { INT_LIMIT, print, shortestDecimal, toWhole, yarnError } from './values'

/** Stand in for all the fractions that `random()` may give. Halves, thirds, quarters and fifths come out even. */
const FRACTIONS = 120
const FINEST_SHARE = 1e9

const roll = (play: PlayAccess, outcomes: number): number => (outcomes > 1 ? play.roll(outcomes) : 0)

function dice([sides]: readonly Value[], play: PlayAccess): number {
  const outcomes = toWhole(sides)
  if (outcomes < 0) throw yarnError(`a die cannot have ${outcomes} sides.`)
  return Math.fround(roll(play, outcomes) + 1)
}

/** Whole steps up from the least, which keeps its fraction. Yarn Spinner's `random_range_float` does the same. */
function randomRange([least, most]: readonly Value[], play: PlayAccess): number {
  const outcomes = Math.trunc(Number(most)) - Math.trunc(Number(least)) + 1
  if (outcomes >= 0 && outcomes < INT_LIMIT) return Math.fround(roll(play, outcomes) + Number(least))
  throw yarnError(`no number can be drawn from ${print(least)} to ${print(most)}.`)
}

/** Given all the limits that it is ever compared with, one number from each stretch between them is exact. */
function random([limits]: readonly Value[], play: PlayAccess): number {
  if (!isList(limits)) {
    play.doubt('hiddenRoutes')
    return Math.fround((play.roll(FRACTIONS) + 0.5) / FRACTIONS)
  }
  const cuts = limits.map((limit) => Math.round(shortestDecimal(limit as number) * FINEST_SHARE))
  const ends = [...new Set([0, ...cuts.filter((cut) => cut > 0 && cut < FINEST_SHARE), FINEST_SHARE])].sort(
    (a, b) => a - b,
  )
  const unit = ends.reduce(commonDivisor)
  const stretch = play.roll(ends.slice(1).map((end, index) => (end - ends[index]!) / unit))
  return Math.fround((ends[stretch]! + ends[stretch + 1]!) / 2 / FINEST_SHARE)
}

const DRAW = { usesPlay: true, givesNumber: true }

export const CHANCE: Record<string, StoryFunction> = {
  dice: { ...DRAW, fails: true, apply: dice },
  random_range: { ...DRAW, fails: true, apply: randomRange },
  random_range_float: { ...DRAW, fails: true, apply: randomRange },
  random: { ...DRAW, apply: random },
}
