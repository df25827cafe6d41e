import { flattenTrees } from '#shared/model/collections'
import type { Expression, Instruction, OfferFilter, Variable } from './program'

export function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'value':
    case 'variable':
    case 'refer':
      return []
    case 'call':
      return expression.args
    case 'choose':
      return [expression.test, expression.yes, expression.no]
    case 'and':
    case 'or':
      return [expression.left, expression.right]
    case 'load':
      return [expression.reference]
    case 'offered':
      return sidesOf(expression.among)
  }
}

/** These expressions and everything inside them. */
export function partsOf(expressions: readonly Expression[]): Expression[] {
  return flattenTrees(expressions, operandsOf)
}

/** To refer to a variable is to read it. */
export function variablesIn(expressions: readonly Expression[]): Variable[] {
  return partsOf(expressions)
    .filter((part) => part.kind === 'variable' || part.kind === 'refer')
    .map(({ variable }) => variable)
}

/** What an instruction works out, other than the values of its `assignmentsOf`. */
export function inputsOf(instruction: Instruction): Expression[] {
  switch (instruction.op) {
    case 'store':
      return [instruction.reference, instruction.value]
    case 'branch':
      return [instruction.test]
    case 'switch':
    case 'say':
      return [instruction.value]
    case 'revisit':
      return [{ kind: 'variable', variable: instruction.bookmark }]
    case 'offer':
      return instruction.choice ? [instruction.tags, instruction.choice] : [instruction.tags]
    case 'withdraw':
    case 'ask':
      return sidesOf(instruction.among)
    case 'take':
      return [instruction.index, ...sidesOf(instruction.among)]
    case 'report':
      return instruction.subject ? [instruction.message, instruction.subject] : [instruction.message]
    case 'unforeseen':
      return [instruction.text]
    default:
      return []
  }
}

export type Assignment = readonly [variable: Variable, value: Expression]

/** The variables that an instruction sets from expressions or from one another, all at once. */
export function assignmentsOf(instruction: Instruction): readonly Assignment[] {
  switch (instruction.op) {
    case 'set':
      return [[instruction.variable, instruction.value]]
    case 'call':
      return instruction.args
    case 'copy':
      return instruction.to.map((to, index) => [to, { kind: 'variable', variable: instruction.from[index]! }])
    default:
      return []
  }
}

/** The variables that an instruction sets without reading anything. */
export function overwrittenBy(instruction: Instruction): readonly Variable[] {
  if (instruction.op === 'reset') return instruction.variables
  return instruction.op === 'end-text' && instruction.into !== undefined ? [instruction.into] : []
}

function sidesOf(filter: OfferFilter): Expression[] {
  return [filter.with, filter.without].filter((side) => side !== undefined)
}
