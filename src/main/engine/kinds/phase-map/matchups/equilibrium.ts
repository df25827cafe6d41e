import { solve } from 'yalps'

/** What each option gains against each other, from -1 to 1. One's gain is the other's loss. */
export type Payoffs = readonly (readonly number[])[]

/** Makes every payoff positive, which changes no equilibrium and lets the simplex method start from zero. */
const SHIFT = 2
const PRECISION = 1e-12
/** Less than this is rounding. */
const NOTHING = 1e-9
/** Enough to choose between equilibria, and too little to choose anything else. */
const FAVOUR = 1e-8

/** A mix against which no option gains. If there are several, it is one with as much of `favourite` as any. */
export function someEquilibrium(payoffs: Payoffs, favourite?: number): number[] {
  const variables = payoffs.map((_, column): [number, [number | 'total', number][]] => [
    column,
    [
      ['total', column === favourite ? 1 + FAVOUR : 1],
      ...payoffs.map((gains, row): [number, number] => [row, gains[column]! + SHIFT]),
    ],
  ])
  const { status, variables: weights } = solve<number, number | 'total'>(
    { objective: 'total', constraints: payoffs.map((_, row) => [row, { max: 1 }] as const), variables },
    { precision: PRECISION, includeZeroVariables: true, maxPivots: 1000 * payoffs.length },
  )
  if (status !== 'optimal') throw new Error(`The search for an equilibrium ended as ${status}.`)
  const kept = weights.map(([, weight]) => (weight > NOTHING ? weight : 0))
  const total = sumOf(kept)
  return kept.map((weight) => weight / total)
}

/** The only equilibrium or, where options tie, the one that is most in favour of each. */
export function extremeEquilibria(payoffs: Payoffs): number[][] {
  const mix = someEquilibrium(payoffs)
  // An option that loses to one equilibrium is in none.
  const tied = [...payoffs.keys()].filter((option) => gainAgainst(payoffs[option]!, mix) > -NOTHING)
  return tied.every((option) => mix[option]! > 0) ? [mix] : tied.map((each) => someEquilibrium(payoffs, each))
}

/** A blend of equilibria is one too, and leaves out no option that has a place in any of them. */
export function blendOf(mixes: readonly number[][]): number[] {
  return mixes[0]!.map((_, option) => sumOf(mixes.map((mix) => mix[option]!)) / mixes.length)
}

function gainAgainst(gains: readonly number[], mix: readonly number[]): number {
  return sumOf(gains.map((gain, opponent) => gain * mix[opponent]!))
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0)
}
