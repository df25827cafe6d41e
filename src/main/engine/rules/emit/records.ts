import { fieldOffsets, recordBytes } from '../layout'
import type { NodeOf } from '../tree'
import { resolve, type RecordType } from '../types'
import { emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { allocate, lengthOf, load, store, type MemorySlot } from './memory'
import { as32, integer, type EmittedValue } from './values'

export function fieldSlot(record: EmittedValue, type: RecordType, name: string): MemorySlot {
  return { base: as32(record), offset: fieldOffsets(type.fields.keys()).get(name)! }
}

/** For an operation on a type that was never inferred: there is no such value, so it is never reached. */
export function unreachable(builder: FunctionBuilder): EmittedValue {
  builder.add('(unreachable)')
  return integer(0)
}

export function emitField(
  builder: FunctionBuilder,
  { name, operands: [object], type }: NodeOf<'field'>,
): EmittedValue {
  const value = emitValue(builder, object)
  const known = resolve(object.type)
  if (known.kind === 'record') return load(builder, fieldSlot(value, known, name), type)
  return known.kind === 'list' ? lengthOf(value) : unreachable(builder)
}

/** The values of a record literal's fields, without making the record. */
export function emitFields(
  builder: FunctionBuilder,
  { keys, operands }: NodeOf<'record'>,
): Map<string, EmittedValue> {
  const fields = new Map<string, EmittedValue>()
  const lastActive = operands.findLastIndex((operand) => !builder.assembly.plan.isInert(operand))
  operands.forEach((operand, at) => {
    const keep = (value: EmittedValue): EmittedValue => (at < lastActive ? builder.hold(value) : value)
    if (operand.kind !== 'spread') {
      fields.set(keys[at]!, keep(emitValue(builder, operand)))
      return
    }
    const source = builder.reuse(emitValue(builder, operand.operands[0]))
    const known = resolve(operand.type)
    if (known.kind === 'record')
      for (const [name, value] of fieldsOf(builder, source, known)) fields.set(name, keep(value))
  })
  return fields
}

export function fieldsOf(
  builder: FunctionBuilder,
  record: EmittedValue,
  { fields }: RecordType,
): Map<string, EmittedValue> {
  const offsets = [...fieldOffsets(fields.keys())]
  return new Map(
    offsets.map(([name, offset]) => [name, load(builder, { base: as32(record), offset }, fields.get(name)!)]),
  )
}

export function emitRecord(builder: FunctionBuilder, node: NodeOf<'record'>): EmittedValue {
  const fields = emitFields(builder, node)
  const record = allocate(builder, recordBytes(fields.size), node.type, node.at)
  for (const [name, offset] of fieldOffsets(fields.keys())) {
    builder.scope(() => store(builder, { base: as32(record), offset }, fields.get(name)!))
  }
  return record
}
