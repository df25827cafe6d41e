import type { Change, ChangedValue } from '#shared/model/compare/change'
import type { Notation } from '#shared/model/game/inputs'
import { knobText } from '#shared/model/game/knobs'
import { quoted } from '#shared/model/kinds/story/notation'
import { formatQuantity } from '#shared/model/quantity'
import { formatInteger } from '#shared/model/words'

/** A longer value would drown the sentence that it is quoted in. */
const LONGEST_QUOTED = 32

/** "strike's damage went from 6 to 5" */
export function describeChange(change: Change): string {
  const { path, subject, before, after, notation, form } = change
  const [was, is] = [formatChanged(before, notation), formatChanged(after, notation)]
  if (form === 'renamed') return `${subject} was renamed to ${quoted(is)}`
  if (form === 'moved') return `${subject} was moved`
  if (form === 'whole') return `${subject} was ${before === null ? 'added' : 'removed'}`
  if (form === 'text') return describeRewriting(change)
  const short = (value: ChangedValue, text: string): boolean =>
    text.length <= LONGEST_QUOTED && (Array.isArray(value) || typeof value !== 'object')
  const isOwnName = path === 'checks' || path.endsWith(`.${is}`)
  if (before === null) return `${subject} was added${short(after, is) && !isOwnName ? ` (${is})` : ''}`
  if (after === null) return `${subject} was removed`
  return short(before, was) && short(after, is)
    ? `${subject} went from ${was} to ${is}`
    : `${subject} changed`
}

/** Quotes the whole texts if they are short, or else the words that differ. */
function describeRewriting({ subject, before, after }: Change): string {
  const isShort = (text: string): boolean => text.length <= LONGEST_QUOTED
  const [was, is] = [evenLines(formatChanged(before)), evenLines(formatChanged(after))]
  if (before === null) return `${subject} was added${isShort(is) ? ` (${quoted(is)})` : ''}`
  if (after === null) return `${subject} was removed${isShort(was) ? ` (${quoted(was)})` : ''}`
  const shown = [[was, is], differingWords(was, is)].find((texts) => texts.every(isShort))
  return shown ? `${subject} went from ${quoted(shown[0]!)} to ${quoted(shown[1]!)}` : `${subject} changed`
}

/** From the first word that differs to the last, with one word before them. */
function differingWords(before: string, after: string): string[] {
  const sides = [before.split(' '), after.split(' ')] as const
  const shortest = Math.min(sides[0].length, sides[1].length)
  let [head, tail] = [0, 0]
  while (head < shortest && sides[0][head] === sides[1][head]) head++
  while (head + tail < shortest && sides[0].at(-1 - tail) === sides[1].at(-1 - tail)) tail++
  const start = Math.max(0, head - 1)
  return sides.map(
    (words) =>
      `${start > 0 ? '…' : ''}${words.slice(start, words.length - tail).join(' ')}${tail > 0 ? '…' : ''}`,
  )
}

function evenLines(text: string): string {
  return text.replaceAll('\n', ' ')
}

/** Names a change beside its two values. Of a move, those are the same. */
export function headingOf({ subject, form }: Change): string {
  return form === 'moved' ? `${subject} (moved)` : subject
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
  const lettersOf = (value: ChangedValue): string[] => Array.from(evenLines(formatChanged(value, notation)))
  const [was, is] = [lettersOf(before), lettersOf(after)]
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
