import { strFromU8, zipSync } from 'fflate'
import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { LIMITS } from '../limits'
import { unzipWithin } from '../unzip'
import { columnNumber } from './cell-traits'

const EXCEL_ROWS = 1_048_576
/** The rectangles from A1 to each sheet's last value, which the workbook reader fills in whole. */
const MOST_AREA = 20 * LIMITS.tableCells
const MOST_PARTS = 10_000

/** The XML parts of a workbook, by path and as an uncompressed archive, once they are known to be of a size that can be read. */
export function boundedWorkbook(workbook: SpecFile): { xml: Map<string, string>; archive: ArrayBuffer } {
  const parts = unpack(workbook)
  const xml = new Map(parts.map(([name, bytes]) => [name, strFromU8(bytes)]))
  const area = [...xml.values()].reduce((sum, text) => sum + areaOf(text), 0)
  if (area > MOST_AREA) {
    throw new ProblemError({
      code: 'too-large',
      message: `The cells of "${workbook.path}" are spread over too many rows and columns.`,
      hint: 'Look for a stray value far from the table, or save the table as CSV.',
      file: workbook.path,
    })
  }
  return { xml, archive: zipSync(Object.fromEntries(parts), { level: 0 }).buffer }
}

function unpack({ path, bytes }: SpecFile): [name: string, bytes: Uint8Array][] {
  const limits = { bytes: LIMITS.unpackedWorkbookBytes, files: MOST_PARTS }
  const parts = unzipWithin(bytes, limits, (name) => /\.(xml|rels)$/.test(name))
  if (parts) return [...parts]
  throw new ProblemError({
    code: 'too-large',
    message: `"${path}" unpacks to more than a workbook may: ${limits.bytes / MEGABYTE} MB.`,
    hint: 'Save the table as a file of its own.',
    file: path,
  })
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 0]
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? []
    if (!(Number(digits) <= EXCEL_ROWS)) return Infinity
    if (tag.endsWith('/>') || letters === '') continue
    rows = Math.max(rows, Number(digits))
    columns = Math.max(columns, columnNumber(letters))
  }
  return rows * columns
}
