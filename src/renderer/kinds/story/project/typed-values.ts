import type { PossibleValues, ProjectValue } from '#shared/model/kinds/story/project'
import { sameJson } from '#shared/model/records'

const RANGE = /^\s*(-?\d+)\s+to\s+(-?\d+)\s*$/
const ITEM = /\s*("(?:[^"\\]|\\["\\])*"|[^,"]*[^,"\s])\s*(?:,|$)/gy

/** "0 to 5", or a list with commas. A text is in quotes only if it would otherwise be read as something else. */
export function typeValues(values: PossibleValues): string {
  if (!Array.isArray(values)) return `${values.from} to ${values.to}`
  const isPlain = (value: ProjectValue): boolean => sameJson(readValues(String(value)), [value])
  return values.map((value) => (isPlain(value) ? value : JSON.stringify(value))).join(', ')
}

/** Undefined if it is neither a list nor a range. */
export function readValues(typed: string): PossibleValues | undefined {
  const range = RANGE.exec(typed)
  if (range) {
    const [from, to] = [Number(range[1]), Number(range[2])]
    return from <= to && [from, to].every(Number.isSafeInteger) ? { from, to } : undefined
  }
  const items = [...typed.matchAll(ITEM)]
  const isWhole =
    items
      .map(([whole]) => whole)
      .join('')
      .trim() === typed.trim()
  return isWhole && items.length > 0 ? items.map(([, item]) => valueOf(item!)) : undefined
}

function valueOf(item: string): ProjectValue {
  if (item.startsWith('"')) return item.slice(1, -1).replace(/\\(.)/g, '$1')
  if (item === 'true' || item === 'false') return item === 'true'
  return /^-?\d+(\.\d+)?$/.test(item) ? Number(item) : item
}
