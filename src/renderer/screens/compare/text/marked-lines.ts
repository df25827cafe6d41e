import { diffWordsWithSpace } from 'diff'
import type { DiffLine } from '#shared/model/compare/comparison'
import { spansOf } from '#shared/presentation/compare/spans'

export interface MarkedLine extends DiffLine {
  kind: 'same' | 'added' | 'removed'
  parts: { text: string; marked: boolean }[]
}

/** Lines that differ in more words than this are simply different lines. */
const MOST_WORD_EDITS = 12

/** Where lines are replaced one for one, marks the words that differ. */
export function markLines(hunk: readonly DiffLine[]): MarkedLine[] {
  const lines = hunk.map((line): MarkedLine => ({
    ...line,
    kind: line.before === undefined ? 'added' : line.after === undefined ? 'removed' : 'same',
    parts: [{ text: line.text, marked: false }],
  }))
  for (const { first, last } of spansOf(lines.length, (at) => lines[at]!.kind !== 'same')) {
    const ofKind = (kind: MarkedLine['kind']): MarkedLine[] =>
      lines.slice(first, last + 1).filter((line) => line.kind === kind)
    const [removed, added] = [ofKind('removed'), ofKind('added')]
    if (removed.length === added.length) removed.forEach((line, at) => markWords(line, added[at]!))
  }
  return lines
}

function markWords(before: MarkedLine, after: MarkedLine): void {
  const words = diffWordsWithSpace(before.text, after.text, { maxEditLength: MOST_WORD_EDITS })
  if (!words) return
  before.parts = words
    .filter(({ added }) => !added)
    .map(({ value, removed }) => ({ text: value, marked: removed }))
  after.parts = words
    .filter(({ removed }) => !removed)
    .map(({ value, added }) => ({ text: value, marked: added }))
}
