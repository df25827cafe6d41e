import type { Change, ChangedValue } from '#shared/model/compare/change'
import type { Notation } from '#shared/model/game/inputs'
import { knobText } from '#shared/model/game/knobs'
import { formatQuantity } from '#shared/model/quantity'
import { formatInteger } from '#shared/model/words'

/** A longer value would drown the sentence that it is quoted in. */
const LONGEST_QUOTED = 32

/** "strike's damage went from 6 to 5" */
export function describeChange({ path, subject, before, after, notation }: Change): string {
  const [was, is] = [formatChanged(before, notation), formatChanged(after, notation)]
  const short = (value: ChangedValue, text: string): boolean =>
    text.length <= LONGEST_QUOTED && (Array.isArray(value) || typeof value !== 'object')
  const isOwnName = path === 'checks' || path.endsWith(`.${is}`)
  if (before === null) return `${subject} was added${short(after, is) && !isOwnName ? ` (${is})` : ''}`
  if (after === null) return `${subject} was removed`
  return short(before, was) && short(after, is)
    ? `${subject} went from ${was} to ${is}`
    : `${subject} changed`
}

export function formatChanged(value: ChangedValue, notation?: Notation): string {
  if (value === null) return 'none'
  if (typeof value === 'number')
    return notation?.percent ? knobText(value, notation) : formatQuantity({ value, unit: 'plain' })
  if (typeof value !== 'object') return value === '' ? 'empty' : String(value)
  if (Array.isArray(value)) {
    if (value.length === 0) return 'an empty list'
    return value.map((item) => nested(item, notation)).join(', ')
  }
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${formatChanged(item)}`)
    .join(', ')
}

function nested(item: ChangedValue, notation?: Notation): string {
  return Array.isArray(item)
    ? `[${item.map((each) => nested(each, notation)).join(', ')}]`
    : formatChanged(item, notation)
}

const LONGEST_SHOWN = 80
const LEAD_IN = 20

/** Both values as text. Long ones are cut down to the place where they begin to differ. */
export function contrast({ before, after, notation }: Change): [before: string, after: string] {
  const [was, is] = [Array.from(formatChanged(before, notation)), Array.from(formatChanged(after, notation))]
  const shared = was.findIndex((character, at) => character !== is[at])
  const long = Math.max(was.length, is.length) > LONGEST_SHOWN
  const start = long ? Math.max(0, (shared < 0 ? was.length : shared) - LEAD_IN) : 0
  const end = start + LONGEST_SHOWN
  const cut = (text: string[]): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, end).join('')}${text.length > end ? '…' : ''}`
  return [cut(was), cut(is)]
}

/** The first few changes as phrases, with the rest counted. */
export function summariseChanges(changes: readonly Change[], most: number): string[] {
  if (changes.length <= most) return changes.map(describeChange)
  const told = changes.slice(0, most - 1).map(describeChange)
  return [...told, `${formatInteger(changes.length - told.length)} more things changed`]
}
