import { magnitudeOf } from '#shared/model/decimal'
import { isWeighed, type Estimate } from '#shared/model/estimate'
import { isWhole, leastCovered, type OutcomeCoverage } from '#shared/model/game/exact'
import { formatQuantity } from '#shared/model/quantity'
import { formatInteger } from '#shared/model/words'

/** A chance from 0 to 1, as a percentage of a few digits. */
export function formatChance(value: number): string {
  return formatQuantity({ value, unit: 'fraction' }, { brief: true })
}

/** What the ranges of these estimates are called. */
export function intervalName(estimates: readonly (Estimate | undefined)[], plural = false): string {
  if (estimates.some((estimate) => estimate && isWeighed(estimate))) return 'bounds'
  return plural ? '95% intervals' : '95% interval'
}

/** What exact figures rest on, to stand where "over 1,000 seeds" would. */
export function exactBasis(coverage: readonly OutcomeCoverage[]): string {
  const { outcomes, covered, unweighed } = leastCovered(coverage)
  if (unweighed === 0) {
    if (coverage.every((each) => each.outcomes === 1)) return 'exact, since nothing is left to chance'
    return `exact, from ${coverage.length === 1 ? `all ${formatInteger(outcomes)} outcomes` : 'every outcome'} of the draws`
  }
  if (coverage.every(isWhole)) {
    // Rounded up to a power of ten.
    const power = Math.max(-99, magnitudeOf(unweighed) + 1)
    return `exact, but for outcomes that together happen less than once in 10^${-power} plays`
  }
  const worst = coverage.length > 1 ? ' where the budget goes least far' : ''
  return `from the likeliest outcomes only, which are ${formatChance(covered)} of plays${worst}`
}
