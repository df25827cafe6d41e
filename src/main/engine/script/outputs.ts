import { Numbering } from '#shared/model/collections'
import type { OutputType } from '#shared/model/game/inputs'
import { TYPE_WORDS } from '../formulas/check-types'
import type { PlayColumn, Plays } from '../game/plays'
import { Fault } from './faults'
import { describe, isList } from './print'

const KINDS =
  'An output is a boolean, a number, a name, a list of numbers or of names, or a record of numbers.'

interface GrowingColumn {
  name: string
  type: OutputType
  /** Only empty lists so far, which could be of either type. */
  isUndecided: boolean
  cells: Float64Array
  items: number[]
  keys: number[]
}

/** Checks what each play of a batch returns, and gathers it by column. */
export class OutputColumns {
  /** In all the lists and records. */
  itemCount = 0
  private readonly columns = new Map<string, GrowingColumn>()
  /** By position in the record. Plays mostly return the same outputs in the same order, which saves a search. */
  private readonly lastAt: (GrowingColumn | undefined)[] = []
  private readonly names = new Numbering<string>()

  constructor(private readonly count: number) {}

  add(play: number, outputs: unknown): void {
    if (!isRecord(outputs)) {
      const message = `A play must return a record of its outputs, and this one gave ${describe(outputs)}.`
      const hint = 'Make every path end in a line such as return { won, turns }.'
      throw new Fault({ code: outputs === undefined ? 'missing-return' : 'bad-output', message, hint })
    }
    let at = -1
    for (const name in outputs) {
      const value = outputs[name]
      at++
      if (typeof value === 'number') this.cellsOf(at, name, 'number')[play] = finite(value, name)
      else if (typeof value === 'boolean') this.cellsOf(at, name, 'boolean')[play] = value ? 1 : 0
      else if (typeof value === 'string') this.cellsOf(at, name, 'name')[play] = this.names.of(value)
      else if (isList(value)) this.addList(play, name, value)
      else if (isRecord(value)) this.addRecord(play, name, value)
      else if (value !== null && value !== undefined) throw badOutput(name, `is ${describe(value)}`, value)
    }
  }

  get plays(): Plays {
    const columns = Array.from(this.columns.values(), ({ name, type, cells, items, keys }): PlayColumn => {
      if (type === 'record')
        return { name, type, cells, items: Float64Array.from(items), keys: Float64Array.from(keys) }
      return isListType(type) ? { name, type, cells, items: Float64Array.from(items) } : { name, type, cells }
    })
    return { count: this.count, names: [...this.names], columns }
  }

  private addList(play: number, name: string, list: unknown[]): void {
    const { length } = list
    const kind = typeof list[0] === 'string' ? 'string' : 'number'
    const items: number[] = []
    for (let at = 0; at < length; at++) {
      const item = list[at]
      if (typeof item === 'string' && kind === 'string') items.push(this.names.of(item))
      else if (typeof item === 'number' && kind === 'number') items.push(finite(item, name))
      else {
        const first = at > 0 ? `${describe(list[0])} and ` : ''
        throw badOutput(name, `is a list that holds ${first}${describe(item)}`, item)
      }
    }
    const column = this.column(name, kind === 'string' ? 'names' : 'numbers', length === 0)
    column.cells[play] = length
    this.itemCount += length
    for (const item of items) column.items.push(item)
  }

  private addRecord(play: number, name: string, record: Record<string, unknown>): void {
    const { cells, items, keys } = this.column(name, 'record')
    const before = items.length
    for (const key in record) {
      const item = record[key]
      if (item === null || item === undefined) continue
      if (typeof item !== 'number') throw badOutput(name, `is a record whose "${key}" is ${describe(item)}`)
      items.push(finite(item, name, key))
      keys.push(this.names.of(key))
    }
    this.itemCount += cells[play] = items.length - before
  }

  private cellsOf(at: number, name: string, type: OutputType): Float64Array {
    const last = this.lastAt[at]
    if (last !== undefined && last.name === name && last.type === type) return last.cells
    return (this.lastAt[at] = this.column(name, type)).cells
  }

  private column(name: string, type: OutputType, isUndecided = false): GrowingColumn {
    let column = this.columns.get(name)
    if (!column) {
      const cells = new Float64Array(this.count).fill(NaN)
      column = { name, type, isUndecided, cells, items: [], keys: [] }
      this.columns.set(name, column)
    }
    if (column.type === type && !column.isUndecided) return column
    if (isListType(column.type) && isListType(type) && (isUndecided || column.isUndecided))
      return isUndecided ? column : Object.assign(column, { type, isUndecided })
    throw new Fault({
      code: 'output-changes-type',
      message: `The output "${name}" is ${TYPE_WORDS[type]} in this play, and was ${TYPE_WORDS[column.type]} in an earlier one.`,
      hint: 'Give it one type. Where it does not apply, return null.',
    })
  }
}

function isListType(type: OutputType): boolean {
  return type === 'numbers' || type === 'names'
}

/** Not a Map, a Set or an iterator, whose contents are no fields and would be lost without a word. */
function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(Symbol.iterator in value)
}

function finite(value: number, output: string, key?: string): number {
  // Adding 0 turns -0 into 0, which JSON could not tell apart.
  if (Number.isFinite(value)) return value + 0
  throw new Fault({
    code: 'not-finite',
    message: `The output "${key === undefined ? output : `${output}.${key}`}" has the value ${value}.`,
    hint: Number.isNaN(value)
      ? 'NaN comes from 0 / 0, or from arithmetic on something undefined. Where an output does not apply, return null.'
      : 'Look for a division by zero, or a number that grows without end. Where an output does not apply, return null.',
  })
}

function badOutput(name: string, complaint: string, culprit?: unknown): Fault {
  const remedy =
    culprit instanceof Map
      ? ' Object.fromEntries(map) gives a record.'
      : culprit instanceof Set
        ? ' [...set] gives a list.'
        : isRecord(culprit)
          ? ' For rows, return their ids: rows.map((row) => row.id).'
          : ''
  return new Fault({
    code: 'bad-output',
    message: `The output "${name}" ${complaint}.`,
    hint: KINDS + remedy,
  })
}
