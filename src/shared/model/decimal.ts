/** Arithmetic on numbers as people write them, where three steps of 0.1 make 0.3 and no more. */

/** Digits after the point in the number's shortest spelling. */
export function placesOf(value: number): number {
  const [digits, exponent] = value.toExponential().split('e')
  return Math.max(0, (digits!.split('.')[1]?.length ?? 0) - Number(exponent))
}

/** `value` × 10^`exponent`, by moving the point. Engines differ on `10 ** n`, and a product adds noise. */
export function movePoint(value: number, exponent: number): number {
  const [digits, own] = value.toExponential().split('e')
  return Number(`${digits!}e${Number(own) + exponent}`)
}

/** The power of ten of the leading digit: 2 for 345, and -2 for 0.03. */
export function magnitudeOf(value: number): number {
  return Number(value.toExponential().split('e')[1])
}

export function addSteps(from: number, step: number, count: number): number {
  if (Number.isInteger(from) && Number.isInteger(step)) return from + count * step
  const places = Math.max(placesOf(from), placesOf(step))
  return movePoint(movePoint(from, places) + count * movePoint(step, places), -places)
}

/** How many steps lead from one number to the other. It is whole if they land on it. */
export function stepsBetween(from: number, to: number, step: number): number {
  const places = Math.max(placesOf(from), placesOf(to), placesOf(step))
  return (movePoint(to, places) - movePoint(from, places)) / movePoint(step, places)
}

/** The first of … 0.2, 0.5, 1, 2, 5, 10 … that is at least `least`, which must be positive. */
export function roundStep(least: number): number {
  return [1, 2, 5, 10].map((digit) => movePoint(digit, magnitudeOf(least))).find((step) => step >= least)!
}

/** The greatest that divides two whole numbers. */
export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b)
}

const WRITTEN_NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%)?$/i

/** `1.15`, `5e9` or `25%`, as a flag or a field gives it. Undefined for any other text. */
export function parseDecimal(text: string): number | undefined {
  const [, digits, percent] = WRITTEN_NUMBER.exec(text.trim()) ?? []
  const value = Number(digits)
  return Number.isFinite(value) ? movePoint(value, percent ? -2 : 0) : undefined
}
