import type { Inputs, Table, Value } from '#shared/model/game/inputs'
import { rowIdsOf } from '#shared/model/game/knobs'

/** Under this, a row that has no id keeps its first cell, if that is a name that no other row has. */
export const ROW_LABEL = Symbol('label')

/** Told when a script reads something that a table or a row does not have. */
export type MissListener = (miss: Miss) => void

export interface Miss {
  table: string
  kind: 'column' | 'row'
  name: string
  /** The names that there are. */
  known: string[]
}

/** The parameters and tables as a script sees them, yet to be frozen. Watching them is slow. */
export function namedInputs({ params, tables }: Inputs, onMiss?: MissListener): Record<string, unknown> {
  return Object.fromEntries<unknown>([
    ...params.map(({ name, value }) => [name, interned(value)] as const),
    ...tables.map((table) => [table.name, rowsOf(table, onMiss)] as const),
  ])
}

function rowsOf(table: Table, onMiss: MissListener | undefined): object {
  const watched = (target: object, kind: Miss['kind'], known: string[]): object =>
    onMiss ? watch(target, (name) => onMiss({ table: table.name, kind, name, known })) : target

  const columns = table.columns.map(({ name }) => name)
  const blankRow = JSON.stringify(Object.fromEntries(columns.map((name) => [name, 0])))
  const ids = rowIdsOf(table) ?? []
  const isLabelled = ids.length === 0 && startsWithNames(table)
  const rows = table.rows.map((cells) => {
    const row = rowOf(table, blankRow, cells)
    if (isLabelled) Object.defineProperty(row, ROW_LABEL, { value: cells[0] })
    return watched(row, 'column', columns)
  })
  const byId = new Map(ids.map((id, at) => [id, rows[at]]))
  // Not enumerable, so that Object.keys and for…in see an ordinary array.
  Object.defineProperty(rows, 'get', { value: (id: unknown) => byId.get(String(id)) })
  for (const [id, value] of byId)
    if (!(id in rows) && !isPosition(id)) Object.defineProperty(rows, id, { value })
  return watched(rows, 'row', ids)
}

function startsWithNames({ columns, rows }: Table): boolean {
  return columns[0]?.type === 'name' && new Set(rows.map(([first]) => first)).size === rows.length
}

/** A column's aliases are not enumerable, so that a row has one key a column. */
function rowOf({ columns }: Table, blankRow: string, cells: readonly Value[]): object {
  // Parsing makes room for every field inside the object, where V8 reads it fastest. Adding them one by one does not.
  const row = JSON.parse(blankRow) as Record<string, Value>
  for (const [at, { name }] of columns.entries()) row[name] = interned(cells[at]!)
  for (const [at, { aliases = [] }] of columns.entries())
    for (const alias of aliases) Object.defineProperty(row, alias, { value: cells[at] })
  return row
}

/** The engine keeps one copy of each key and of each string in the code, and compares those at a glance. */
function interned(value: Value): Value {
  return typeof value === 'string' ? Object.keys({ [value]: true })[0]! : value
}

function isPosition(key: string): boolean {
  return /^(0|[1-9]\d*)$/.test(key)
}

function watch(target: object, onMiss: (name: string) => void): object {
  return new Proxy(target, {
    get(_, key) {
      // JSON.stringify asks every object for toJSON.
      if (typeof key === 'string' && !(key in target) && !isPosition(key) && key !== 'toJSON') onMiss(key)
      return Reflect.get(target, key) as unknown
    },
  })
}
