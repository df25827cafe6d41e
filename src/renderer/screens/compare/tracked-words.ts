import { diffArrays } from 'diff'

export interface TrackedPiece {
  text: string
  kind: 'same' | 'added' | 'removed'
}

/** Texts that differ in more words than this are easier to read one after the other. */
const MOST_WORD_EDITS = 40
/** How much of a long stretch is shown at each of its ends, in characters. */
const KEPT = { same: 70, added: 140, removed: 140 }

/** A word, a run of space, an operator such as `>=`, or any other sign. Chinese and Japanese go by character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}_$]+|\s+|[-+*/<>=!&|]+|[^]/gu

/** One text with the edit marked in it, as a word processor tracks changes. */
export function trackWords(before: string, after: string): TrackedPiece[] {
  const [was, is] = [before.match(WORD) ?? [], after.match(WORD) ?? []]
  const words = diffArrays(was, is, { maxEditLength: MOST_WORD_EDITS }) ?? [
    { value: was, removed: true, added: false },
    { value: is, removed: false, added: true },
  ]
  const pieces: TrackedPiece[] = []
  const open = { removed: '', added: '' }
  const close = (): void => {
    for (const kind of ['removed', 'added'] as const) if (open[kind]) pieces.push({ kind, text: open[kind] })
    open.removed = open.added = ''
  }
  for (const [at, { value: run, added, removed }] of words.entries()) {
    const value = run.join('')
    // A lone space between two changed words would chop a phrase into pieces.
    const isBridge = value === ' ' && at > 0 && at < words.length - 1
    if (!added && (removed || isBridge)) open.removed += value
    if (!removed && (added || isBridge)) open.added += value
    if (added || removed || isBridge) continue
    close()
    pieces.push({ kind: 'same', text: value })
  }
  close()
  return pieces.map(shortened)
}

function shortened({ kind, text }: TrackedPiece): TrackedPiece {
  const [letters, kept] = [Array.from(text), KEPT[kind]]
  if (letters.length <= 3 * kept) return { kind, text }
  return { kind, text: `${letters.slice(0, kept).join('')} … ${letters.slice(-kept).join('')}` }
}
