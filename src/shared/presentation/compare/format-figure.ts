import type { Figure } from '#shared/model/figure'
import { formatOdds, roundOddsDown } from '#shared/model/kinds/story/notation'
import { formatQuantity, type Quantity } from '#shared/model/quantity'

/** Only a reading's range is an interval that its digits depend on. Every other figure is exact as it stands. */
function quantityOf({ value, unit, range, plays }: Figure): Quantity {
  return plays === undefined ? { value, unit } : { value, unit, plays, ...range }
}

export function figureText(figure: Figure): string {
  return figure.unit === 'ppm' && figure.value !== null
    ? formatOdds(figure.value)
    : formatQuantity(quantityOf(figure))
}

/** Empty if it has none. */
export function rangeText(figure: Figure): string {
  const { range, plays } = figure
  if (!range || range.low === range.high) return ''
  if (plays !== undefined) return formatQuantity(quantityOf(figure), { show: 'interval' })
  return [range.low, range.high].map((value) => figureText({ ...figure, value })).join(' to ')
}

/** Two values of one figure, with more digits if fewer would not tell them apart. */
export function contrastFigures(before: Figure, after: Figure): [string, string] {
  const apartFrom = [(before.value! + after.value!) / 2]
  const isHidden = before.value !== after.value && figureText(before) === figureText(after)
  const show = (figure: Figure): string =>
    isHidden ? formatQuantity(quantityOf(figure), { apartFrom }) : figureText(figure)
  return [show(before), show(after)]
}

/** "+2.5 pts", in no more digits than the two figures have. */
export function changeText(before: Figure, after: Figure): string {
  const { unit } = after
  const value = after.value! - before.value!
  if (unit === 'ppm') return formatQuantity({ value: roundOddsDown(value), unit }, { change: 'signed' })
  const ranges = [after, before].flatMap(({ plays, range }) => (plays === undefined ? [] : (range ?? [])))
  const { low = 0, high = 0 } = ranges.find((range) => range.low < range.high) ?? {}
  return formatQuantity({ value, unit, low, high }, { change: 'signed' })
}

/** "from 15.8% to 12.1%", with more digits if fewer would not tell the two apart. */
export function formatOddsShift(beforePpm: number, afterPpm: number): string {
  const isHidden = formatOdds(beforePpm) === formatOdds(afterPpm)
  const show = (value: number): string =>
    isHidden ? formatQuantity({ value, unit: 'ppm' }) : formatOdds(value)
  return `from ${show(beforePpm)} to ${show(afterPpm)}`
}
