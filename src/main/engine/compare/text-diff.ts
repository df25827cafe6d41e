import { structuredPatch } from 'diff'
import type { DiffLine, FileDiff } from '#shared/model/compare/comparison'
import { withLineFeeds } from '#shared/model/line-ends'
import { count, cutShort } from '#shared/model/words'

const CONTEXT_LINES = 3
const MOST_EDITS = 4000
const MOST_LINES_SHOWN = 2000
const LONGEST_LINE_SHOWN = 2000

/** Undefined stands for a file that the version lacks, and null for one that is not text. */
export function diffFile(
  path: string,
  before: string | null | undefined,
  after: string | null | undefined,
): FileDiff {
  const status = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed'
  const file = { path, status, hunks: [] } as const satisfies FileDiff
  if (before === null || after === null) return { ...file, omission: 'This file is not text.' }
  const options = { context: CONTEXT_LINES, maxEditLength: status === 'changed' ? MOST_EDITS : Infinity }
  const patch = structuredPatch(
    path,
    path,
    evenLines(before),
    evenLines(after),
    undefined,
    undefined,
    options,
  )
  if (!patch) return { ...file, omission: 'Too much of this file changed to show it line by line.' }
  if (patch.hunks.length === 0) return { ...file, omission: 'Only its line endings or its encoding changed.' }

  let room = MOST_LINES_SHOWN
  const hunks = patch.hunks.flatMap(({ lines, oldStart, newStart }) => {
    const shown = numbered(lines.slice(0, Math.max(0, room)), oldStart, newStart)
    room -= lines.length
    return shown.length > 0 ? [shown] : []
  })
  return {
    ...file,
    hunks,
    ...(room < 0 && { omission: `The difference goes on for ${count(-room, 'more line')}.` }),
  }
}

function evenLines(text = ''): string {
  return text && `${withLineFeeds(text).replace(/\n$/, '')}\n`
}

function numbered(lines: string[], before: number, after: number): DiffLine[] {
  return lines.map((line) => ({
    text: cutShort(line.slice(1), LONGEST_LINE_SHOWN),
    ...(!line.startsWith('+') && { before: before++ }),
    ...(!line.startsWith('-') && { after: after++ }),
  }))
}
