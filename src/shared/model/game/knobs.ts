import { movePoint } from '../decimal'
import {
  isScalar,
  type Column,
  type Inputs,
  type Notation,
  type Param,
  type Scalar,
  type Table,
  type Value,
} from './inputs'

/** Anything that a scan can sweep or hold: a scalar parameter, or a table cell named `table.row.column`. */
export interface Knob extends Param {
  value: Scalar
}

/** The index of the column that holds the rows' ids: `id`, or else `name` if no two rows share one. -1 for none. */
export function idColumnOf({ columns, rows }: Table): number {
  const indexOf = (wanted: string): number =>
    columns.findIndex(({ name, type }) => name.toLowerCase() === wanted && type !== 'data')
  const [id, name] = [indexOf('id'), indexOf('name')]
  if (id >= 0 || name < 0) return id
  return new Set(rows.map((row) => row[name])).size === rows.length ? name : -1
}

/** Undefined for a table whose rows have none. */
export function rowIdsOf(table: Table): string[] | undefined {
  const at = idColumnOf(table)
  return at < 0 ? undefined : table.rows.map((row) => row[at]).map(String)
}

/** `cards.jab`, or `waves[0]` in a table without ids. */
export function rowNamesOf(table: Table): string[] {
  return (
    rowIdsOf(table)?.map((id) => `${table.name}.${id}`) ?? table.rows.map((_, at) => `${table.name}[${at}]`)
  )
}

/** The name of each cell, by row and column. An id itself has none, nor has any cell of a table without ids. */
export function cellNames(table: Table): (string | undefined)[][] {
  const [idColumn, ids] = [idColumnOf(table), rowIdsOf(table)]
  return table.rows.map((_, row) =>
    table.columns.map(({ name }, at) =>
      !ids || at === idColumn ? undefined : `${table.name}.${ids[row]!}.${name}`,
    ),
  )
}

/** None for a cell without a name, or one that holds a list or a record. */
function cellKnob(name: string | undefined, column: Column, value: Value): Knob[] {
  return name !== undefined && column.type !== 'data' && isScalar(value) ? [{ ...column, name, value }] : []
}

export function isKnob(param: Param): param is Knob {
  return isScalar(param.value)
}

export function knobsOf({ params, tables }: Inputs, namesIn = cellNames): Knob[] {
  const cells = tables.flatMap((table) =>
    namesIn(table).flatMap((names, row) =>
      names.flatMap((name, at) => cellKnob(name, table.columns[at]!, table.rows[row]![at]!)),
    ),
  )
  return [...params.filter(isKnob), ...cells]
}

/** Gives each knob's value by its name. Large tables are only gone through if some name is asked for. */
export function knobReader(inputs: Inputs): (name: string) => Scalar {
  let values: Map<string, Scalar> | undefined
  return (name) => (values ??= new Map(knobsOf(inputs).map((knob) => [knob.name, knob.value]))).get(name)!
}

/** The inputs with some knobs turned. Tables that no setting touches are shared, not copied. */
export function turnKnobs(
  { params, tables }: Inputs,
  settings: Readonly<Record<string, Scalar>>,
  namesIn = cellNames,
): Inputs {
  const turned = new Map<string | undefined, Scalar>(Object.entries(settings))
  const touches = (table: Table): boolean =>
    Object.keys(settings).some((name) => name.startsWith(`${table.name}.`))
  const turnRows = (table: Table): Value[][] =>
    namesIn(table).map((names, row) => names.map((name, at) => turned.get(name) ?? table.rows[row]![at]!))
  return {
    params: params.map((param) => ({ ...param, value: turned.get(param.name) ?? param.value })),
    tables: tables.map((table) => (touches(table) ? { ...table, rows: turnRows(table) } : table)),
  }
}

/** The smallest move that makes sense for a number: its own step, or else one in its last written digit. */
export function stepOf({ step, places = 0 }: Pick<Knob, 'step' | 'places'>): number {
  return step ?? movePoint(1, -places)
}

/** Undefined for a knob that is no choice. */
export function optionsOf({ options, type }: Knob): Scalar[] | undefined {
  return options ?? (type === 'boolean' ? [false, true] : undefined)
}

/** As its file would have it: `1.15`, `25%`, `careful`. */
export function knobText(value: Scalar, { percent }: Notation = {}): string {
  return percent && typeof value === 'number' ? `${movePoint(value, 2)}%` : String(value)
}

/** Part of every result of a game, so that it can be shown without its spec. */
export interface KnobNotations {
  /** The knobs that the run sweeps, holds or nudges and that are written as percentages. Absent for none. */
  percentages?: string[]
}

export function notationsOf(inputs: Inputs, names: readonly (string | null)[]): KnobNotations {
  const wanted = new Set(names)
  const tables = inputs.tables.filter(({ columns }) => columns.some(({ percent }) => percent))
  const percentages = knobsOf({ ...inputs, tables }).flatMap(({ name, percent }) =>
    percent && wanted.has(name) ? name : [],
  )
  return percentages.length > 0 ? { percentages } : {}
}

export function notationIn({ percentages }: KnobNotations, name: string | null): Notation {
  return name !== null && percentages?.includes(name) ? { percent: true } : {}
}

/** `enemyHp = 60, bonus = 25%, policy = careful` */
export function describeKnobs(
  settings: Readonly<Record<string, Scalar>>,
  notations: KnobNotations = {},
): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name} = ${knobText(value, notationIn(notations, name))}`)
    .join(', ')
}
