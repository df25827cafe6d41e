import { flattenTrees } from '#shared/model/collections'
import type { Code, Condition, Formula, Line, Statement, WrittenNode } from './tree'

export const isCode = (part: string | Code): part is Code => typeof part !== 'string'

/** At any depth, in the order in which they are written. */
export function statementsIn(body: readonly Statement[], all: Statement[] = []): Statement[] {
  for (const statement of body) {
    all.push(statement)
    const blocks = 'items' in statement ? statement.items : 'clauses' in statement ? statement.clauses : []
    for (const block of blocks) statementsIn(block.body, all)
  }
  return all
}

export function linesOf(statement: Statement): Line[] {
  if (statement.kind === 'line') return [statement.line]
  return 'items' in statement ? statement.items.map(({ line }) => line) : []
}

export function conditionsOf(statement: Statement): Condition[] {
  const holders = statement.kind === 'if' ? statement.clauses : linesOf(statement)
  return holders.flatMap(({ condition }) => condition ?? [])
}

export function testsOf(conditions: readonly Condition[]): Formula[] {
  return conditions.flatMap(({ test }) => test?.formula ?? [])
}

/** Those whose values are only put into a text. */
export function printedBy(statement: Statement): Formula[] {
  const parts =
    statement.kind === 'command' ? statement.parts : linesOf(statement).flatMap(({ parts }) => parts)
  return parts.filter(isCode).map(({ formula }) => formula)
}

/** All that a statement works out, without those in its blocks. */
export function formulasOf(statement: Statement): Formula[] {
  switch (statement.kind) {
    case 'set':
      return [statement.value]
    case 'declare':
      return [statement.value.formula]
    case 'call':
      return [statement.call.formula]
    case 'jump':
    case 'detour':
      return isCode(statement.target) ? [statement.target.formula] : []
    default:
      return [...testsOf(conditionsOf(statement)), ...printedBy(statement)]
  }
}

export function formulasIn({ when, body }: WrittenNode): Formula[] {
  return [...testsOf(when), ...statementsIn(body).flatMap(formulasOf)]
}

export function operandsOf(formula: Formula): Formula[] {
  if (formula.kind === 'call') return formula.args
  if (formula.kind === 'binary') return [formula.left, formula.right]
  return 'operand' in formula ? [formula.operand] : []
}

/** These formulas and everything inside them. */
export function partsOf(formulas: readonly Formula[]): Formula[] {
  return flattenTrees(formulas, operandsOf)
}

export function withoutBrackets(formula: Formula): Formula {
  return formula.kind === 'brackets' ? withoutBrackets(formula.operand) : formula
}
