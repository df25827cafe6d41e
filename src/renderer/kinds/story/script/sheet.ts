import type { ScriptFile, ScriptRow } from '#shared/api/library'
import { entryOf, groupsOf } from '#shared/model/collections'
import type { ProsePiece } from '#shared/model/kinds/story/lines'

/** A file as the Script tab shows it, with each piece of prose on the rows that it is written in. */
export interface ScriptSheet extends ScriptFile {
  rows: SheetRow[]
  /** It lists the pieces of a file that has no lines to show, such as compiled Ink. */
  isListing: boolean
}

export interface SheetRow extends ScriptRow {
  spans: ScriptSpan[]
}

/** Where a piece stands in a row's text. The two ends are equal if its words were not found as they are shown. */
export interface ScriptSpan {
  piece: ProsePiece
  from: number
  to: number
}

/** How far below its line a piece's words are looked for. In YAML, that line is where its node or choice begins. */
const MOST_ROWS_BELOW = 60
const TAB = 4

export function sheetsOf(files: readonly ScriptFile[], pieces: readonly ProsePiece[]): ScriptSheet[] {
  const byFile = new Map(groupsOf(pieces, ({ file }) => file).map((group) => [group[0].file, group]))
  return files.map((file) => {
    const own = byFile.get(file.path) ?? []
    const hasNoLines = own.every(({ line }) => line === undefined) || file.rows.length === 1
    return own.length > 1 && hasNoLines ? listing(file.path, own) : annotated(file, own)
  })
}

function listing(path: string, pieces: ProsePiece[]): ScriptSheet {
  const rows = groupsOf(pieces, ({ node }) => node).flatMap((group): SheetRow[] => [
    { text: `=== ${group[0].node ?? path} ===`, node: group[0].node, isHeading: true, spans: [] },
    ...group.map((piece) => {
      const bullet = piece.isChoice ? '* ' : ''
      const text = bullet + piece.text.replace(/\s+/g, ' ')
      return { text, node: piece.node, spans: [{ piece, from: bullet.length, to: text.length }] }
    }),
    { text: '', spans: [] },
  ])
  return { path, notation: 'ink', rows, isListing: true }
}

function annotated(file: ScriptFile, pieces: ProsePiece[]): ScriptSheet {
  const rows = file.rows.map((row): SheetRow => ({ ...row, text: withSpacedIndent(row.text), spans: [] }))
  const byLine = new Map<number | undefined, number[]>()
  rows.forEach(({ line, isHeading }, at) => isHeading || entryOf(byLine, line, () => []).push(at))
  const homeOf = ({ line = 1, node, text }: ProsePiece): number => {
    // In published Twine, several passages may share a line of the file.
    const sharing = byLine.get(line) ?? [0]
    const holding = sharing.filter((at) => rows[at]!.text.includes(text))
    const isInNode = (at: number): boolean => rows[at]!.node === node
    return holding.find(isInNode) ?? sharing.find(isInNode) ?? holding[0] ?? sharing[0]!
  }
  const homes = new Map<number, ProsePiece[]>()
  for (const piece of pieces) entryOf(homes, homeOf(piece), () => []).push(piece)
  const starts = [...homes.keys()].sort((a, b) => a - b)
  starts.forEach((start, at) => {
    const end = Math.min(starts[at + 1] ?? rows.length, start + MOST_ROWS_BELOW)
    placeIn(rows.slice(start, end), homes.get(start)!)
  })
  return { ...file, rows, isListing: false }
}

/** Only spaces let a long row wrap under its own indentation. */
function withSpacedIndent(text: string): string {
  return text.replace(/^[ \t]+/, (indent) => {
    const width = Array.from(indent).reduce((at, blank) => at + (blank === '\t' ? TAB - (at % TAB) : 1), 0)
    return ' '.repeat(width)
  })
}

function placeIn(rows: SheetRow[], pieces: ProsePiece[]): void {
  const text = rows.map((row) => row.text).join('\n')
  let cursor = 0
  for (const piece of pieces) {
    const found = findWords(text, piece.text, cursor) ?? findWords(text, piece.text, 0)
    if (!found) {
      rows[0]!.spans.push({ piece, from: 0, to: 0 })
      continue
    }
    let start = 0
    for (const row of rows) {
      const [from, to] = [
        Math.max(row.text.search(/\S|$/), found.from - start),
        Math.min(row.text.length, found.to - start),
      ]
      if (from < to) row.spans.push({ piece, from, to })
      start += row.text.length + 1
    }
    cursor = found.to
  }
}

/** The first place from `start` on that has these words, however they are spaced or wrapped. */
function findWords(text: string, wanted: string, start: number): { from: number; to: number } | undefined {
  const [first = '', ...rest] = wanted.split(/\s+/)
  for (let from = text.indexOf(first, start); from >= 0 && first; from = text.indexOf(first, from + 1)) {
    let to = from + first.length
    const follows = (word: string): boolean => {
      while (/\s/.test(text.charAt(to))) to++
      to += word.length
      return text.startsWith(word, to - word.length)
    }
    if (rest.every(follows)) return { from, to }
  }
  return undefined
}

export interface Shade {
  /** The greatest share of any piece in it. Absent if none is seen. */
  ppm?: number
  /** The worst verdict in it, unless all are seen. */
  trouble?: 'never' | 'unknown'
}

export function shadeOf({ spans }: SheetRow): Shade {
  const shares = spans.flatMap(({ piece }) => (piece.verdict === 'seen' ? (piece.ppm ?? 0) : []))
  return {
    ppm: shares.length > 0 ? Math.max(...shares) : undefined,
    trouble: (['never', 'unknown'] as const).find((each) =>
      spans.some(({ piece }) => piece.verdict === each),
    ),
  }
}
