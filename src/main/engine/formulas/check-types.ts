import type { Output, OutputType, Scalar } from '#shared/model/game/inputs'
import { ProblemError } from '#shared/model/problem'
import { aggregatesIn, type Aggregate, type FormulaExpression, type Formula } from './formula'

/** Undefined for null, and for an output that no play has given yet. */
type Type = Exclude<OutputType, 'integer'> | undefined

export const TYPE_WORDS: Record<OutputType, string> = {
  boolean: 'true or false',
  integer: 'a number',
  number: 'a number',
  name: 'a name',
  numbers: 'a list of numbers',
  names: 'a list of names',
  record: 'a record',
}

const NUMERIC: Type[] = ['number', 'boolean']
const COLLECTIONS: Type[] = ['numbers', 'names', 'record']
const POOLED: Type[] = [...NUMERIC, 'numbers', 'record']

/** Throws if the formula asks of an output what its type cannot give. */
export function checkTypes(formula: Formula, outputs: readonly Output[]): void {
  const checker = new TypeChecker(outputs)
  for (const aggregate of aggregatesIn(formula)) checker.check(aggregate)
}

/** Throws unless it is a number, or true or false. Undefined if no play has shown which. */
export function typeOfAmount(expression: FormulaExpression, outputs: readonly Output[]): Type {
  const type = new TypeChecker(outputs).typeOf(expression)
  expectType(expression, type, NUMERIC, 'a number')
  return type
}

class TypeChecker {
  constructor(private readonly outputs: readonly Output[]) {}

  check({ statistic, measure: { of, where, by } }: Aggregate): void {
    for (const clause of [where, by]) if (clause) this.typeOf(clause)
    const type = this.typeOf(of)
    if (type === undefined || (statistic === 'rate' ? type === 'boolean' : POOLED.includes(type))) return
    const hint =
      type === 'name'
        ? `Test it, as in rate(${of.text} == "…"), or split another figure, as in rate(won) by ${of.text}.`
        : type === 'names'
          ? `Test it, as in rate(${of.text}.includes("…")), or take mean(${of.text}.length).`
          : `Use mean(${of.text})${type === 'number' ? `, or test it, as in rate(${of.text} > 0)` : ''}.`
    refuse(of, `"${of.text}" is ${TYPE_WORDS[type]}, which has no ${statistic}.`, hint)
  }

  typeOf(expression: FormulaExpression): Type {
    switch (expression.kind) {
      case 'constant':
      case 'knob':
        return typeOfScalar(expression.value)
      case 'output': {
        const type = this.outputs.find(({ name }) => name === expression.name)?.type
        return type === 'integer' ? 'number' : type
      }
      case 'member':
        return this.typeOfMember(expression)
      case 'apply':
        return this.typeOfApplied(expression)
    }
  }

  private typeOfMember(member: FormulaExpression & { kind: 'member' }): Type {
    const owner = this.typeOf(member.owner)
    expectType(member.owner, owner, COLLECTIONS, 'a list or a record')
    if (owner === undefined) return undefined
    if (owner === 'record' || member.key === 'length') return 'number'
    // A list that has only been seen empty may hold either.
    return /^\d+$/.test(member.key)
      ? undefined
      : refuse(member, `A list has no "${member.key}".`, 'It has a length.')
  }

  private typeOfApplied(applied: FormulaExpression & { kind: 'apply' }): Type {
    const { operator, operands } = applied
    const types = operands.map((operand) => this.typeOf(operand))
    const expectAll = (allowed: Type[]): void =>
      operands.forEach((each, at) => expectType(each, types[at], allowed, 'a number'))
    switch (operator) {
      case '!':
      case '&&':
      case '||':
        return 'boolean'
      case '??':
      case '?:':
        return commonType(applied, types.slice(-2))
      case '==':
      case '!=':
        if (!types.includes(undefined) && COLLECTIONS.includes(types[0])) {
          refuse(applied, 'A list or a record cannot be compared.', `Write ${operands[0]!.text}.includes(…).`)
        }
        commonType(applied, types)
        return 'boolean'
      case 'includes':
        expectType(operands[0]!, types[0], COLLECTIONS, 'a list')
        return 'boolean'
      case '<':
      case '<=':
      case '>':
      case '>=':
        expectAll(NUMERIC)
        return 'boolean'
      default:
        expectAll(['sum', 'min', 'max'].includes(operator) ? POOLED : NUMERIC)
        return 'number'
    }
  }
}

function commonType(applied: FormulaExpression, [first, second]: Type[]): Type {
  if (first === undefined || second === undefined || first === second) return first ?? second
  if (NUMERIC.includes(first) && NUMERIC.includes(second)) return 'number'
  return refuse(applied, `One side of this is ${TYPE_WORDS[first]}, and the other ${TYPE_WORDS[second]}.`)
}

function expectType(expression: FormulaExpression, type: Type, allowed: Type[], wanted: string): void {
  if (type === undefined || allowed.includes(type)) return
  refuse(expression, `"${expression.text}" is ${TYPE_WORDS[type]}, not ${wanted}.`)
}

function typeOfScalar(value: Scalar | null): Type {
  if (value === null) return undefined
  return typeof value === 'string' ? 'name' : typeof value === 'number' ? 'number' : 'boolean'
}

function refuse({ place }: FormulaExpression, message: string, hint?: string): never {
  throw new ProblemError({ code: 'formula-type', message, hint, ...place })
}
