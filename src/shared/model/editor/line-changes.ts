import { diffArrays } from 'diff'

/** Texts that differ in more lines than this count as rewritten whole: the search takes its square in time. */
const MOST_CHANGED_LINES = 2000

/** The lines of the original from `from` up to `to` become `lines`. */
interface Hunk {
  from: number
  to: number
  lines: string[]
}

/** Both sets of changes to `original`, or else the line of it that they change in different ways. */
export function mergeTexts(
  original: string,
  mine: string,
  theirs: string,
): { text: string } | { clashAt: number } {
  const lines = original.split('\n')
  const hunks = [mine, theirs]
    .flatMap((text) => hunksBetween(lines, text.split('\n')))
    .sort((a, b) => a.from - b.from || a.to - b.to)
  const pieces: string[][] = []
  let last: Hunk | undefined
  for (const hunk of hunks) {
    if (last && coversSameLines(last, hunk) && last.lines.join('\n') === hunk.lines.join('\n')) continue
    if (last && (hunk.from < last.to || coversSameLines(last, hunk))) return { clashAt: hunk.from + 1 }
    pieces.push(lines.slice(last?.to ?? 0, hunk.from), hunk.lines)
    last = hunk
  }
  return { text: [...pieces, lines.slice(last?.to ?? 0)].flat().join('\n') }
}

/** Tells where a line of `before` stands in `after`. One that was rewritten leads to what took its place. */
export function lineFollower(before: string, after: string): (line: number) => number {
  const hunks = hunksBetween(before.split('\n'), after.split('\n'))
  return (line) => {
    const start = hunks.find(({ from, to }) => from < line && line <= to)?.from ?? line - 1
    const above = hunks.filter(({ to }) => to <= start)
    return above.reduce((at, { from, to, lines }) => at + lines.length - (to - from), start + 1)
  }
}

function coversSameLines(a: Hunk, b: Hunk): boolean {
  return a.from === b.from && a.to === b.to
}

function hunksBetween(before: string[], after: string[]): Hunk[] {
  const changes = diffArrays(before, after, { maxEditLength: MOST_CHANGED_LINES })
  if (!changes) return [{ from: 0, to: before.length, lines: after }]
  const hunks: Hunk[] = []
  let at = 0
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      if (hunks.at(-1)?.to !== at) hunks.push({ from: at, to: at, lines: [] })
      const hunk = hunks.at(-1)!
      if (added) hunk.lines = value
      else hunk.to += value.length
    }
    if (!added) at += value.length
  }
  return hunks
}
