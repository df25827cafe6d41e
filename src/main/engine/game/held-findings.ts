import type { Finding } from '#shared/model/finding'
import type { Inputs, Scalar } from '#shared/model/game/inputs'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'

/** A value past a parameter's bounds is played as asked, but may be a slip of the finger. */
export function heldFindings({ params }: Inputs, fixed: Readonly<Record<string, Scalar>>): Finding[] {
  return params.flatMap(({ name, percent, min = -Infinity, max = Infinity }): Finding[] => {
    const value = own(fixed, name)
    if (typeof value !== 'number' || (value >= min && value <= max)) return []
    const show = (number: number): string =>
      formatQuantity({ value: number, unit: percent ? 'fraction' : 'plain' })
    const bound = value < min ? `below its min of ${show(min)}` : `above its max of ${show(max)}`
    const message = `${name} is held at ${show(value)}, ${bound}.`
    return [{ code: 'held-out-of-range', severity: 'warning', message }]
  })
}
