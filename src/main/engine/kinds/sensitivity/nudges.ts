import { addSteps } from '#shared/model/decimal'
import { isNumeric, type Inputs, type Scalar, type Table } from '#shared/model/game/inputs'
import { idColumnOf, isKnob, rowNamesOf, stepOf, turnKnobs, type Knob } from '#shared/model/game/knobs'
import type { Nudge, SensitivitySettings } from '#shared/model/kinds/sensitivity/types'
import { indexOfName } from '#shared/model/nearest-name'
import { mapAll } from '#shared/model/problem'
import { own } from '#shared/model/records'

export type Move = Omit<Nudge, 'effect'>

/** Something that can be nudged, and the ways in which it is. */
export interface Lever {
  knob: Knob
  moves: Move[]
  turn(value: Scalar): Inputs
  /** What else `only` may call it: its table, its row and its column. */
  groups: string[]
  isEmptyCell?: boolean
}

/** Every parameter that has another value to take, then every cell that holds a number. */
export function leversOf(inputs: Inputs, settings: SensitivitySettings): Lever[] {
  const { nudgePercent, only, skipsEmptyCells, fixed } = settings
  const params = inputs.params.filter(isKnob).map((knob) => ({
    knob,
    moves: movesOf(knob, nudgePercent),
    turn: (value: Scalar) => turnKnobs(inputs, { [knob.name]: value }),
    groups: [],
  }))
  const all: Lever[] = [
    ...params,
    ...inputs.tables.flatMap((table) => cellLevers(inputs, table, nudgePercent)),
  ]
  const isMeant = ({ knob: { name }, isEmptyCell }: Lever): boolean =>
    !(skipsEmptyCells && isEmptyCell) || Object.hasOwn(fixed, name) || Boolean(only?.includes(name))
  return (only ? named(all, only) : all).filter((lever) => lever.moves.length > 0 && isMeant(lever))
}

function named(levers: Lever[], only: string[]): Lever[] {
  const namesOf = ({ knob, groups }: Lever): string[] => [knob.name, ...groups]
  const known = [...new Set(levers.flatMap(namesOf))]
  mapAll(only, (name) =>
    indexOfName(name, known, 'parameter, table or number to nudge called', 'unknown-parameter'),
  )
  return levers.filter((lever) => namesOf(lever).some((name) => only.includes(name)))
}

function cellLevers(inputs: Inputs, table: Table, percent: number): Lever[] {
  // A cost or a number of copies means nothing below zero, so a column without negatives is given none.
  const floors = table.columns.map((_, at) => (table.rows.some((row) => Number(row[at]) < 0) ? undefined : 0))
  const [rowNames, idColumn] = [rowNamesOf(table), idColumnOf(table)]
  const emptyRows = table.columns.map(({ name }) => new Set(own(table.emptyCells ?? {}, name)))
  return table.rows.flatMap((row, rowAt) =>
    table.columns.flatMap((column, at): Lever[] => {
      if (!isNumeric(column.type) || at === idColumn) return []
      const name = `${rowNames[rowAt]!}.${column.name}`
      const knob = { ...column, name, value: row[at] as number, min: floors[at] }
      const turn = (turned: Scalar): Inputs => {
        const rows = replaceAt(table.rows, rowAt, replaceAt(row, at, turned))
        return {
          ...inputs,
          tables: inputs.tables.map((each) => (each === table ? { ...table, rows } : each)),
        }
      }
      const groups = [table.name, rowNames[rowAt]!, `${table.name}.${column.name}`]
      return [{ knob, moves: movesOf(knob, percent), turn, groups, isEmptyCell: emptyRows[at]!.has(rowAt) }]
    }),
  )
}

function movesOf(knob: Knob, percent: number): Move[] {
  const { value, options } = knob
  if (typeof value === 'boolean') return [{ direction: value ? 'down' : 'up', value: !value }]
  if (typeof value === 'string') {
    return (options ?? []).flatMap((option) =>
      option === value ? [] : [{ direction: 'other', value: option }],
    )
  }
  const [down, up] = options ? neighbours(value, options.map(Number)) : nudged(value, knob, percent)
  const moves = [{ direction: 'down', value: down } as const, { direction: 'up', value: up } as const]
  const isPlayable = knob.type === 'integer' ? Number.isSafeInteger : Number.isFinite
  return moves.filter((move) => isPlayable(move.value) && move.value !== value)
}

/** Infinite where there is none. */
function neighbours(value: number, options: number[]): [number, number] {
  return [
    Math.max(...options.filter((each) => each < value)),
    Math.min(...options.filter((each) => each > value)),
  ]
}

function nudged(value: number, knob: Knob, percent: number): [number, number] {
  const { min = -Infinity, max = Infinity } = knob
  const step = stepOf(knob)
  const steps = Math.max(1, Math.round((Math.abs(value) * percent) / 100 / step))
  const [down, up] = [addSteps(value, step, -steps), addSteps(value, step, steps)]
  // A value that is held beyond a bound is not moved further out.
  return [Math.min(value, Math.max(min, down)), Math.max(value, Math.min(max, up))]
}

function replaceAt<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  return items.map((each, at) => (at === index ? item : each))
}
