import type { SourceText } from '#shared/model/source-text'
import { typeOfAmount } from '../formulas/check-types'
import type { FormulaExpression } from '../formulas/formula'
import { ExpressionParser, type FormulaNames } from '../formulas/parse-expression'
import { FormulaSyntax } from '../formulas/syntax'

/** What a player makes as large as it can. */
export interface Goal {
  formula: FormulaExpression
  /** It is true or false of each play. */
  isRate: boolean
}

export function parseGoal(source: SourceText, names: FormulaNames): Goal {
  const syntax = new FormulaSyntax(source)
  const {
    plain: [tree, extra],
    where,
    by,
  } = syntax.parse()
  const stray = extra ?? where ?? by
  if (stray) {
    const hint = 'Write it over the outputs of one play, as in won, -turns or won ? gold : 0.'
    syntax.refuse(stray, 'formula-syntax', 'A goal is one formula, without "where" or "by".', hint)
  }
  const formula = new ExpressionParser(syntax, names).parse(tree!)
  return { formula, isRate: typeOfAmount(formula, names.outputs) === 'boolean' }
}
