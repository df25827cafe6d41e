import type { ProblemList } from '../../validation/problem-list'
import type { Line } from '../syntax/tree'
import { isCode } from '../syntax/walk'
import { compileError } from './errors'

/** The tags by which lines are translated and voiced. A shadow line borrows those of its source. */
export function checkLineIds(lines: readonly Line[], problems: ProblemList): void {
  const sources = new Map<string, Line>()
  for (const line of lines) {
    const id = idOf(line, /^line:(.*)/)
    if (id === undefined) continue
    const first = sources.get(id)?.site
    if (first)
      problems.add(
        compileError(line.site, `Line ${first.line} of ${first.file} has the tag #line:${id} too.`),
      )
    else sources.set(id, line)
  }
  for (const line of lines) {
    const id = idOf(line, /^shadow:(.*)/)
    const fault = id !== undefined && faultOfShadow(line, sources.get(id), id)
    if (fault) problems.add(compileError(line.site, fault))
  }
}

function idOf({ tags }: Line, pattern: RegExp): string | undefined {
  return tags.flatMap((tag) => pattern.exec(tag)?.[1] ?? [])[0]
}

function faultOfShadow(shadow: Line, source: Line | undefined, id: string): string | undefined {
  if (!source) return `No line has the tag #line:${id}, which this one shadows.`
  if ([...source.parts, ...shadow.parts].some(isCode))
    return 'A shadow line and its source may have no expressions.'
  const [own, original] = [shadow, source].map(({ parts }) => (parts[0] as string).trim())
  return own === original ? undefined : `A shadow line must read the same as its source, #line:${id}.`
}
