import { HOLE, splitMarkup, type Stretch } from './library/markup'
import type { Code, Line, StatementOf } from './syntax/tree'
import { isCode } from './syntax/walk'

export interface FilledStretch {
  role: Stretch['role']
  parts: (string | Code)[]
}

/** A line cut at its markers. `isSound` is false if they are miswritten, and so are shown as prose. */
export function stretchesOf({ parts }: Line): { stretches: FilledStretch[]; isSound: boolean } {
  const template = parts.map((part) => (isCode(part) ? HOLE : part)).join('')
  const text = template.replace(/^[^\S\n]+|(?<![^\S\n])[^\S\n]+$/g, '')
  const split = splitMarkup(text)
  const codes = parts.filter(isCode).values()
  const stretches = (split ?? [{ role: 'prose', text }]).map(({ role, text }) => ({
    role,
    parts: text
      .split(/(\n)/)
      .flatMap((part): string | Code | [] => (part === HOLE ? codes.next().value! : part || [])),
  }))
  return { stretches, isSound: split !== undefined }
}

export function writtenOf(parts: readonly (string | Code)[]): string {
  return parts.map((part) => (isCode(part) ? `{${part.written}}` : part)).join('')
}

/** What the player reads, with its expressions as they are written. */
export function wordingOf(line: Line): string {
  return writtenOf(
    stretchesOf(line).stretches.flatMap(({ role, parts }) => (role === 'hidden' ? [] : parts)),
  ).trim()
}

export function assignmentText({ variable, sign, written }: StatementOf<'set'>): string {
  return `${variable.name} ${sign} ${written}`
}
