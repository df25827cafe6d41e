import type { StoryValue } from '#shared/model/kinds/story/outline'
import { StoryError } from '../../../engine/story/language/library'
import { FormatValue, type Value } from '../../../engine/story/language/values'
import type { InkLiteral } from '../code/parts'
import { InkList, type ListTable } from './lists'

/** What a function gives that returns nothing. A temporary that is not declared yet is undefined. */
export const VOID = null

/** A float such as `2.0`. Any other float is a plain number, as the results of all sums are in inkjs. */
export class WholeFloat extends FormatValue {
  readonly key: string

  constructor(readonly value: number) {
    super()
    this.key = `${value}.0`
  }
}

export class DivertTarget extends FormatValue {
  readonly key: string

  constructor(readonly path: string) {
    super()
    this.key = `-> ${path}`
  }
}

export const floatOf = (value: number): Value =>
  Number.isInteger(value) ? new WholeFloat(value || 0) : value

export const isInteger = (value: Value): value is number => Number.isInteger(value)

export function valueOf(literal: InkLiteral, lists: ListTable): Value {
  if (literal.type === 'list') return lists.named(literal.items, literal.origins)
  if (literal.type === 'target') return new DivertTarget(literal.path)
  return literal.type === 'float' ? floatOf(literal.value) : literal.value
}

export function inkError(message: string): StoryError {
  return new StoryError(`Play stops here with an error: ${message}`)
}

export function isTrue(value: Value): boolean {
  if (value instanceof InkList) return value.items.length > 0
  if (value instanceof WholeFloat) return value.value !== 0
  if (!(value instanceof DivertTarget)) return Boolean(value)
  throw inkError(
    `The divert target "${value.key}" is used as a condition. Without the arrow it is a read count.`,
  )
}

export function print(value: Value): string {
  if (typeof value === 'string') return value
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  if (value instanceof WholeFloat) return String(value.value)
  if (value instanceof DivertTarget) return `DivertTargetValue(${value.path})`
  return value instanceof InkList ? value.toString() : ''
}

export function listed(value: Value): StoryValue {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value || 0
  if (value instanceof InkList) return `(${value.toString()})`
  return value instanceof DivertTarget ? value.key : print(value)
}
