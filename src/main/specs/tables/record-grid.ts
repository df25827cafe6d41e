import { ProblemError } from '#shared/model/problem'
import { listOf } from '#shared/model/words'
import { LIMITS } from '../limits'
import { refuseDecimalComma } from '../text/data-value'
import type { DocumentPath, SpecDocument } from '../text/document'
import { keyInsertion } from '../text/key-insertion'
import { quote } from '../text/written-scalars'
import { isMapping } from '../validation/scalars'
import { isSlip } from '../validation/unknown-keys'
import { cellAt, type Grid, type SheetCell } from './cell'
import { ID_COLUMN, looseName } from './column-names'
import { tooManyCells } from './grid'
import type { SheetChoice } from './workbook'

const SHAPE = 'A table is a list of records, as in [{ "id": "rat", "hp": 4 }], or a record of them by id.'

/** The table in a JSON or YAML file. It may lie under a key: the one `named`, the table's own name, or the only one. */
export function gridInDocument(document: SpecDocument, { named, likely = '' }: SheetChoice): Grid {
  const keys = document.keysOf([])
  const holdsRows = (key: string): boolean => areRows(document.valueAt([key]))
  const match = keys.find((key) => looseName(key) === looseName(named ?? likely) && holdsRows(key))
  if (match !== undefined) return recordGrid(document, [match])
  const refusal = (code: string, message: string, hint: string): ProblemError =>
    new ProblemError({ code, message: `"${document.file}" ${message}.`, hint, ...document.placeOf([]) })
  if (named !== undefined) throw refusal('unknown-sheet', `has no table under the key ${quote(named)}`, SHAPE)

  const [only, rival] = keys.filter(holdsRows)
  const wrapsOne = keys.length === 1 && only !== undefined && document.keysOf([only]).length !== 1
  if (Array.isArray(document.value) || (areRows(document.value) && !wrapsOne)) return recordGrid(document, [])
  if (only === undefined)
    throw refusal('bad-table', document.value === null ? 'is empty' : 'holds no table', SHAPE)
  if (rival === undefined) return recordGrid(document, [only])
  const names = listOf(keys.filter(holdsRows).map(quote), 8)
  throw refusal(
    'several-sheets',
    `has tables under several keys: ${names}`,
    `Name one in the spec, as in ${document.file}#${only}.`,
  )
}

/** The rows at `path`: a list of records, or a record of them whose keys are their ids. */
export function recordGrid(document: SpecDocument, path: DocumentPath): Grid {
  const given = document.valueAt(path)
  const paths = (Array.isArray(given) ? [...given.keys()] : document.keysOf(path)).map((step) => [
    ...path,
    step,
  ])
  const titles = new Map<string, SheetCell>()
  const uses = new Map<string, number>()
  for (const row of paths) {
    if (!isMapping(document.valueAt(row)))
      throw new ProblemError({
        code: 'bad-value',
        message: 'A row must be a record.',
        hint: SHAPE,
        ...document.placeOf(row),
      })
    refuseDecimalComma(document, row)
    for (const key of document.keysOf(row)) {
      if (!titles.has(key)) titles.set(key, { text: key.trim(), place: document.placeOfKey([...row, key]) })
      uses.set(key, (uses.get(key) ?? 0) + 1)
    }
  }
  if (paths.length === 0)
    throw new ProblemError({
      code: 'empty-table',
      message: 'The table has no rows.',
      ...document.placeOf(path),
    })
  if (titles.size * paths.length > LIMITS.tableCells) throw tooManyCells(document.placeOf(path))

  const missing = (row: DocumentPath, key: string): SheetCell => ({
    text: '',
    place: document.placeOf(row),
    insertion: () => keyInsertion(document, row, key),
    lookalike:
      uses.get(key) === paths.length - 1
        ? document.keysOf(row).find((own) => uses.get(own) === 1 && isSlip(own, key))
        : undefined,
  })
  const rows = paths.map((row) =>
    [...titles.keys()].map((key) =>
      document.valueAt([...row, key]) === undefined ? missing(row, key) : cellAt(document, [...row, key]),
    ),
  )
  const header = [...titles.values()]
  if (Array.isArray(given) || header.some(({ text }) => looseName(text) === ID_COLUMN))
    return { header, rows, decimalMark: '.' }
  const idOf = (row: DocumentPath): SheetCell => ({
    text: String(row.at(-1)),
    place: document.placeOfKey(row),
  })
  return {
    header: [{ text: ID_COLUMN, place: document.placeOf(path) }, ...header],
    rows: rows.map((cells, at) => [idOf(paths[at]!), ...cells]),
    decimalMark: '.',
  }
}

function areRows(value: unknown): boolean {
  const rows = typeof value === 'object' && value !== null ? Object.values(value) : []
  return rows.length > 0 && rows.every(isMapping)
}
