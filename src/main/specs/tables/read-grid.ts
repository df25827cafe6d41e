import { ProblemError, type Place } from '#shared/model/problem'
import { extensionOf } from '../paths'
import type { RecordingTexts } from '../spec-texts'
import type { Grid } from './cell'
import { readDelimited } from './delimited'
import { gridOf } from './grid'
import type { SheetChoice } from './workbook'

const WORKBOOKS = ['.xlsx', '.xlsm']
const OTHER_SPREADSHEETS = ['.xls', '.xlsb', '.ods', '.numbers']

export async function readGrid(
  texts: RecordingTexts,
  path: string,
  sheet: SheetChoice = {},
  namedAt?: Place,
): Promise<Grid> {
  const file = await texts.readFile(path, namedAt)
  const extension = extensionOf(path)
  if (OTHER_SPREADSHEETS.includes(extension)) {
    const message = `Playgauge does not read ${extension} files.`
    throw new ProblemError({
      code: 'unknown-format',
      message,
      hint: 'Save the table as .xlsx or CSV.',
      file: file.path,
    })
  }
  if (!WORKBOOKS.includes(extension)) return gridOf(readDelimited(file.path, await texts.decode(file)))
  const { readSheet } = await import('./workbook')
  return gridOf(await readSheet(file, sheet))
}
