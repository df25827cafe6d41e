import type { Scalar, Value } from '#shared/model/game/inputs'
import { own } from '#shared/model/records'
import { outputReader, type Plays } from '../game/plays'
import { ARITHMETIC } from './evaluate'
import type { FormulaExpression, Measure } from './formula'

/** Gives a value of a play, by the play's index. Null where it does not apply. */
export type Read = (play: number) => Value

type Applied = FormulaExpression & { kind: 'apply' }

const COMPARISONS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
}

/** Evaluates expressions on a batch of plays. What is made from a value that does not apply does not apply either. */
export class PlayReader {
  private readonly outputs = new Map<string, Read>()

  constructor(
    readonly plays: Plays,
    private readonly knob: (name: string) => Scalar,
  ) {}

  measure({ of, where }: Measure): Read {
    const read = this.expression(of)
    const passes = where && this.expression(where)
    return passes ? (play) => (passes(play) ? read(play) : null) : read
  }

  expression(expression: FormulaExpression): Read {
    switch (expression.kind) {
      case 'constant':
        return () => expression.value
      case 'knob': {
        const value = this.knob(expression.name)
        return () => value
      }
      case 'output':
        return this.output(expression.name)
      case 'member': {
        const owner = this.expression(expression.owner)
        return (play) => memberOf(owner(play), expression.key)
      }
      case 'apply':
        return applied(
          expression,
          expression.operands.map((operand) => this.expression(operand)),
        )
    }
  }

  /** A list or a record is built once, however many expressions read it. */
  output(name: string): Read {
    if (!this.outputs.has(name)) {
      const read = outputReader(this.plays, name)
      const built: Value[] = []
      const isBuilt = this.plays.columns.some((column) => column.name === name && column.items)
      this.outputs.set(name, isBuilt ? (play) => (built[play] ??= read(play)) : read)
    }
    return this.outputs.get(name)!
  }
}

/** The numbers in a value: those of a list or a record, or else itself. */
export function numbersIn(value: Value): number[] {
  if (value === null || typeof value === 'string') return []
  return typeof value === 'object'
    ? Object.values(value).filter((item) => typeof item === 'number')
    : [Number(value)]
}

/** The names that a play counts under: each of a list's or a record's once. */
export function namesIn(value: Value): string[] {
  if (value === null) return []
  if (typeof value !== 'object') return [String(value)]
  return Array.isArray(value) ? [...new Set((value as Scalar[]).map(String))] : Object.keys(value)
}

function memberOf(owner: Value, key: string): Value {
  return typeof owner === 'object' && owner !== null
    ? (own(owner as Record<string, Value>, key) ?? null)
    : null
}

function applied({ operator, operands }: Applied, reads: Read[]): Read {
  const [first, second, third] = reads as [Read, Read, Read]
  switch (operator) {
    case '!':
      return (play) => ifPresent(first(play), (value) => !value)
    case '&&':
    case '||':
      return logical(first, second, operator === '||')
    case '??':
      return (play) => first(play) ?? second(play)
    case '?:':
      return (play) => ifPresent(first(play), (test) => (test ? second : third)(play))
    case '==':
    case '!=': {
      const asksForNull = operands.some((each) => each.kind === 'constant' && each.value === null)
      return (play) => {
        const [a, b] = [first(play), second(play)]
        return (a === null || b === null) && !asksForNull ? null : equal(a, b) === (operator === '==')
      }
    }
    case 'includes':
      return (play) => ifPresent(first(play), (list) => namesIn(list).includes(namesIn(second(play))[0]!))
    case 'sum':
      return (play) => ifPresent(first(play), (list) => numbersIn(list).reduce(ARITHMETIC['+'], 0))
    case 'min':
    case 'max':
      return (play) => {
        const values = reads.map((read) => read(play))
        const numbers = values.includes(null) ? [] : values.flatMap(numbersIn)
        return numbers.length > 0 ? numbers.reduce(ARITHMETIC[operator]) : null
      }
    case 'abs':
    case 'floor':
    case 'ceil':
    case 'round':
      return (play) => ifPresent(first(play), (value) => Math[operator](Number(value)))
    case '<':
    case '<=':
    case '>':
    case '>=':
      return binary(first, second, COMPARISONS[operator])
    default:
      return reads.length === 1
        ? binary(() => 0, first, ARITHMETIC[operator])
        : binary(first, second, ARITHMETIC[operator])
  }
}

function ifPresent(value: Value, then: (value: Value) => Value): Value {
  return value === null ? null : then(value)
}

/** One side can settle it, whether or not the other applies. */
function logical(first: Read, second: Read, settledBy: boolean): Read {
  return (play) => {
    const [a, b] = [first(play), second(play)]
    if ((a !== null && Boolean(a) === settledBy) || (b !== null && Boolean(b) === settledBy)) return settledBy
    return a === null || b === null ? null : !settledBy
  }
}

function equal(a: Value, b: Value): boolean {
  return a === b || (a !== null && b !== null && typeof a !== typeof b && Number(a) === Number(b))
}

/** A division by zero does not apply. */
function binary(first: Read, second: Read, operate: (a: number, b: number) => number | boolean): Read {
  return (play) => {
    const [a, b] = [first(play), second(play)]
    const result = a === null || b === null ? NaN : operate(Number(a), Number(b))
    return typeof result === 'boolean' || Number.isFinite(result) ? result : null
  }
}
