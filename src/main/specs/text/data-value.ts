import type { Value } from '#shared/model/game/inputs'
import { ProblemError } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import { isMapping } from '../validation/scalars'
import type { DocumentPath, SpecDocument } from './document'
import { parseNumber } from './written-numbers'

/** A list or a record as a script sees it. Text in quotes stays text, unless it is a percentage, which JSON must quote. */
export function dataAt(document: SpecDocument, path: DocumentPath): Value {
  const value = document.valueAt(path)
  if (Array.isArray(value)) return value.map((_, at) => dataAt(document, [...path, at]))
  if (isMapping(value)) {
    refuseDecimalComma(document, path)
    return recordOf(document.keysOf(path), (key) => [key, dataAt(document, [...path, key])])
  }
  if (typeof value === 'string') {
    const number = parseNumber(value)
    return number && (number.percent || !isQuotedAt(document, path)) ? number.value : value
  }
  if (typeof value !== 'number' || Number.isFinite(value)) return value as Value
  const message = `${document.sourceOf(path).text} is not a number that a script can be given.`
  throw new ProblemError({ code: 'bad-value', message, ...document.placeOf(path) })
}

export function isQuotedAt(document: SpecDocument, path: DocumentPath): boolean {
  return /["']/.test(document.text.charAt(document.spanOf(path)[0]))
}

/** YAML takes { crit: 1,5 } for a crit of 1 and a key "5" without a value. */
export function refuseDecimalComma(document: SpecDocument, path: DocumentPath): void {
  for (const key of document.keysOf(path)) {
    if (!/^\d+%?$/.test(key) || document.valueAt([...path, key]) !== null) continue
    const start = document.offsetOfKey([...path, key])
    if (!/\d,/.test(document.text.slice(start - 2, start))) continue
    throw new ProblemError({
      code: 'ambiguous-number',
      message: 'Between braces, this comma ends the number before it.',
      hint: 'Write decimals with a point, as in 1.5.',
      ...document.placeOfKey([...path, key]),
    })
  }
}
