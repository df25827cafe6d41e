import cos from '@stdlib/math-base-special-cos'
import { formatInteger } from '#shared/model/words'
import { log } from '../../numbers/portable-math'
import { LARGEST_RANDOM_BOUND } from '../../rules/limits'
import { badArgument, Fault } from '../faults'
import { describe } from '../print'
import { countFrom, listFrom, numberFrom } from './arguments'
import { parseDice, type Dice } from './dice'
import type { DrawSource, DrawSources } from './draw-source'

type Draw<Result> = (first?: unknown, second?: unknown, third?: unknown) => Result

export interface Draws {
  rand: Draw<number>
  random: Draw<number>
  normal: Draw<number>
  roll: Draw<number>
  pick: Draw<unknown>
  weighted: Draw<number>
  shuffle: Draw<unknown[]>
  /** Makes a `chance` that adds to this count. */
  countedChance: (count: { tries: number; hits: number }) => Draw<boolean>
}

/** Bonuses can push a probability past 1, but one past this is surely a percentage. */
const LARGEST_PROBABILITY = 2
const MOST_NOTATIONS_KEPT = 1000

/** The built-ins that draw. `spend` charges the play's budget for work that no loop in the script shows. */
export function drawsFrom(streams: DrawSources, spend: (turns: number) => void): Draws {
  const notations = new Map<string, Dice>()

  function streamOf(name: unknown): DrawSource {
    if (typeof name === 'string') return streams.named(name)
    if (name === undefined) return streams.named('')
    throw badArgument(
      `The last argument of a draw is the name of a stream, such as "loot", not ${describe(name)}.`,
      'For a whole number from low to high, write low + rand(high - low + 1).',
    )
  }

  function rollNotation(notation: string, stream: DrawSource): number {
    let dice = notations.get(notation)
    if (!dice) {
      if (notations.size >= MOST_NOTATIONS_KEPT) notations.clear()
      notations.set(notation, (dice = parseDice(notation)))
    }
    spend(dice.count)
    return stream.roll(dice)
  }

  return {
    rand: (bound, name) => streamOf(name).below(boundFrom(bound, 'The bound of rand')),
    random: (name) => streamOf(name).fraction(),

    countedChance: (count) =>
      function chance(first, second, third) {
        const share = numberFrom(first, 'The probability for chance')
        const isOutOf = second !== undefined && typeof second !== 'string'
        const isHit = isOutOf ? isAmong(share, second, streamOf(third)) : isBelow(share, streamOf(second))
        if (share > 0) count.tries++
        if (isHit) count.hits++
        return isHit
      },

    normal(mean = 0, deviation = 1, name) {
      const centre = numberFrom(mean, 'The mean of normal')
      const spread = numberFrom(deviation, 'The standard deviation of normal')
      if (spread < 0)
        throw badArgument(`The standard deviation of normal cannot be negative, and is ${spread}.`)
      const stream = streamOf(name)
      // The Box-Muller transform. It always takes two draws, so that versions stay paired.
      const radius = Math.sqrt(-2 * log(1 - stream.fraction()))
      return centre + spread * radius * cos(2 * Math.PI * stream.fraction())
    },

    roll(first, second, third) {
      if (typeof first === 'string') return rollNotation(first, streamOf(second))
      const count = countFrom(first, 'The number of dice for roll')
      if (second === undefined)
        throw badArgument(
          'A roll needs a number of dice and their sides.',
          'Write roll(2, 6) or roll("2d6").',
        )
      if (count === 0) return 0
      const [sides, stream] = [boundFrom(second, 'The number of sides for roll'), streamOf(third)]
      spend(count)
      return stream.total(count, sides)
    },

    pick(from, name) {
      const list = listFrom(from, 'What pick takes from')
      if (list.length > 0) return streamOf(name).pick(list)
      const hint = 'Test list.length > 0 first.'
      throw new Fault({ code: 'empty-list', message: 'The script picks from an empty list.', hint })
    },

    weighted: (weights, name) => weightedIndex(listFrom(weights, 'The weights for weighted'), streamOf(name)),

    shuffle(what, name) {
      const list = listFrom(what, 'What shuffle takes')
      streamOf(name).shuffle(list)
      return list
    },
  }
}

function isBound(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LARGEST_RANDOM_BOUND
}

function boundFrom(value: unknown, what: string): number {
  if (isBound(value)) return value
  throw new Fault({
    code: 'bad-random-bound',
    message: `${what} must be a whole number from 1 to ${formatInteger(LARGEST_RANDOM_BOUND)}, not ${describe(value)}.`,
    hint: 'For a decimal from 0 up to x, write random() * x.',
  })
}

function isBelow(probability: number, stream: DrawSource): boolean {
  if (probability <= LARGEST_PROBABILITY) return stream.isBelow(probability, 1)
  throw badArgument(
    `The probability for chance runs from 0 to 1, and this one is ${probability}.`,
    `For ${probability}%, write chance(${probability}, 100). If bonuses add up past 1, write chance(min(p, 1)).`,
  )
}

/** Whole numbers draw as in the rules. With decimals that would round, and 2.5 in 100 would be 3 in 100. */
function isAmong(share: number, outOf: unknown, stream: DrawSource): boolean {
  if (Number.isInteger(share) && isBound(outOf)) return stream.isAmong(share, outOf)
  const whole = numberFrom(outOf, 'The n in chance(k, n)')
  if (whole > 0) return stream.isBelow(share, whole)
  throw badArgument(`The n in chance(k, n) must be more than 0, not ${whole}.`)
}

function weightedIndex(weights: unknown[], stream: DrawSource): number {
  let [total, areWhole] = [0, true]
  for (let at = 0; at < weights.length; at++) {
    const weight = numberFrom(weights[at], 'Each weight for weighted')
    if (weight < 0)
      throw badArgument(`A weight cannot be negative, and one is ${weight}.`, 'Write max(weight, 0).')
    areWhole &&= Number.isInteger(weight)
    total += weight
  }
  if (total === 0 || total === Infinity)
    throw badArgument(`The weights for weighted add up to ${total}, so none can be drawn.`)
  return stream.weighted(weights, total, areWhole && isBound(total))
}
