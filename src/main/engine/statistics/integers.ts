import { compareTo } from '#shared/model/estimate'

/** Division that rounds down, as everywhere in Playgauge. BigInt's own rounds towards zero. */
export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor
  return dividend % divisor !== 0n && dividend < 0n !== divisor < 0n ? quotient - 1n : quotient
}

export function permilleOf(part: number, whole: number): number {
  return Math.floor((1000 * part) / whole)
}

/** As Math.floor, but 7.999999999999999 is 8, short of which only binary noise left it. */
export function roundDown(value: number): number {
  return compareTo(value, Math.round(value)) === 0 ? Math.round(value) + 0 : Math.floor(value)
}

export function roundUp(value: number): number {
  return 0 - roundDown(-value)
}
