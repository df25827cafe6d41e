import { Numbering } from '#shared/model/collections'
import type { Inputs, Value } from '#shared/model/game/inputs'
import type { CompiledRules } from '../compiled'
import {
  columnAddress,
  fieldOffsets,
  FIRST_HEAP_BYTES,
  inputAddress,
  LIST,
  recordBytes,
  SLOT,
  STREAM,
  streamHash,
} from '../layout'
import { growTo, writeSlot, type Instance } from './instance'

export interface WrittenInputs {
  /** Every name that a play can meet, by its index. */
  names: string[]
  /** Whether all integers fit in 32 bits, as the quick version of the rules assumes. */
  narrow: boolean
}

/** Lays the inputs out in memory, and puts the heap after them. */
export function writeInputs(
  instance: Instance,
  rules: CompiledRules,
  { params, tables }: Inputs,
): WrittenInputs {
  let free = columnAddress(params.length + tables.length, rules.outputs.length)
  const tableBytes = tables.map(({ rows, columns }) => rows.length * (SLOT + recordBytes(columns.length)))
  growTo(
    instance.memory,
    tableBytes.reduce((sum, bytes) => sum + bytes, free),
  )
  const view = new DataView(instance.memory.buffer)

  const indexes = new Numbering(rules.names)
  let narrow = true
  const write = (address: number, value: Value): void => {
    const number = typeof value === 'string' ? indexes.of(value) : Number(value)
    narrow &&= number === (number | 0)
    writeSlot(view, address, number)
  }

  params.forEach(({ value }, index) => write(inputAddress(index), value))
  tables.forEach(({ rows, columns }, index) => {
    const header = inputAddress(params.length + index)
    const items = free
    write(header, rows.length)
    view.setUint32(header + LIST.items, items, true)
    free += rows.length * SLOT
    const byName = fieldOffsets(columns.map(({ name }) => name))
    const offsets = columns.map(({ name }) => byName.get(name)!)
    rows.forEach((row, at) => {
      write(items + at * SLOT, free)
      row.forEach((cell, column) => write(free + offsets[column]!, cell))
      free += recordBytes(columns.length)
    })
  })

  const names = [...indexes]
  const streams = rules.streamPerName ? names : []
  instance.streams.value = free
  instance.heap.value = free + streams.length * STREAM.bytes
  growTo(instance.memory, instance.heap.value + FIRST_HEAP_BYTES)
  const grown = new DataView(instance.memory.buffer)
  streams.forEach((name, index) => {
    grown.setBigInt64(free + index * STREAM.bytes, streamHash(name), true)
    writeSlot(grown, free + index * STREAM.bytes + STREAM.play, 0)
  })
  return { names, narrow }
}
