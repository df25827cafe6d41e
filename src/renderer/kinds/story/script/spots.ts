import type { ProsePiece } from '#shared/model/kinds/story/lines'
import type { Place } from '#shared/model/problem'
import { hasMatch } from '../map/search'
import type { SheetRow, ScriptSheet } from './sheet'

/** Indexes into the sheets, and into that one's rows. */
export interface ScriptSpot {
  sheet: number
  row: number
}

/** Lines that follow one another with the same verdict, for the same reason. */
export interface Stretch extends ScriptSpot {
  first: ProsePiece
  /** How many rows hold its pieces. */
  length: number
}

export function stretchesOf(sheets: readonly ScriptSheet[], verdict: 'never' | 'unknown'): Stretch[] {
  const stretches: Stretch[] = []
  sheets.forEach(({ rows }, sheet) => {
    let open: Stretch | undefined
    rows.forEach(({ spans }, row) => {
      if (spans.length === 0) return
      const first = spans.find(({ piece }) => piece.verdict === verdict)?.piece
      if (!first) open = undefined
      else if (open && open.first.reason === first.reason) open.length++
      else stretches.push((open = { sheet, row, first, length: 1 }))
    })
  })
  return stretches
}

/** The first prose that is read before any choice. A story's top is often only declarations. */
export function openingOf(sheets: readonly ScriptSheet[]): ScriptSpot {
  const isOpening = ({ spans }: SheetRow): boolean => spans.some(({ piece }) => piece.route?.[1] === 0)
  const spots = sheets.map(({ rows }, sheet) => ({ sheet, row: rows.findIndex(isOpening) }))
  return spots.find(({ row }) => row >= 0) ?? { sheet: 0, row: -1 }
}

export function searchSheets(sheets: readonly ScriptSheet[], pattern: RegExp | undefined): ScriptSpot[] {
  if (!pattern) return []
  return sheets.flatMap(({ rows }, sheet) =>
    rows.flatMap(({ text }, row) => (hasMatch(text, pattern) ? { sheet, row } : [])),
  )
}

export function compareSpots(one: ScriptSpot, other: ScriptSpot): number {
  return one.sheet - other.sheet || one.row - other.row
}

/** The nearest of the sorted `spots` after `from`, or before it. It goes round at either end. */
export function stepFrom(
  from: ScriptSpot,
  spots: readonly ScriptSpot[],
  direction: 1 | -1,
): ScriptSpot | undefined {
  const beyond = spots.filter((spot) => compareSpots(spot, from) * direction > 0)
  return (beyond.length > 0 ? beyond : spots).at(direction > 0 ? 0 : -1)
}

/** Where a link to a file, a line or a node leads. The row is -1 if it names a file alone. */
export function spotOf(
  sheets: readonly ScriptSheet[],
  { file, line, node }: Place & { node?: string },
): ScriptSpot | undefined {
  const named = sheets.findIndex(({ path }) => path === file)
  const isInNode = (row: SheetRow): boolean =>
    node !== undefined && row.spans.some(({ piece }) => piece.node === node)
  if (line === undefined) {
    const sheet = named >= 0 ? named : sheets.findIndex(({ rows }) => rows.some(isInNode))
    return sheet < 0 ? undefined : { sheet, row: sheets[sheet]!.rows.findIndex(isInNode) }
  }
  const sheet = Math.max(named, 0)
  const hasPiece = (row: SheetRow): boolean => row.spans.some(({ piece }) => piece.line === line)
  const bestFirst: ((row: SheetRow) => boolean)[] = [
    (row) => hasPiece(row) && isInNode(row),
    (row) => row.line === line && row.node !== undefined && row.node === node,
    hasPiece,
    (row) => row.line === line,
  ]
  const rows = sheets[sheet]?.rows ?? []
  return { sheet, row: bestFirst.map((test) => rows.findIndex(test)).find((at) => at >= 0) ?? -1 }
}
