import { valueOf, type CellValue, type DataTable } from '#shared/presentation/data-table'

/** Without it, Excel reads the file in the system's code page and garbles Chinese. */
const BYTE_ORDER_MARK = '\ufeff'

export function tableCsv({ columns, rows }: DataTable): string {
  const lines = [columns.map(({ key }) => key), ...rows.map((row) => row.map(valueOf))]
  return BYTE_ORDER_MARK + lines.map((line) => `${line.map(field).join(',')}\r\n`).join('')
}

function field(value: CellValue): string {
  if (typeof value === 'number') return String(value)
  const text = value ?? ''
  // A leading apostrophe keeps a spreadsheet from taking a name such as =1+1 for a formula.
  const isFormula = /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(text) && !/^-\d+$/.test(text)
  const inert = isFormula ? `'${text}` : text
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}
