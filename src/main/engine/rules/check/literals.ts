import type { ArrayExpression, Expression as Syntax, Literal, ObjectExpression, SpreadElement } from 'acorn'
import { orScript } from '../diagnostics'
import { MOST_FIELDS } from '../limits'
import type { RulesExpression } from '../tree'
import { BOOLEAN, describeType, INTEGER, listType, NAME, recordType, unknownType, type Type } from '../types'
import type { CheckContext } from './context'
import { checkKept, checkValue } from './expressions'
import { refuseName } from './names'

const ONE_ITEM_TYPE = orScript('All items of a list have one type.')

export function constant(value: number, at: number, type = INTEGER): RulesExpression {
  return { kind: 'constant', value, operands: [], type, at }
}

export function nameConstant({ checker }: CheckContext, name: string, at: number): RulesExpression {
  return constant(checker.names.of(name), at, NAME)
}

export function checkLiteral(
  context: CheckContext,
  { value, raw = '', start: at }: Literal,
): RulesExpression {
  const { checker } = context
  if (typeof value === 'string') return nameConstant(context, value, at)
  if (typeof value === 'boolean') return constant(Number(value), at, BOOLEAN)
  if (raw === 'null') return refuseName(context, raw, at)
  if (typeof value !== 'number') {
    return checker.report(
      at,
      'unsupported',
      'such value',
      orScript('Values are integers, booleans and names.'),
    )
  }
  if (value > Number.MAX_SAFE_INTEGER) return checker.report(at, 'number-too-large', raw)
  if (!Number.isInteger(value) || /\.[\d_]*$/.test(raw)) {
    return checker.report(at, 'fraction', raw, ...asRatio(value))
  }
  if (/^0\d/.test(raw)) return checker.report(at, 'unsupported', 'leading zeros', 'Leave out the zero.')
  return constant(value, at)
}

/** 0.25 is 25 of 100, and 0.006 is 6 of 1000. */
function asRatio(value: number): [parts: number, whole: number] {
  let whole = 100
  while (whole < 1e9 && Math.round(value * whole) / whole !== value) whole *= 10
  return [Math.round(value * whole), whole]
}

export function checkList(context: CheckContext, { elements, start: at }: ArrayExpression): RulesExpression {
  const present = elements.filter((element) => element !== null)
  if (present.length < elements.length) {
    context.checker.report(at, 'unsupported', 'gaps in lists', 'Remove the extra comma.')
  }
  const item = unknownType()
  return { kind: 'list', operands: checkItems(context, present, item), type: listType(item, 'made'), at }
}

/** Values that are all of one type, or lists of them spread out. */
export function checkItems(
  context: CheckContext,
  nodes: (Syntax | SpreadElement)[],
  item: Type,
  rule = ONE_ITEM_TYPE,
): RulesExpression[] {
  return nodes.map((node) => {
    const isSpread = node.type === 'SpreadElement'
    const value = isSpread ? checkValue(context, node.argument) : checkKept(context, node)
    context.checker.expect(value, isSpread ? listType(item) : item, rule)
    return isSpread ? spreadOf(value) : value
  })
}

function spreadOf(value: RulesExpression): RulesExpression {
  return { kind: 'spread', operands: [value], type: value.type, at: value.at }
}

export function checkRecord(
  context: CheckContext,
  { properties, start: at }: ObjectExpression,
): RulesExpression {
  const { checker } = context
  const keys: (string | undefined)[] = []
  const operands: RulesExpression[] = []
  for (const property of properties) {
    if (property.type === 'SpreadElement') {
      keys.push(undefined)
      operands.push(spreadOf(checkValue(context, property.argument)))
      continue
    }
    const { key, computed, value } = property
    const name = key.type === 'Identifier' ? key.name : key.type === 'Literal' ? key.value : undefined
    if (computed || typeof name !== 'string') {
      const hint = 'Give the field a plain name. To look things up by number, use a list.'
      return checker.report(key.start, 'unsupported', 'computed or numbered fields', orScript(hint))
    }
    keys.push(name)
    operands.push(checkKept(context, value))
  }
  const record: RulesExpression = { kind: 'record', keys, operands, type: unknownType(), at }
  gatherFields(context, keys, operands, (fields) => {
    const rule = 'A record has only the fields that it was made with.'
    if (fields.size > MOST_FIELDS) checker.report(at, 'too-many-fields')
    else checker.expect({ type: recordType(fields, 'made'), at }, record.type, rule)
  })
  return record
}

/** A record's fields are known once those of everything spread into it are. */
function gatherFields(
  { checker }: CheckContext,
  keys: (string | undefined)[],
  operands: RulesExpression[],
  done: (fields: Map<string, Type>) => void,
): void {
  const entries = keys.map((key, at): [string, Type][] =>
    key === undefined ? [] : [[key, operands[at]!.type]],
  )
  let awaited = operands.filter(({ kind }) => kind === 'spread').length
  const arrive = (): void => {
    if (awaited-- === 0) done(new Map(entries.flat()))
  }
  operands.forEach((operand, at) => {
    if (operand.kind !== 'spread') return
    checker.whenKnown(operand.type, (known) => {
      if (known.kind === 'record') {
        entries[at] = [...known.fields]
        arrive()
      } else {
        const hint = 'Only a record can be spread into a record.'
        checker.report(operand.at, 'type-mismatch', 'a record', describeType(known), hint)
      }
    })
  })
  arrive()
}
