import type { Change } from '#shared/model/compare/change'
import type { Column, Scalar, Table, Value } from '#shared/model/game/inputs'
import { idColumnOf, knobText } from '#shared/model/game/knobs'
import { own, recordOf } from '#shared/model/records'
import { count } from '#shared/model/words'
import { alignChanged } from './align'
import { ChangeList, matchById, matchByName, type Match } from './change-list'

type Row = Record<string, Value>

export function tableChanges(before: readonly Table[], after: readonly Table[]): Change[] {
  const list = new ChangeList('numbers')
  for (const { id, before: was, after: is } of matchByName(before, after)) {
    if (was && is) noteTable(list, spelledAs(is, was), is)
    else list.note(`tables.${id}`, `the table ${id}`, was && sizeOf(was), is && sizeOf(is))
  }
  return list.changes
}

function sizeOf({ rows }: Table): string {
  return count(rows.length, 'row')
}

/** A column takes the spelling that the script uses for it, which is no change to the table. */
function spelledAs(after: Table, before: Table): Table {
  const renamed = (column: Column): Column => {
    const names = [column.name, ...(column.aliases ?? [])]
    const same = after.columns.find(({ name, aliases = [] }) =>
      [name, ...aliases].some((each) => names.includes(each)),
    )
    return same ? { ...column, name: same.name } : column
  }
  return { ...before, columns: before.columns.map(renamed) }
}

function noteTable(list: ChangeList, before: Table, after: Table): void {
  const { name } = after
  const columns = matchByName(before.columns, after.columns)
  const shared = columns.filter((column) => column.before && column.after).map(({ id }) => id)
  for (const { id, before: was, after: is } of columns.filter((column) => !column.before || !column.after)) {
    list.note(`tables.${name}.${id}`, `the column ${id} of ${name}`, was && id, is && id)
  }

  const [older, newer] = [rowsOf(before), rowsOf(after)]
  const [oldIds, ids] = [before, after].map((table) => table.columns[idColumnOf(table)]?.name)
  const hasIds = ids !== undefined && ids === oldIds
  const idOf = (row: Row): string => knobText(row[ids!] as Scalar)
  for (const row of hasIds ? matchById(older, newer, idOf) : matchByContent(older, newer, shared)) {
    const path = `${name}.${row.id}`
    const title = hasIds ? row.id : `row ${row.id}`
    if (!row.before || !row.after) {
      list.note(path, `${title} in ${name}`, row.before, row.after)
      continue
    }
    for (const column of shared) {
      const subject = hasIds ? `${title}'s ${column}` : `${column} in ${title} of ${name}`
      const notation = after.columns.find((each) => each.name === column)
      list.noteValue(`${path}.${column}`, subject, own(row.before, column), own(row.after, column), notation)
    }
  }
  // A play sees the rows in order, so moving one changes what a shuffle deals.
  if (hasIds) list.noteOrder(`tables.${name}`, `the order of ${name}`, older.map(idOf), newer.map(idOf))
}

function rowsOf({ columns, rows }: Table): Row[] {
  return rows.map((row) => recordOf(columns, ({ name }, at) => [name, row[at]!]))
}

function matchByContent(before: Row[], after: Row[], columns: string[]): Match<Row>[] {
  const fingerprint = (row: Row): string => JSON.stringify(columns.map((column) => own(row, column)))
  return alignChanged(before.map(fingerprint), after.map(fingerprint)).map((pair) => ({
    id: String((pair.after ?? pair.before!) + 1),
    before: before[pair.before ?? -1],
    after: after[pair.after ?? -1],
  }))
}
