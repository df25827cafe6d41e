import { textOf, type DataTable } from '#shared/presentation/data-table'

/** Users' text may not move the cursor or recolour the terminal. */
export function plain(text: string): string {
  return text.replace(/\t/g, ' ').replace(/[^\P{Cc}\n]/gu, '\ufffd')
}

/** Chinese, Japanese and Korean characters and emoji take two columns, and combining marks none. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/u

export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length
  let width = 0
  for (const character of text) width += /\p{M}/u.test(character) ? 0 : WIDE.test(character) ? 2 : 1
  return width
}

export function formatTable({ columns, rows }: Pick<DataTable, 'columns' | 'rows'>): string {
  const lines = [columns.map(({ label }) => label), ...rows.map((row) => row.map(textOf))].map((line) =>
    line.map((cell) => plain(cell).replaceAll('\n', ' ')),
  )
  const widths = columns.map((_, at) => lines.reduce((most, line) => Math.max(most, widthOf(line[at]!)), 0))
  const pad = (cell: string, at: number): string => {
    const room = ' '.repeat(widths[at]! - widthOf(cell))
    return columns[at]!.numeric ? room + cell : cell + room
  }
  const [heading, ...body] = lines.map((line) => line.map(pad).join('  ').trimEnd())
  return [heading, widths.map((width) => '─'.repeat(width)).join('  '), ...body].join('\n')
}
