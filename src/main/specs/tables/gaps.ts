import { noteOf, type Finding } from '#shared/model/finding'
import type { Value } from '#shared/model/game/inputs'
import { count, listOf } from '#shared/model/words'
import { quote } from '../text/written-scalars'
import type { SheetCell } from './cell'

export interface GappyColumn {
  name: string
  gaps: SheetCell[]
  /** What the gaps read as. */
  filler: Value
}

/** With fewer rows, one gap says nothing about the column. */
const LEAST_FULL_ROWS = 3
const MOST_COLUMNS_NAMED = 6

/** One note for the table, and a warning for each gap that looks forgotten. */
export function gapNotes(table: string, rowCount: number, columns: readonly GappyColumn[]): Finding[] {
  const gappy = columns.filter(({ gaps }) => gaps.length > 0)
  const first = gappy[0]?.gaps[0]
  if (!first) return []
  const total = gappy.reduce((sum, { gaps }) => sum + gaps.length, 0)
  const fillers = [...new Set(gappy.map(({ filler }) => JSON.stringify(filler)))]
  const names = listOf(
    gappy.map(({ name }) => quote(name)),
    MOST_COLUMNS_NAMED,
  )
  const message = `The table ${quote(table)} has ${count(total, 'empty cell')}, in ${names}, read as ${fillers.join(' or ')}.`
  return [
    noteOf({ code: 'empty-cells', message, ...first.place }, 'info'),
    ...gappy.flatMap((column) => loneGap(table, rowCount, column)),
  ]
}

function loneGap(table: string, rowCount: number, { name, gaps, filler }: GappyColumn): Finding[] {
  const { place, lookalike } = gaps[0]!
  if (gaps.length > 1 || (rowCount < LEAST_FULL_ROWS && lookalike === undefined)) return []
  const value = JSON.stringify(filler)
  const message = `This is the only row of ${quote(table)} without a ${quote(name)}, so that reads as ${value}.`
  const hint =
    lookalike === undefined
      ? `Fill it in, with ${value} if that is meant.`
      : `Is ${quote(lookalike)} a misspelling of it?`
  return [noteOf({ code: 'lone-gap', message, hint, ...place })]
}
