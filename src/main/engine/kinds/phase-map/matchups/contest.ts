import { EVEN, type Matchups } from '#shared/model/kinds/phase-map/matchups'
import type { PhaseMapSettings } from '#shared/model/kinds/phase-map/types'
import { aggregatesIn, fullScaleOf, type Reading } from '../../../formulas/formula'
import { ALPHA } from '../../../statistics/intervals'
import { asFirst, weighted, type PairingGrid } from './grid'

const WINNING = ['win', 'wins', 'won', 'winner', 'victory', 'beats']
const NOT_WINNING = 'draw draws drawn tie ties tied loss losses lose loses lost defeat defeats'.split(' ')
const SEATS = { first: ['1', 'first'], second: ['2', 'second'] }
/** A rate is of no contest if it moves this many times as far with the pair as with who has which. */
const LOPSIDED = 3

/** Whether a reading is the first parameter's rate of winning, as far as its formula and names tell. */
export function isFirstWins(
  { info, formula }: Reading,
  { param, by }: PhaseMapSettings,
): 'yes' | 'no' | 'perhaps' {
  const isRate = aggregatesIn(formula).every(({ statistic }) => statistic === 'rate')
  if (!isRate || fullScaleOf(formula) !== 2 * EVEN) return 'no'
  const words = [info.name, info.output ?? ''].flatMap(wordsOf)
  const hasAny = (some: string[]): boolean => some.some((word) => words.includes(word))
  const names = (knob: string): boolean => wordsOf(knob).every((word) => words.includes(word))
  const [first, second] =
    names(param) === names(by.param)
      ? [hasAny(SEATS.first), hasAny(SEATS.second)]
      : [names(param), names(by.param)]
  if (hasAny(NOT_WINNING) || (second && !first)) return 'no'
  return first && hasAny(WINNING) ? 'yes' : 'perhaps'
}

/**
 * Whether swapping the two options leaves the rate about as it was, although it differs from pair to pair.
 * So it is with two weapons of one hero, or with the rate of long games.
 */
export function ignoresSeats(grid: PairingGrid, { firstSeat }: Matchups): boolean {
  const pairs = grid.options.flatMap((a) => grid.options.slice(a).map((b) => [asFirst(a, b), asFirst(b, a)]))
  const swing = Math.max(...pairs.map((pair) => Math.abs(grid.valueOf(weighted(pair, [0.5, -0.5])))))
  const [mean, alpha] = [firstSeat.value!, ALPHA / pairs.length]
  return pairs.some(
    (pair) =>
      grid.exceeds(weighted(pair), mean + LOPSIDED * swing, alpha) ||
      grid.exceeds(weighted(pair, [-0.5, -0.5]), LOPSIDED * swing - mean, alpha),
  )
}

/** `p1Wins` is p, 1 and wins. */
function wordsOf(name: string): string[] {
  const words = name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu) ?? [name]
  return words.map((word) => word.toLowerCase())
}
