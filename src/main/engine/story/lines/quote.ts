import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Expression, Variable } from '../language/program'
import type { Value } from '../language/values'
import { operandsOf, partsOf } from '../language/walk'
import { isComparison, NEGATED } from '../proof/ranges'

const LONGEST = 100

export function quoteValue({ library }: AnalysedProgram, value: Value): string {
  if (typeof value === 'string') return `"${value}"`
  if (typeof value === 'number' && !Number.isInteger(value)) return library.print(value)
  if (typeof value !== 'object' || value === null) return String(value)
  return library.quote?.(value) ?? `(${library.list(value)})`
}

/** Such as the visits to a node. */
export function isUnnamedCount({ program, facts }: AnalysedProgram, variable: Variable): boolean {
  return program.variables[variable]!.name === undefined && facts.isCount({ kind: 'variable', variable })
}

/** A test, or its opposite, much as it was written. Undefined if it rests on something that has no name. */
export function quoteTest(analysed: AnalysedProgram, test: Expression, holds: boolean): string | undefined {
  const { program, facts, library } = analysed
  const writtenName = (name: string): string => library.functions[name]?.writtenAs ?? name

  function quote(expression: Expression, isOpposite = false, within?: string): string {
    const fixed = facts.fixedValueOf(expression)
    const called =
      expression.kind === 'call'
        ? (facts.operatorOf(expression) ?? writtenName(expression.name))
        : expression.kind
    const operator = called === '&&' ? 'and' : called === '||' ? 'or' : called
    const operands = operandsOf(expression)
    const joined = (sign: string, opposite: boolean): string => {
      const isLogic = (each: string | undefined): boolean => each === 'and' || each === 'or'
      const text = operands.map((operand) => quote(operand, opposite, sign)).join(` ${sign} `)
      const standsAlone =
        within === undefined ||
        (isLogic(within) ? !isLogic(sign) || sign === within : sign === '+' && isComparison(within as '<'))
      return standsAlone ? text : `(${text})`
    }
    if (!fixed && operator === '!') return quote(operands[0]!, !isOpposite, within)
    if (operator === 'and' || operator === 'or')
      return joined(isOpposite === (operator === 'and') ? 'or' : 'and', isOpposite)
    const comparison = facts.operatorOf(expression)
    if (!fixed && isComparison(comparison))
      return joined(isOpposite ? NEGATED[comparison] : comparison, false)
    const isTested = within === undefined || within === 'and' || within === 'or'
    if (isTested && expression.kind === 'variable' && isUnnamedCount(analysed, expression.variable)) {
      return `${isOpposite ? 'no' : 'one or more'} ${quote(expression, false, 'count')}`
    }
    if (isOpposite) {
      const text = `not ${quote(expression, false, 'not')}`
      return isTested ? text : `(${text})`
    }
    if (fixed) return quoteValue(analysed, fixed.value)
    if (expression.kind === 'variable') {
      const { name, description } = program.variables[expression.variable]!
      return name ?? description ?? ''
    }
    if (operands.length === 2 && !/^\w/.test(operator)) return joined(operator, false)
    return `${operator}(${operands.map((operand) => quote(operand, false, 'call')).join(', ')})`
  }

  const isNameless = (part: Expression): boolean => {
    if (part.kind !== 'variable') return !['value', 'call', 'and', 'or'].includes(part.kind)
    const { name, description } = program.variables[part.variable]!
    return (name ?? description) === undefined
  }
  const text = quote(test, !holds)
  return partsOf([test]).some(isNameless) || text.length > LONGEST ? undefined : text
}
