import { textOf, type DataTable } from '#shared/presentation/data-table'

/** In pixels, with the cell's padding. */
export interface ColumnWidth {
  /** Any narrower, and figures would be cut off or text could not be read. */
  least: number
  /** With every cell on one line. */
  whole: number
  /** It has a word so long that it may be broken anywhere. */
  breaks: boolean
}

const SAMPLED_ROWS = 200
const PADDING = 16
/** Text may come with a swatch or in a badge. */
const TRIMMINGS = 14
const HEADING_SCALE = 12 / 13
const LEAST_TEXT = 60
/** The first column tells the rows apart, so it gets this much before the others get more than their least. */
const FIRST_COLUMN = 146
const LONGEST_WORD = 150
const LONGEST_LINE = 320
const WIDEST_GAP = 24
const MOST_SLACK_A_COLUMN = 130

/** Roughly, in the table's font. Chinese characters, and those after them in Unicode, are square. */
function widthOf(text: string): number {
  const amount = (characters: RegExp): number => text.match(characters)?.length ?? 0
  return (
    7 * text.length + 6 * amount(/[%\u2E80-\uFFFF]/g) + 1.5 * amount(/[\dA-Z+−-]/g) - 3 * amount(/[ ,.il]/g)
  )
}

const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0)

/** Judged from rows all through the table, so that columns hold still as it scrolls. */
export function columnWidths({ columns, rows }: DataTable): ColumnWidth[] {
  const stride = Math.ceil(rows.length / SAMPLED_ROWS)
  const sample = rows.filter((_, index) => index % stride === 0 || index === rows.length - 1)
  return columns.map(({ label, numeric }, at) => {
    // A figure must never be cut off, so none is passed over.
    const texts = (numeric ? rows : sample).map((row) => textOf(row[at] ?? null))
    const cells = Math.min(LONGEST_LINE, widest(texts)) + (numeric ? 0 : TRIMMINGS)
    const heading = HEADING_SCALE * Math.min(LONGEST_WORD, widest(label.split(' ')))
    return {
      least: Math.ceil(PADDING + Math.max(heading, numeric ? cells : Math.min(LEAST_TEXT, cells))),
      whole: Math.ceil(PADDING + Math.max(HEADING_SCALE * Math.min(LONGEST_LINE, widthOf(label)), cells)),
      breaks: widest([label, ...texts].flatMap((text) => text.split(' '))) > LONGEST_WORD,
    }
  })
}

function totalOf(widths: Omit<ColumnWidth, 'breaks'>[], end: 'least' | 'whole'): number {
  return widths.reduce((sum, width) => sum + width[end], 0)
}

/** Shares out the room. They overflow it only if their least widths do. */
export function fitWidths(needed: ColumnWidth[], room: number): number[] {
  const spare = Math.max(0, room - totalOf(needed, 'least'))
  const widths = needed.map(({ least, whole }, at) => ({
    least: at === 0 ? Math.max(least, Math.min(FIRST_COLUMN, whole, least + spare)) : least,
    whole,
  }))
  const taken = totalOf(widths, 'least')
  const give = totalOf(widths, 'whole') - taken
  const share = give === 0 ? 0 : Math.max(0, Math.min(1, (room - taken) / give))
  return widths.map(({ least, whole }) => Math.floor(least + share * (whole - least)))
}

/** What a table does with room that it does not need, in pixels. */
export interface Spacing {
  /** Before text that follows a figure, since the two are set against each other. */
  gap: number
  /** Left empty after the last column, so that a row can be read across a wide window. */
  spare: number
}

export function spacingOf(widths: ColumnWidth[], room: number): Spacing {
  const slack = Math.max(0, room - totalOf(widths, 'whole'))
  const hasLongText = widths.some(({ whole }) => whole >= LONGEST_LINE)
  return {
    gap: Math.min(WIDEST_GAP, Math.floor(slack / widths.length)),
    spare: hasLongText ? 0 : Math.max(0, slack - MOST_SLACK_A_COLUMN * widths.length),
  }
}
