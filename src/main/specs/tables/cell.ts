import type { Finding } from '#shared/model/finding'
import type { Value } from '#shared/model/game/inputs'
import type { Place, Problem } from '#shared/model/problem'
import { dataAt, isQuotedAt } from '../text/data-value'
import type { DocumentPath, Span, SpecDocument } from '../text/document'
import type { Insertion } from '../text/key-insertion'
import { looksNumeric, parseBoolean, type DecimalMark } from '../text/written-scalars'

/** One value as it is written in a spec or a spreadsheet, before its type is known. */
export interface SheetCell {
  /** Without quotes or surrounding space. Empty for a list or a record. */
  text: string
  place: Place
  /** Absent in a workbook, which is not text. */
  span?: Span
  /** The spec put it in quotes, so among names it is one even if it looks like a number. */
  isQuoted?: boolean
  /** Present for a list or a record. Throws if a script cannot be given it. */
  data?: () => Value
  /** For a cell that its row leaves out: how to add it. */
  insertion?: () => Insertion
  /** For a key that its row leaves out: the row's key that may be a misspelling of it. */
  lookalike?: string
  /** A workbook shows this number as a percentage. */
  isPercent?: boolean
  oddity?: Oddity
}

/** What a workbook's cell holds in place of a plain value. All but a time leave its text empty. */
export type Oddity =
  | { kind: 'error'; error: string }
  | { kind: 'merged'; range: string }
  | { kind: 'uncalculated' }
  | { kind: 'time' }

/** A spreadsheet's cells, titles and gaps included. Rows may differ in length. */
export interface Sheet {
  file: string
  rows: SheetCell[][]
  decimalMark: DecimalMark
  /** Absent in a workbook. */
  separator?: string
}

/** A table that has a name and a cell for every column in every row. */
export interface Grid {
  header: SheetCell[]
  rows: SheetCell[][]
  decimalMark: DecimalMark
  /** Absent for rows that are written as records. */
  sheet?: {
    separator?: string
    /** Cells in columns without a name. They are not among the rows. */
    strays: Problem[]
    warnings: Finding[]
  }
}

export function cellAt(document: SpecDocument, path: DocumentPath): SheetCell {
  const value = document.valueAt(path)
  const place = document.placeOf(path)
  if (typeof value === 'object' && value !== null)
    return { text: '', place, data: () => dataAt(document, path) }
  const written = value === null || value === undefined ? '' : document.sourceOf(path).text.trim()
  return {
    text: typeof value === 'number' && /^0[xo]/.test(written) ? String(value) : written,
    place,
    span: document.spanOf(path),
    isQuoted: isQuotedAt(document, path),
  }
}

/** A column of a grid, before its type is known. */
export interface WrittenColumn {
  title: SheetCell
  cells: SheetCell[]
}

export function columnsOf({ header, rows }: Grid): WrittenColumn[] {
  return header.map((title, at) => ({ title, cells: rows.map((row) => row[at]!) }))
}

export function isBlank({ text, data, oddity }: SheetCell): boolean {
  return text === '' && !data && !oddity
}

export function filled(cells: readonly SheetCell[]): SheetCell[] {
  return cells.filter(({ text }) => text !== '')
}

/** A number or a boolean, which no header would be. */
export function isValue({ text }: SheetCell): boolean {
  return looksNumeric(text) || parseBoolean(text) !== undefined
}
