import { withLineFeeds } from '#shared/model/line-ends'
import { ProblemError, unlessRefused } from '#shared/model/problem'
import { wholeFileSource, type SourceText } from '#shared/model/source-text'
import { LIMITS } from '../limits'
import type { Sheet, SheetCell } from './cell'
import { commonestWidth, tooManyCells } from './grid'

/** In order of preference: a file that has both tabs and commas in every row has the commas inside its cells. */
const SEPARATORS = ['\t', ';', ',', '|', '，']
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i
const SAMPLE_ROWS = 50
const INVISIBLE = /[\u200b\u2060\ufeff]/g

/** Reads CSV and its kin. Libraries do not say where each cell stands, which errors and edits both need. */
export function readDelimited(file: string, text: string): Sheet {
  const source = wholeFileSource(file, text)
  const declared = SEPARATOR_LINE.exec(text)
  const separator = declared?.[1] ?? guessSeparator(source)
  const rows = [...splitRows(source, separator, declared?.[0].length ?? 0)]
  return { file, rows, separator, decimalMark: separator === ';' ? ',' : '.' }
}

/** The separator that cuts the most rows into the same number of cells. */
function guessSeparator(source: SourceText): string {
  const trials = SEPARATORS.filter((separator) => source.text.includes(separator)).map((separator) => {
    const widths = sampleWidths(source, separator)
    const width = commonestWidth(widths.filter((each) => each > 1))
    const agreeing = widths.filter((each) => each === width).length
    return { separator, width, agreeing, isPlausible: agreeing > 1 || 2 * agreeing >= widths.length }
  })
  const [best] = trials
    .filter(({ isPlausible, agreeing }) => isPlausible && agreeing > 0)
    .sort((a, b) => b.agreeing - a.agreeing || b.width - a.width)
  return best?.separator ?? ','
}

function sampleWidths(source: SourceText, separator: string): number[] {
  const widths: number[] = []
  // Quotes go wrong under the wrong separator. Under the right one, the full reading reports them.
  unlessRefused(() => {
    for (const row of splitRows(source, separator, 0)) if (widths.push(row.length) === SAMPLE_ROWS) break
  })
  return widths
}

function* splitRows(source: SourceText, separator: string, start: number): Generator<SheetCell[]> {
  const { text } = source
  let row: SheetCell[] = []
  let cellCount = 0
  let at = pastEmptyRows(text, start, separator)
  while (at < text.length || row.length > 0) {
    const [cell, end] = cellFrom(source, at, separator)
    if (++cellCount > LIMITS.tableCells) throw tooManyCells(cell.place)
    row.push(cell)
    at = end + 1
    if (text[end] === separator) continue
    yield row
    row = []
    at = pastEmptyRows(text, at, separator)
  }
}

/** A spreadsheet may save a million of them, which should not count as cells. */
function pastEmptyRows(text: string, start: number, separator: string): number {
  let rowStart = start
  for (let at = start; at < text.length; at++) {
    if (isLineEnd(text[at])) rowStart = at + 1
    else if (text[at] !== separator && text[at] !== ' ') return rowStart
  }
  return text.length
}

/** A cell, and the offset of the separator or line end after it. */
function cellFrom(source: SourceText, from: number, separator: string): [cell: SheetCell, end: number] {
  const { text } = source
  const isEnd = (at: number): boolean => at >= text.length || text[at] === separator || isLineEnd(text[at])
  const pastSpace = (at: number): number => {
    while (!isEnd(at) && /\s/.test(text[at]!)) at++
    return at
  }
  const start = pastSpace(from)
  const cell = (content: string, end: number): SheetCell => ({
    text: content.replace(INVISIBLE, '').trim(),
    place: source.placeAt(start),
    span: [start, end],
  })
  let end = start
  if (text[start] !== '"') {
    while (!isEnd(end)) end++
    const content = text.slice(start, end).trimEnd()
    return [cell(content, start + content.length), end]
  }
  do end = text.indexOf('"', end + 1) + 1
  while (end > 0 && text[end] === '"')
  if (end > 0 && isEnd(pastSpace(end))) {
    const content = withLineFeeds(text.slice(start + 1, end - 1).replaceAll('""', '"'))
    return [cell(content, end), pastSpace(end)]
  }
  throw new ProblemError({
    code: 'csv-syntax',
    message: 'The quote that opens this cell is not closed at the end of the cell.',
    hint: 'Close it. Inside quotes, write "" for a quote.',
    ...source.placeAt(start),
  })
}

function isLineEnd(character: string | undefined): boolean {
  return character === '\n' || character === '\r'
}
