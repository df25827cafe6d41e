import { isScalar, type Scalar, type Value } from '#shared/balance/inputs'

/** `jab, jab, guard` for a list and `jab: 2, guard: 1` for a record. Those inside another are in brackets. */
export function valueText(value: Value, scalarText: (scalar: Scalar) => string = String): string {
  if (value === null) return '–'
  if (isScalar(value)) return scalarText(value)
  const inner = (item: Value): string => {
    const text = valueText(item, scalarText)
    return item === null || isScalar(item) ? text : Array.isArray(item) ? `[${text}]` : `{${text}}`
  }
  const items = Array.isArray(value)
    ? value.map(inner)
    : Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`)
  return items.length > 0 ? items.join(', ') : 'empty'
}
