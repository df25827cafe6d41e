import type { ScalarType, Table } from '#shared/balance/inputs'
import { quote } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import type { Cell, Grid } from './cell'
import { columnValues, repeats, typeOfColumn } from './column-values'

const ID_COLUMN = 'id'

/** `fields` are the names that the spec asks for after a dot: a header "Max HP" answers to `.maxHp`. */
export function typedTable(name: string, grid: Grid, fields: ReadonlySet<string>): Table {
  const problems = new ProblemList()
  const spellings = new Map([...fields, ID_COLUMN].map((field) => [looseName(field), field]))
  const names = grid.header.map(({ text }) =>
    fields.has(text) && looseName(text) !== ID_COLUMN ? text : (spellings.get(looseName(text)) ?? text),
  )
  problems.add(repeats(grid.header, names, ({ text }) => `The column ${quote(text)}`))

  const columns = names.map((column, at) => {
    const cells = grid.rows.map((row) => row[at]!)
    const type = column === ID_COLUMN ? typeOfIds(cells) : typeOfColumn(cells)
    const values =
      problems.from(() => columnValues(cells, type, `This cell of ${quote(column)}`, grid.decimalMark)) ?? []
    if (column === ID_COLUMN && values.length > 0)
      problems.add(repeats(cells, values, ({ text }) => `The id ${quote(text)}`))
    return { name: column, type, values }
  })
  problems.throwIfAny()
  return {
    name,
    columns: columns.map((column) => ({ name: column.name, type: column.type })),
    rows: grid.rows.map((_, at) => columns.map(({ values }) => values[at]!)),
  }
}

export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
}

/** Ids such as 007 and 1.2 are labels, and stay as they are written. */
function typeOfIds(cells: readonly Cell[]): ScalarType {
  return cells.every(({ text }) => /^(0|-?[1-9]\d{0,14})(\.0+)?$/.test(text)) ? 'integer' : 'name'
}
