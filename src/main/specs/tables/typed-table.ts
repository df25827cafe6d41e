import type { Finding } from '#shared/model/finding'
import type { Column, ScalarType, Table, Value } from '#shared/model/game/inputs'
import { SCRIPT_HINT } from '#shared/model/game/script-hint'
import type { Problem } from '#shared/model/problem'
import { quote, type DecimalMark } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { isBlank, noteOf, type SheetCell, type Grid } from './cell'
import { ID_COLUMN, namesForRules, namesForScript } from './column-names'
import { readCells, repeats, typeOfColumn } from './column-values'
import { gapNotes } from './gaps'
import { firstMeasure, oddityOf } from './odd-cells'
import { marksOf, scriptColumn, type Marks } from './script-column'

/** A column with its cells, and with all that would be wrong with it if the game read it. */
export interface TypedColumn {
  column: Column
  title: SheetCell
  cells: SheetCell[]
  values: Value[]
  gaps: SheetCell[]
  mark: DecimalMark
  problems: Problem[]
  /** What may well be meant, and may well be a slip. */
  doubt?: Problem
  /** The spec names it. */
  isAskedFor: boolean
}

export interface TypedTable {
  name: string
  rowCount: number
  /** Between the cells of a CSV file. */
  separator?: string
  columns: TypedColumn[]
}

const NOTHING = { integer: 0, boolean: false, name: '' }

/** `fields` are the names that the spec asks for after a dot. */
export function tableForRules(name: string, grid: Grid, fields: ReadonlySet<string>): TypedTable {
  const marks = marksOf(grid)
  const columns = namesForRules(grid, fields).flatMap((column, at): TypedColumn | [] => {
    const written = writtenColumn(grid, at)
    if (column === ID_COLUMN) return isEmpty(written) ? [] : idColumn(written, 'integer')
    return { ...written, ...scalarColumn(column, written, marks[at]!), isAskedFor: fields.has(column) }
  })
  return withoutRepeats({ name, rowCount: grid.rows.length, separator: grid.sheet?.separator, columns })
}

/** `members` are the names that the script plainly asks for. */
export function tableForScript(name: string, grid: Grid, members: ReadonlySet<string>): TypedTable {
  const marks = marksOf(grid)
  const columns = namesForScript(grid, members).flatMap((names, at): TypedColumn | [] => {
    const written = writtenColumn(grid, at)
    if (names.name === ID_COLUMN) {
      if (isEmpty(written)) return []
      const ids = idColumn(written, 'number')
      return { ...ids, column: { ...ids.column, ...names } }
    }
    const { shape, ...read } = scriptColumn(written.cells, subjectOf(names.name), marks[at])
    const isAskedFor = [names.name, ...(names.aliases ?? [])].some((each) => members.has(each))
    return {
      ...written,
      ...read,
      column: { ...names, ...shape },
      mark: marks[at]!.shown ?? written.mark,
      isAskedFor,
    }
  })
  return withoutRepeats({ name, rowCount: grid.rows.length, separator: grid.sheet?.separator, columns })
}

export function plainTable({ name, rowCount, columns }: TypedTable): Table {
  return {
    name,
    columns: columns.map(({ column }) => column),
    rows: Array.from({ length: rowCount }, (_, at) => columns.map(({ values }) => values[at]!)),
  }
}

/** What the designer should know about these columns of a table. */
export function notesOn({ name, rowCount }: TypedTable, columns: readonly TypedColumn[]): Finding[] {
  const gappy = columns.map(({ column, cells, values, gaps }) => ({
    name: column.name,
    gaps,
    filler: (gaps[0] && values[cells.indexOf(gaps[0])]) ?? 0,
  }))
  return [...gapNotes(name, rowCount, gappy), ...columns.flatMap(({ doubt }) => (doubt ? noteOf(doubt) : []))]
}

/** For what rules and simulators are refused, and a script is not. */
export function withScriptHint(problem: Problem): Problem {
  return { ...problem, hint: problem.hint ? `${problem.hint} ${SCRIPT_HINT}` : SCRIPT_HINT }
}

type WrittenColumn = Pick<TypedColumn, 'title' | 'cells' | 'mark'>

function writtenColumn({ header, rows, decimalMark }: Grid, at: number): WrittenColumn {
  return { title: header[at]!, cells: rows.map((row) => row[at]!), mark: decimalMark }
}

export function isEmpty({ cells }: Pick<TypedColumn, 'cells'>): boolean {
  return cells.every(({ text, data }) => text === '' && !data)
}

function subjectOf(column: string): string {
  return `This cell of ${quote(column)}`
}

function scalarColumn(
  name: string,
  { cells, mark }: WrittenColumn,
  marks: Marks,
): Omit<TypedColumn, keyof WrittenColumn | 'isAskedFor'> {
  const subject = subjectOf(name)
  const type = cells.every(({ text }) => text === '') ? 'integer' : typeOfColumn(cells)
  const { values, problems } = readCells(cells, type, subject, mark, NOTHING[type])
  const suitsScript = problems.length > 0 && scriptColumn(cells, subject, marks).problems.length === 0
  const doubt =
    type === 'name'
      ? (cells.flatMap((cell) => oddityOf(cell, subject) ?? [])[0] ?? firstMeasure(cells, subject))
      : undefined
  return {
    column: { name, type },
    values,
    gaps: cells.filter(isBlank),
    problems: suitsScript ? problems.map(withScriptHint) : problems,
    doubt,
  }
}

function idColumn(written: WrittenColumn, numeric: 'integer' | 'number'): TypedColumn {
  const type = typeOfIds(written.cells)
  const { values, problems } = readCells(written.cells, type, subjectOf(ID_COLUMN), written.mark)
  const list = new ProblemList()
  list.add(
    problems.length > 0 ? problems : repeats(written.cells, values, ({ text }) => `The id ${quote(text)}`),
  )
  list.throwIfAny()
  const column = { name: ID_COLUMN, type: type === 'integer' ? numeric : type }
  return { ...written, column, values, gaps: [], problems: [], isAskedFor: true }
}

/** Ids such as 007 and 1.2 are labels, and stay as they are written. */
function typeOfIds(cells: readonly SheetCell[]): ScalarType {
  return cells.every(({ text }) => /^(0|-?[1-9]\d{0,14})(\.0+)?$/.test(text)) ? 'integer' : 'name'
}

/** Of columns with one name the first stays, and is at fault. An empty one gives way to any other. */
function withoutRepeats(table: TypedTable): TypedTable {
  const byName = new Map<string, TypedColumn>()
  for (const next of table.columns) {
    const first = byName.get(next.column.name)
    if (!first || isEmpty(first)) {
      byName.delete(next.column.name)
      byName.set(next.column.name, next)
    } else if (!isEmpty(next)) {
      const twice = repeats([first.title, next.title], [0, 0], ({ text }) => `The column ${quote(text)}`)
      byName.set(next.column.name, { ...first, problems: [...first.problems, ...twice] })
    }
  }
  return { ...table, columns: [...byName.values()] }
}
