import type { NumberOperator } from '../language/library'
import type { Expression, OfferFilter } from '../language/program'
import { Reference, UNKNOWN, type Value } from '../language/values'
import type { Machine } from './machine'
import type { Offer } from './state'

type Evaluate = () => Value
type BinaryOperator = Exclude<NumberOperator, '!'>

/** One function for all, so that V8 can inline it wherever it is called. */
function onTwoNumbers(operator: BinaryOperator, a: number, b: number): Value {
  switch (operator) {
    case '==':
      return a === b
    case '+':
      return a + b
    case '>':
      return a > b
    case '<':
      return a < b
    case '>=':
      return a >= b
    case '<=':
      return a <= b
    case '-':
      return a - b
    case '!=':
      return a !== b
    case '*':
      return a * b
    case '&&':
      return Boolean(a && b)
    case '||':
      return Boolean(a || b)
    case 'min':
      return Math.min(a, b)
    case 'max':
      return Math.max(a, b)
  }
}

const isPlain = (value: Value): boolean => typeof value === 'boolean' || typeof value === 'number'

const NO_TAGS: readonly string[] = []

/** Turns an expression into a function that works it out on this machine. */
export function compileExpression(machine: Machine, expression: Expression): Evaluate {
  const { variables } = machine
  const compile = (part: Expression): Evaluate => compileExpression(machine, part)
  switch (expression.kind) {
    case 'value': {
      const { value } = expression
      return () => value
    }
    case 'variable': {
      const { variable } = expression
      return () => variables[variable]
    }
    case 'call':
      return compileCall(machine, expression)
    case 'choose': {
      const [test, yes, no] = [compile(expression.test), compile(expression.yes), compile(expression.no)]
      return () => {
        const value = test()
        return value === UNKNOWN ? UNKNOWN : machine.isTrue(value) ? yes() : no()
      }
    }
    case 'and':
    case 'or': {
      const [left, right] = [compile(expression.left), compile(expression.right)]
      const settling = expression.kind === 'or'
      return () => {
        const value = left()
        if (value === UNKNOWN) return right() === settling ? settling : UNKNOWN
        return machine.isTrue(value) === settling ? value : right()
      }
    }
    case 'refer': {
      const reference = new Reference(expression.variable)
      return () => reference
    }
    case 'load': {
      const reference = compile(expression.reference)
      return () => {
        const value = reference()
        return value instanceof Reference ? variables[value.variable] : value
      }
    }
    case 'offered': {
      const passing = compileFilter(machine, expression.among)
      return () => (machine.offers.length === 0 ? 0 : passing().length)
    }
  }
}

function compileCall(machine: Machine, call: Extract<Expression, { kind: 'call' }>): Evaluate {
  const { facts } = machine.analysed
  const fixed = facts.fixedValueOf(call)
  if (fixed) return compileExpression(machine, { kind: 'value', ...fixed })
  const called = facts.functionNamed(call.name)
  const { onNumbers } = called
  const args = call.args.map((arg) => compileExpression(machine, arg))
  const [first, second, third] = args
  if (first && args.length === 1) {
    if (onNumbers !== '!') return () => called.apply([first()], machine)
    return () => {
      const value = first()
      return isPlain(value) ? !value : called.apply([value], machine)
    }
  }
  if (first && second && third && args.length === 3)
    return () => called.apply([first(), second(), third()], machine)
  if (!first || !second || third)
    return () =>
      called.apply(
        args.map((arg) => arg()),
        machine,
      )
  if (!onNumbers || onNumbers === '!') return () => called.apply([first(), second()], machine)

  const { isFloat32 } = called
  const isLogic = onNumbers === '&&' || onNumbers === '||'
  const operate = (a: Value, b: Value): Value => {
    if (isLogic && isPlain(a) && isPlain(b)) return Boolean(onNumbers === '&&' ? a && b : a || b)
    if (typeof a !== 'number' || typeof b !== 'number') return called.apply([a, b], machine)
    const result = onTwoNumbers(onNumbers, a, b)
    return isFloat32 ? Math.fround(result as number) : result
  }
  // Most of a story's tests and sums are of a variable and a constant, and these save them two calls.
  const [left, right] = call.args as [Expression, Expression]
  const constant = facts.fixedValueOf(right)
  if (!constant) return () => operate(first(), second())
  const { value } = constant
  if (left.kind !== 'variable') return () => operate(first(), value)
  const [{ variables }, { variable }] = [machine, left]
  return () => operate(variables[variable], value)
}

/** The function gives the indexes of the offers that pass. */
export function compileFilter(machine: Machine, filter: OfferFilter): () => number[] {
  const sideOf = (side: Expression | undefined): (() => readonly string[]) =>
    side ? (compileExpression(machine, side) as () => readonly string[]) : () => NO_TAGS
  const [wanted, unwanted] = [sideOf(filter.with), sideOf(filter.without)]
  return () => {
    const { offers } = machine
    const passing: number[] = []
    const all = wanted()
    const none = unwanted()
    for (let index = 0; index < offers.length; index++)
      if (passes(offers[index]!, all, none)) passing.push(index)
    return passing
  }
}

function passes({ tags }: Offer, all: readonly string[], none: readonly string[]): boolean {
  for (let index = 0; index < all.length; index++) if (!hasTag(tags, all[index]!)) return false
  for (let index = 0; index < none.length; index++) if (hasTag(tags, none[index]!)) return false
  return true
}

/** On lists this short, several times as fast as `includes`. */
function hasTag(tags: readonly string[], tag: string): boolean {
  for (let index = 0; index < tags.length; index++) if (tags[index] === tag) return true
  return false
}
