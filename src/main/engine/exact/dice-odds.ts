import type { Dice, Pool } from '../script/builtins/dice'
import { listedOdds, type DrawOdds } from './draw-odds'

/** An exploding roll lists the totals down to this chance. */
const RAREST_TOTAL = 1e-30
/** Each of its dice is followed further, so that those totals are right to the last digit. */
const RAREST_EXPLOSION = 1e-46
/** What a listed total costs, to keep and to rank. */
const STEPS_A_TOTAL = 50

/** The chance of each whole number from `first` on. */
interface Totals {
  first: number
  chances: Float64Array
  /** No less than the chance of any other. */
  unlisted: number
}

/** Is told of work before it is done, and throws if there is no budget for it. */
type Spend = (steps: number) => void

/** The true distribution of a roll's total. */
export function diceOdds({ pools, bonus }: Pick<Dice, 'pools' | 'bonus'>, spend: Spend): DrawOdds {
  const { first, chances, unlisted } = pools.reduce(
    (sum, pool) => added(sum, signed(poolTotals(pool, spend), pool.sign), spend),
    always(bonus),
  )
  spend(STEPS_A_TOTAL * chances.length)
  if (unlisted === 0) return listedOdds(chances, first)
  const rare = chances.reduce((sum, chance) => (chance < RAREST_TOTAL ? sum + chance : sum), 0)
  const common = chances.map((chance) => (chance < RAREST_TOTAL ? 0 : chance))
  return listedOdds(common, first, unlisted + rare)
}

function always(total: number): Totals {
  return { first: total, chances: Float64Array.of(1), unlisted: 0 }
}

function poolTotals(pool: Pool, spend: Spend): Totals {
  const { count, keep } = pool
  if (count === 0 || keep?.count === 0) return always(0)
  const die = dieTotals(pool, spend)
  if (keep && keep.count < count) {
    // The lowest of some dice are the highest of their negatives.
    const sign = keep.highest ? 1 : -1
    return signed(highestTotals(signed(die, sign), count, keep.count, spend), sign)
  }
  let sum = die
  for (let thrown = 1; thrown < count; thrown++) sum = added(sum, die, spend)
  return sum
}

function dieTotals({ sides, explodes }: Pool, spend: Spend): Totals {
  const faceChances = [1 / sides]
  while (explodes && faceChances.at(-1)! > RAREST_EXPLOSION) faceChances.push(faceChances.at(-1)! / sides)
  spend(STEPS_A_TOTAL * sides * faceChances.length)
  const chances = new Float64Array(sides * faceChances.length)
  // An exploding die never rests on its highest face.
  const faces = explodes ? sides - 1 : sides
  faceChances.forEach((chance, bursts) => chances.fill(chance, bursts * sides, bursts * sides + faces))
  return { first: 1, chances, unlisted: explodes ? faceChances.at(-1)! : 0 }
}

function signed(totals: Totals, sign: number): Totals {
  const { first, chances, unlisted } = totals
  return sign > 0
    ? totals
    : { first: 1 - first - chances.length, chances: chances.slice().reverse(), unlisted }
}

function added(a: Totals, b: Totals, spend: Spend): Totals {
  spend(a.chances.length * b.chances.length)
  const chances = new Float64Array(a.chances.length + b.chances.length - 1)
  b.chances.forEach((chance, offset) => addScaled(chances, offset, a.chances, chance))
  return { first: a.first + b.first, chances, unlisted: a.unlisted + b.unlisted }
}

function addScaled(to: Float64Array, offset: number, chances: Float64Array, factor: number): void {
  for (let at = 0; at < chances.length; at++) to[offset + at]! += factor * chances[at]!
}

/**
 * The total of the highest `kept` of `count` dice. It goes down the faces, and at each asks how many of the
 * dice that are not higher show it. A way is finished once `kept` dice are placed.
 */
function highestTotals(die: Totals, count: number, kept: number, spend: Spend): Totals {
  const top = die.chances.length - 1
  const length = kept * top + 1
  spend(((top + 1) * (count * count + (kept * kept * length) / 3)) / 2 + STEPS_A_TOTAL * length)
  let soFar = 0
  const atMost = die.chances.map((chance) => (soFar += chance))
  const finished = new Float64Array(length)
  const noWays = (): Float64Array[] => Array.from({ length: kept }, (_, at) => new Float64Array(at * top + 1))
  /** By the number of dice placed, the chance of each total of theirs. */
  let ways = noWays()
  ways[0]![0] = 1
  for (let face = top; face >= 0; face--) {
    if (die.chances[face] === 0) continue
    const [shows, isLower] = [die.chances[face]! / atMost[face]!, (atMost[face - 1] ?? 0) / atMost[face]!]
    const next = noWays()
    forEachBinomial(count, shows, isLower, (dice, showing) => {
      const placed = count - dice
      if (placed >= kept) return
      const wanted = kept - placed
      for (let more = 0; more < wanted; more++)
        addScaled(next[placed + more]!, more * face, ways[placed]!, showing[more]!)
      const enough = showing.subarray(wanted).reduce((sum, chance) => sum + chance, 0)
      addScaled(finished, wanted * face, ways[placed]!, enough)
    })
    ways = next
  }
  return { first: kept * die.first, chances: finished, unlisted: count * die.unlisted }
}

/** For 1 to `most` tries, the chance of each number of hits, by Pascal's triangle. */
function forEachBinomial(
  most: number,
  hit: number,
  miss: number,
  visit: (tries: number, chances: Float64Array) => void,
): void {
  const chances = new Float64Array(most + 1)
  chances[0] = 1
  for (let tries = 1; tries <= most; tries++) {
    for (let hits = tries; hits > 0; hits--) chances[hits] = chances[hits]! * miss + chances[hits - 1]! * hit
    chances[0] *= miss
    visit(tries, chances)
  }
}
