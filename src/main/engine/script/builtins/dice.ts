import { LARGEST_RANDOM_BOUND } from '../../rules/limits'
import { badArgument } from '../faults'
import { describe } from '../print'

/** Gives a whole number from 0 to `bound` - 1. */
interface Thrower {
  below(bound: number): number
}

/** Dice of one kind, such as the `4d6kh3` in `4d6kh3+2`. */
export interface Pool {
  sign: number
  count: number
  sides: number
  explodes: boolean
  keep?: { highest: boolean; count: number }
}

export interface Dice {
  notation: string
  pools: Pool[]
  bonus: number
  /** How many dice are thrown, before any explodes. */
  count: number
}

const TERM = /([+-]+)(?:(\d*)d(\d+|%)(!?)(?:k([hl]?)(\d*))?(!?)|(\d+))/y
const EXAMPLES = 'Write dice as in "d20", "2d6+3", "4d6kh3", "2d20kl1" or "3d6!".'

export function parseDice(notation: string): Dice {
  const text = `+${notation.trim().toLowerCase()}`.replace(/\s*([+-])\s*/g, '$1')
  const dice: Dice = { notation, pools: [], bonus: 0, count: 0 }
  for (TERM.lastIndex = 0; TERM.lastIndex < text.length;) {
    const term = TERM.exec(text)
    if (!term) throw badArgument(`${describe(notation)} is not dice notation.`, EXAMPLES)
    const [, signs = '', count, sides, early, end, kept, late, bonus] = term
    // A template such as `d20+${modifier}` gives two signs in a row.
    const sign = signs.split('-').length % 2 === 1 ? 1 : -1
    if (bonus) {
      dice.bonus += sign * Number(bonus)
      continue
    }
    const pool: Pool = {
      sign,
      count: Number(count || 1),
      sides: sides === '%' ? 100 : Number(sides),
      explodes: Boolean(early || late),
      keep: end === undefined ? undefined : { highest: end !== 'l', count: Number(kept || 1) },
    }
    checkPool(pool, notation)
    dice.pools.push(pool)
    dice.count += pool.count
  }
  return dice
}

function checkPool({ sides, explodes }: Pool, notation: string): void {
  if (sides < 1 || sides > LARGEST_RANDOM_BOUND)
    throw badArgument(`${describe(notation)} has a die with ${sides} sides.`, EXAMPLES)
  if (explodes && sides === 1) throw badArgument(`${describe(notation)} would explode for ever.`, EXAMPLES)
}

export function rollDice({ pools, bonus }: Dice, stream: Thrower): number {
  let total = bonus
  for (const pool of pools) total += pool.sign * rollPool(pool, stream)
  return total
}

function rollPool(pool: Pool, stream: Thrower): number {
  const { count, keep } = pool
  let total = 0
  if (!keep) {
    for (let die = 0; die < count; die++) total += rollDie(pool, stream)
    return total
  }
  const faces = new Float64Array(count)
  for (let die = 0; die < count; die++) faces[die] = rollDie(pool, stream)
  faces.sort()
  for (let at = 0; at < Math.min(keep.count, count); at++) total += faces[keep.highest ? count - 1 - at : at]!
  return total
}

function rollDie({ sides, explodes }: Pool, stream: Thrower): number {
  let total = 0
  let face: number
  do total += face = stream.below(sides) + 1
  while (explodes && face === sides)
  return total
}
