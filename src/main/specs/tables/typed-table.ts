import { noteOf, type Finding } from '#shared/model/finding'
import type { Column, ScalarType, Table } from '#shared/model/game/inputs'
import { SCRIPT_HINT } from '#shared/model/game/script-hint'
import type { Problem } from '#shared/model/problem'
import { quote, type DecimalMark } from '../text/written-scalars'
import { columnsOf, isBlank, type Grid, type SheetCell, type WrittenColumn } from './cell'
import { ID_COLUMN, namesForRules, namesForScript } from './column-names'
import { columnValues, readCells, refuseCells, repeats, subjectOf, typeOfColumn } from './column-values'
import { gapNotes } from './gaps'
import { firstMeasure, oddityOf } from './odd-cells'
import { marksOf, scriptColumn, type DecimalMarks, type ScriptColumn } from './script-column'

/** A column with its cells, and with all that would be wrong with it if the game read it. */
export interface TypedColumn extends WrittenColumn, Omit<ScriptColumn, 'shape'> {
  column: Column
  mark: DecimalMark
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
  const [names, marks, mark] = [namesForRules(grid, fields), marksOf(grid), grid.decimalMark]
  const columns = columnsOf(grid).flatMap((written, at): TypedColumn | [] => {
    const column = names[at]!
    if (column === ID_COLUMN) return idColumn(written, { name: column }, 'integer', mark)
    return {
      ...written,
      ...scalarColumn(column, written.cells, marks[at]!),
      mark,
      isAskedFor: fields.has(column),
    }
  })
  return tableOf(name, grid, columns)
}

/** `members` are the names that the script plainly asks for. */
export function tableForScript(name: string, grid: Grid, members: ReadonlySet<string>): TypedTable {
  const [allNames, marks] = [namesForScript(grid, members), marksOf(grid)]
  const columns = columnsOf(grid).flatMap((written, at): TypedColumn | [] => {
    const names = allNames[at]!
    if (names.name === ID_COLUMN) return idColumn(written, names, 'number', grid.decimalMark)
    const { shape, ...read } = scriptColumn(written.cells, subjectOf(names.name), marks[at]!)
    const isAskedFor = [names.name, ...(names.aliases ?? [])].some((each) => members.has(each))
    const mark = marks[at]!.shown ?? grid.decimalMark
    return { ...written, ...read, column: { ...names, ...shape }, mark, isAskedFor }
  })
  return tableOf(name, grid, columns)
}

export function plainTable({ name, rowCount, columns }: TypedTable): Table {
  const empty = columns
    .map(
      ({ column, cells }) => [column.name, cells.flatMap((cell, at) => (isBlank(cell) ? at : []))] as const,
    )
    .filter(([, rows]) => rows.length > 0)
  return {
    name,
    columns: columns.map(({ column }) => column),
    rows: Array.from({ length: rowCount }, (_, at) => columns.map(({ values }) => values[at]!)),
    ...(empty.length > 0 && { emptyCells: Object.fromEntries(empty) }),
  }
}

/** What the designer should know about these columns of a table. */
export function notesOn({ name, rowCount }: TypedTable, columns: readonly TypedColumn[]): Finding[] {
  const gappy = columns.map(({ column, cells, values }) => ({
    name: column.name,
    gaps: cells.filter(isBlank),
    filler: values[cells.findIndex(isBlank)] ?? 0,
  }))
  return [...gapNotes(name, rowCount, gappy), ...columns.flatMap(({ doubt }) => (doubt ? noteOf(doubt) : []))]
}

/** For what rules and simulators are refused, and a script is not. */
export function withScriptHint(problem: Problem): Problem {
  return { ...problem, hint: problem.hint ? `${problem.hint} ${SCRIPT_HINT}` : SCRIPT_HINT }
}

export function isEmpty({ cells }: WrittenColumn): boolean {
  return cells.every(({ text, data }) => text === '' && !data)
}

function scalarColumn(
  name: string,
  cells: readonly SheetCell[],
  marks: DecimalMarks,
): Pick<TypedColumn, 'column' | 'values' | 'problems' | 'doubt'> {
  const subject = subjectOf(name)
  const type = cells.every(({ text }) => text === '') ? 'integer' : typeOfColumn(cells)
  const { values, problems } = readCells(cells, type, subject, marks.usual, NOTHING[type])
  const suitsScript = problems.length > 0 && scriptColumn(cells, subject, marks).problems.length === 0
  const doubt =
    type === 'name'
      ? (cells.flatMap((cell) => oddityOf(cell, subject) ?? [])[0] ?? firstMeasure(cells, subject))
      : undefined
  return {
    column: { name, type },
    values,
    problems: suitsScript ? problems.map(withScriptHint) : problems,
    doubt,
  }
}

/** None if it is empty. */
function idColumn(
  written: WrittenColumn,
  { name, ...aliases }: Pick<Column, 'name' | 'aliases'>,
  numeric: 'integer' | 'number',
  mark: DecimalMark,
): TypedColumn | [] {
  if (isEmpty(written)) return []
  const type = typeOfIds(written.cells)
  const values = columnValues(written.cells, type, subjectOf(name), mark)
  refuseCells(repeats(written.cells, values, ({ text }) => `The id ${quote(text)}`))
  const column = { name, type: type === 'integer' ? numeric : type, ...aliases }
  return { ...written, column, values, mark, problems: [], isAskedFor: true }
}

/** Ids such as 007 and 1.2 are labels, and stay as they are written. */
function typeOfIds(cells: readonly SheetCell[]): ScalarType {
  return cells.every(({ text }) => /^(0|-?[1-9]\d{0,14})(\.0+)?$/.test(text)) ? 'integer' : 'name'
}

/** Of columns with one name the first stays, and is at fault. An empty one gives way to any other. */
function tableOf(name: string, { rows, sheet }: Grid, columns: readonly TypedColumn[]): TypedTable {
  const byName = new Map<string, TypedColumn>()
  for (const next of columns) {
    const first = byName.get(next.column.name)
    if (!first || isEmpty(first)) {
      byName.delete(next.column.name)
      byName.set(next.column.name, next)
    } else if (!isEmpty(next)) {
      const twice = repeats([first.title, next.title], [0, 0], ({ text }) => `The column ${quote(text)}`)
      byName.set(next.column.name, { ...first, problems: [...first.problems, ...twice] })
    }
  }
  return { name, rowCount: rows.length, separator: sheet?.separator, columns: [...byName.values()] }
}
