import { noteOf, type Finding } from '#shared/model/finding'
import type { Param } from '#shared/model/game/inputs'
import { attempt } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import type { Play } from '../../engine/game/spec'
import { formatOf } from '../formats'
import type { RecordingTexts } from '../spec-texts'
import type { Grid } from '../tables/cell'
import { fieldsIn, membersIn, operandsIn } from '../tables/column-names'
import { readGrid } from '../tables/read-grid'
import { gridInDocument, recordGrid } from '../tables/record-grid'
import {
  isEmpty,
  notesOn,
  plainTable,
  tableForRules,
  tableForScript,
  type TypedColumn,
  type TypedTable,
} from '../tables/typed-table'
import type { SpecDocument } from '../text/document'
import { readDocument } from '../text/read-document'
import type { ProblemList } from '../validation/problem-list'
import { validate } from '../validation/validate'
import { namedFile, splitSheet } from './named-file'
import { table } from './schema'

export interface NotedTables {
  tables: TypedTable[]
  notes: Finding[]
}

interface Context {
  document: SpecDocument
  texts: RecordingTexts
  kind: Play['kind']
  /** Absent for a simulator, and if the play cannot be read. */
  source?: SourceText
  problems: ProblemList
}

/** Every column of every table, sound or not. `settleColumns` then decides which faults matter. */
export async function readTables(names: readonly string[], context: Context): Promise<NotedTables> {
  const { document, kind, source, problems } = context
  const code = source?.text ?? ''
  const asked = kind === 'script' ? membersIn(code) : fieldsIn(document.text, code)
  const found: NotedTables = { tables: [], notes: [] }
  for (const name of names) {
    await problems.fromAsync(async () => {
      const grid = await gridOfTable(name, context)
      const { strays = [], warnings = [] } = grid.sheet ?? {}
      found.tables.push((kind === 'script' ? tableForScript : tableForRules)(name, grid, asked))
      found.notes.push(
        ...warnings,
        ...strays
          .slice(0, 1)
          .map((stray) => noteOf({ ...stray, hint: 'Such a column is left out.' }, 'info')),
      )
    })
  }
  return found
}

/** From the spec itself, or from the file that it names. */
async function gridOfTable(name: string, { document, texts }: Context): Promise<Grid> {
  const path = ['tables', name]
  const given = validate(document, table, path)
  if (typeof given !== 'string') return recordGrid(document, path)
  const place = document.placeOf(path)
  const { file, sheet } = splitSheet(given)
  const [found, choice] = [namedFile(document.file, file, place), { named: sheet, likely: name }]
  if (formatOf(found) !== 'document') return readGrid(texts, found, choice, place)
  const content = await texts.readFile(found, place)
  return gridInDocument(readDocument(content.path, await texts.decode(content)), choice)
}

/** The tables as the game gets them. A fault counts only in a column that the game reads. */
export async function settleColumns(
  tables: TypedTable[],
  params: Param[],
  context: Context,
): Promise<NotedTables> {
  const { kind, problems } = context
  if (kind === 'script') return settleForScript(tables, context)
  const isSound = ({ problems: own }: TypedColumn): boolean => own.length === 0
  const used = keeping(tables, (column) => column.isAskedFor || !isEmpty(column))
  const sound = keeping(used, isSound)
  const isRead = ({ isAskedFor }: TypedColumn): boolean => isAskedFor || kind === 'simulator'
  const read = used.flatMap(({ columns }) => columns.filter(isRead))
  const isTroubled = read.some((column) => !isSound(column) || column.doubt)
  // A word after a dot may name something else. Only the compiler knows whether the rules need the column.
  if (isTroubled && !(await compiles(context.source, params, sound))) {
    for (const column of read) problems.add(column.problems)
    if (await compiles(context.source, params, withDoubtsAsIntegers(sound)))
      problems.add(read.flatMap(({ doubt }) => doubt ?? []))
  }
  return { tables: sound, notes: sound.flatMap((each) => notesOn(each, each.columns.filter(isRead))) }
}

/** A script may read any column without naming it, so a fault in one that it does not name is still a warning. */
function settleForScript(tables: TypedTable[], { source, problems }: Context): NotedTables {
  const operands = operandsIn(source?.text ?? '')
  const unheeded: Finding[] = []
  for (const { column, doubt, isAskedFor, problems: own } of tables.flatMap(({ columns }) => columns)) {
    if (isAskedFor) problems.add(own)
    else if (own[0])
      unheeded.push(noteOf({ ...own[0], hint: 'That matters only if the script reads this column.' }))
    // Names that look like numbers are surely a mistake once the script calculates with them.
    if (doubt && column.type === 'name' && operands.has(column.name)) problems.add(doubt)
  }
  const matters = ({ column: { type }, isAskedFor }: TypedColumn): boolean =>
    isAskedFor || (type !== 'name' && type !== 'data')
  return {
    tables,
    notes: [...tables.flatMap((each) => notesOn(each, each.columns.filter(matters))), ...unheeded],
  }
}

function keeping(tables: readonly TypedTable[], isKept: (column: TypedColumn) => boolean): TypedTable[] {
  return tables.map((each) => ({ ...each, columns: each.columns.filter(isKept) }))
}

function withDoubtsAsIntegers(tables: readonly TypedTable[]): TypedTable[] {
  const retyped = (typed: TypedColumn): TypedColumn =>
    typed.doubt
      ? { ...typed, column: { ...typed.column, type: 'integer' }, values: typed.values.map(() => 0) }
      : typed
  return tables.map((each) => ({ ...each, columns: each.columns.map(retyped) }))
}

async function compiles(
  source: SourceText | undefined,
  params: Param[],
  tables: readonly TypedTable[],
): Promise<boolean> {
  if (!source) return false
  const { compileRules } = await import('../../engine/rules/compile')
  return (await attempt(() => compileRules(source, { params, tables: tables.map(plainTable) }))).ok
}
