import type { AnyNode, CallExpression } from 'acorn'
import { movePoint } from '#shared/model/decimal'
import { suggestName } from '#shared/model/nearest-name'
import type { SourceText } from '#shared/model/source-text'
import { checkTypes } from './check-types'
import {
  aggregatesIn,
  measureOf,
  type Aggregate,
  type FormulaExpression,
  type Formula,
  type Operator,
  type Statistic,
} from './formula'
import { ExpressionParser, type FormulaNames } from './parse-expression'
import { FormulaSyntax } from './syntax'

const STATISTICS = new Map<string, Statistic>([
  ...(['rate', 'mean', 'meanMilli', 'stdev', 'percentile'] as const).map((name) => [name, name] as const),
  ['median', 'percentile'],
])
const ARITHMETIC: readonly string[] = ['+', '-', '*', '/', '%'] satisfies Operator[]
/** What spreadsheets and other languages call them. */
const SYNONYMS = new Map(
  Object.entries({
    avg: 'mean',
    average: 'mean',
    sd: 'stdev',
    std: 'stdev',
    quantile: 'percentile',
    share: 'rate',
  }),
)
const FUNCTIONS = [...STATISTICS.keys(), 'min', 'max', 'abs', 'floor', 'clamp']

export function parseFormula(source: SourceText, names: FormulaNames): Formula {
  const formula = new FormulaParser(new FormulaSyntax(source), names).parse()
  checkTypes(formula, names.outputs)
  return formula
}

class FormulaParser {
  private readonly expressions: ExpressionParser
  /** The clauses after the whole formula, which each of its aggregates takes on. */
  private shared: { where?: FormulaExpression; by?: FormulaExpression } = {}

  constructor(
    private readonly syntax: FormulaSyntax,
    private readonly names: FormulaNames,
  ) {
    this.expressions = new ExpressionParser(syntax, names)
  }

  parse(): Formula {
    const {
      plain: [tree, extra],
      where,
      by,
    } = this.syntax.parse()
    if (extra) this.syntax.refuseSyntax(extra.start)
    this.shared = { where: where && this.expressions.parse(where), by: by && this.expressions.parse(by) }
    const formula = this.convert(tree!)
    const clause = where ?? by
    if (clause && aggregatesIn(formula).length === 0) {
      this.syntax.refuse(
        clause,
        'formula-syntax',
        'Nothing in this formula is taken over plays.',
        'Write, for example, rate(won) by deck.',
      )
    }
    return formula
  }

  private convert(node: AnyNode): Formula {
    if (node.type === 'ParenthesizedExpression') return this.convert(node.expression)
    if (node.type === 'Identifier' || node.type === 'MemberExpression') return this.knob(node)
    if (node.type === 'CallExpression') return this.call(node)
    if (node.type === 'UnaryExpression' && ARITHMETIC.includes(node.operator)) {
      const [left, right] = [{ kind: 'number', value: 0 } as const, this.convert(node.argument)]
      return { kind: 'operation', operator: node.operator as Operator, left, right }
    }
    if (node.type === 'BinaryExpression' && ARITHMETIC.includes(node.operator)) {
      const [left, right] = [this.convert(node.left), this.convert(node.right)]
      return { kind: 'operation', operator: node.operator as Operator, left, right }
    }
    if (this.syntax.isPercentage(node) && node.type === 'Literal') {
      const hint = 'A rate is in thousandths, so half is 500. A share of anything else is 0.5.'
      this.syntax.refuse(node, 'formula-syntax', 'A percentage could mean two things here.', hint)
    }
    return { kind: 'number', value: this.syntax.numberOf(node) ?? this.syntax.refuseSyntax(node.start) }
  }

  private knob(node: AnyNode): Formula {
    const name = this.syntax.pathOf(node)
    const { knobs, outputs } = this.names
    const knob = knobs.find((each) => each.name === name)
    if (knob && knob.type !== 'name') return { kind: 'knob', name }
    if (knob) this.syntax.refuse(node, 'formula-type', `"${name}" is a name, not a number.`)
    const output = outputs.find((each) => each.name === name)
    const hint = output
      ? `It is an output: write ${output.type === 'boolean' ? 'rate' : 'mean'}(${name}).`
      : suggestName(
          name,
          knobs.map((each) => each.name),
        )
    return this.syntax.refuse(node, 'formula-unknown-name', `There is no parameter "${name}".`, hint)
  }

  private call(node: CallExpression): Formula {
    const name = this.syntax.calleeOf(node.callee)
    if (!FUNCTIONS.includes(name)) {
      this.syntax.refuse(
        node,
        'formula-unknown-name',
        `There is no function "${name}".`,
        suggestName(SYNONYMS.get(name.toLowerCase()) ?? name, FUNCTIONS),
      )
    }
    if (STATISTICS.has(name)) return this.aggregate(node, name)
    const { plain, where, by } = this.syntax.clausesOf(node.arguments)
    if (where ?? by) this.syntax.refuseSyntax((where ?? by)!.start)
    const [first, ...rest] = plain.map((argument) => this.convert(argument))
    if (name === 'clamp') {
      if (!first || rest.length !== 2) this.refuseArguments(node, 'clamp takes three arguments.')
      const raised: Formula = { kind: 'operation', operator: 'max', left: first, right: rest[0]! }
      return { kind: 'operation', operator: 'min', left: raised, right: rest[1]! }
    }
    if (name === 'abs' || name === 'floor') {
      if (!first || rest.length > 0) this.refuseArguments(node, `${name} takes one argument.`)
      return { kind: name, operand: first }
    }
    if (!first) this.refuseArguments(node, `${name} takes one argument or more.`)
    return rest.reduce(
      (left, right) => ({ kind: 'operation', operator: name as Operator, left, right }),
      first,
    )
  }

  private aggregate(node: CallExpression, name: string): Aggregate {
    const { plain, where, by } = this.syntax.clausesOf(node.arguments)
    if (by) {
      const hint = `Write ${name}(…) by ${this.syntax.textOf(by)}.`
      this.syntax.refuse(by, 'formula-syntax', '"by" comes after the whole formula.', hint)
    }
    if (name === 'percentile' && plain.length !== 2) {
      this.refuseArguments(
        node,
        'percentile takes a value and a number from 0 to 100, as in percentile(turns, 90).',
      )
    }
    if (name !== 'percentile' && plain.length !== 1) this.refuseArguments(node, `${name} takes one argument.`)
    const of = this.expressions.parse(plain[0]!)
    const measure = measureOf(
      of,
      both(where && this.expressions.parse(where), this.shared.where),
      this.shared.by,
    )
    const percent = name === 'median' ? 50 : plain[1] && this.percentOf(plain[1])
    return { kind: 'aggregate', statistic: STATISTICS.get(name)!, percent, measure }
  }

  private percentOf(node: AnyNode): number {
    const given = this.syntax.numberOf(node) ?? NaN
    const isPercentage = this.syntax.isPercentage(node)
    const percent = isPercentage ? movePoint(given, 2) : given
    if (percent > 0 && percent < 1 && !isPercentage) {
      const hint = `Write ${movePoint(percent, 2)} for that share of the plays, or ${percent}% if it is meant.`
      this.syntax.refuse(node, 'formula-arguments', 'A percentile counts from 0 to 100, not to 1.', hint)
    }
    return percent <= 100 ? percent : this.refuseArguments(node, 'A percentile is a number from 0 to 100.')
  }

  private refuseArguments(node: AnyNode, message: string): never {
    this.syntax.refuse(node, 'formula-arguments', message)
  }
}

function both(
  first: FormulaExpression | undefined,
  second: FormulaExpression | undefined,
): FormulaExpression | undefined {
  if (!first || !second) return first ?? second
  return { text: first.text, place: first.place, kind: 'apply', operator: '&&', operands: [first, second] }
}
