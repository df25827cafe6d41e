import { magnitudeOf } from '#shared/model/decimal'

/** Products and sums of chances are off by less than this share. */
export const CHANCE_NOISE = 1e-13
const SHORT_DIGITS = 10

/** Neumaier's sum, whose error does not grow with the number of terms. */
export class Sum {
  private total = 0
  private lost = 0

  add(term: number): this {
    const { total } = this
    const next = (this.total = total + term)
    this.lost += Math.abs(total) >= Math.abs(term) ? total - next + term : term - next + total
    return this
  }

  get value(): number {
    return this.total + this.lost
  }
}

export function sumOf(terms: Iterable<number>): number {
  const sum = new Sum()
  for (const term of terms) sum.add(term)
  return sum.value
}

/** 0.5 for 0.49999999999999994, which only rounding kept from it. A third stays as it is. */
export function tidy(value: number): number {
  if (Number.isInteger(value)) return value + 0
  const short = Number(value.toPrecision(SHORT_DIGITS))
  return Math.abs(short - value) <= CHANCE_NOISE * Math.abs(value) ? short : value
}

/** The same for a figure that is left when terms of this `size` cancel, and so carries their rounding. */
export function tidyBeside(value: number, size: number): number {
  if (Math.abs(value) <= CHANCE_NOISE * size) return 0
  if (size <= Math.abs(value) || !Number.isFinite(value)) return tidy(value)
  const short = Number(value.toPrecision(Math.max(1, SHORT_DIGITS - magnitudeOf(size) + magnitudeOf(value))))
  return Math.abs(short - value) <= CHANCE_NOISE * size && !Number.isInteger(value) ? short : value
}

/**
 * The share that `part` has of itself, `rest` and `unknown` together, out of `whole`.
 * It is never all if there is any rest, however small.
 */
export function shareOf(part: number, rest: number, unknown = 0, whole = 1): number {
  const share = tidy((whole * part) / (part + rest + unknown))
  return rest > 0 ? Math.min(share, whole * (1 - CHANCE_NOISE)) : share
}
