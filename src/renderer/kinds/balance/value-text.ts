import { isScalar, type Value } from '#shared/model/game/inputs'
import type { Cell } from '#shared/presentation/data-table'
import { formatAmount } from '#shared/presentation/kinds/balance/output-charts'

/** `jab, jab, guard` for a list and `jab: 2, guard: 1` for a record. Those inside another are in brackets. */
export function valueText(value: Value): string {
  if (value === null) return '–'
  if (typeof value === 'number') return formatAmount(value)
  if (isScalar(value)) return String(value)
  const items = Array.isArray(value)
    ? value.map(innerText)
    : Object.entries(value).map(([key, item]) => `${key}: ${innerText(item)}`)
  return items.length > 0 ? items.join(', ') : 'empty'
}

function innerText(item: Value): string {
  if (item === null || isScalar(item)) return valueText(item)
  return Array.isArray(item) ? `[${valueText(item)}]` : `{${valueText(item)}}`
}

/** A number sorts as one, and a missing value as none. */
export function valueCell(value: Value): Cell {
  if (value === null) return null
  return typeof value === 'number' ? { value, text: valueText(value) } : valueText(value)
}
