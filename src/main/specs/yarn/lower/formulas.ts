import { entryOf } from '#shared/model/collections'
import { ProblemError } from '#shared/model/problem'
import { own } from '#shared/model/records'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Variable } from '../../../engine/story/language/program'
import { UNKNOWN } from '../../../engine/story/language/values'
import { partsOf } from '../../../engine/story/language/walk'
import { fixedValueOf } from '../check/check-yarn'
import type { Destination } from '../node-map'
import type { Condition, Formula, FormulaOf } from '../syntax/tree'
import { withoutBrackets } from '../syntax/walk'
import type { Lowering } from './lowering'
import { findRandomLimits } from './random-limits'
import { namesIn } from './unknowns'

/** Smart variables are written out wherever they are read, so a few of them can come to any size. */
const MOST_PARTS = 1_000_000
const DEEPEST = 1_000
const GROUP_DEPTH = 20

/** Lowers formulas and conditions. The game's answers are fetched by instructions that go before. */
export class Formulas {
  readonly answers = new Map<Variable, string>()
  private readonly variables = new Map<string, Variable>()
  private readonly played = new Map<Condition, Variable>()
  private readonly randomLimits: Map<Formula, number[]>
  private parts = 0
  private depth = 0

  constructor(private readonly lowering: Lowering) {
    const { yarn, out } = lowering
    this.randomLimits = findRandomLimits(yarn)
    for (const [name, { initial = UNKNOWN, values }] of yarn.variables) {
      const standsForMany = values.some((value) => this.randomLimits.has(withoutBrackets(value)))
      this.variables.set(
        name,
        out.declare({ name, initial: constant(initial), ...(standsForMany && { isDrawnLate: true }) }),
      )
    }
  }

  variableNamed(name: string): Variable {
    return this.variables.get(name)!
  }

  lower(formula: Formula): Expression {
    if (++this.parts > MOST_PARTS || ++this.depth > DEEPEST) {
      const message =
        'This is too large to work out, with the smart variables and conditions that it rests on.'
      throw new ProblemError({ code: 'too-large', message, ...formula.site })
    }
    const expression = this.lowerPart(formula)
    this.depth--
    return expression
  }

  /** Whether all of these hold, and none that is `once` has played. Undefined if they always do. */
  testOf(conditions: readonly Condition[]): Expression | undefined {
    const tests = conditions.flatMap((condition) => [
      ...(condition.isOnce ? [apply('not', read(this.playedFlagOf(condition)))] : []),
      ...(condition.test ? [this.lower(condition.test.formula)] : []),
    ])
    return this.joined('and', tests)
  }

  /** To be written where what they guard begins to play. */
  markPlayed(conditions: readonly Condition[]): void {
    for (const condition of conditions.filter(({ isOnce }) => isOnce))
      this.lowering.out.emit({ op: 'set', variable: this.playedFlagOf(condition), value: constant(true) })
  }

  /** Works it out only for the error that it may give. */
  discard(formula: Formula): void {
    const isGames = formula.kind === 'call' && this.lowering.yarn.functions.has(formula.name)
    if (isGames) return formula.args.forEach((arg) => this.discard(arg))
    const value = this.lower(formula)
    if (this.calls(value, 'fails')) this.keep(value)
  }

  /** Works it out now, so that it can be read several times. */
  keep(value: Expression): Expression {
    const variable = this.lowering.out.declare()
    this.lowering.out.emit({ op: 'set', variable, value })
    return read(variable)
  }

  mayBeUnknown(formulas: readonly Formula[]): boolean {
    return namesIn(formulas).some((name) => this.lowering.unknowns.has(name))
  }

  calls(expression: Expression, trait: 'fails' | 'usesPlay'): boolean {
    const { functions } = this.lowering.library
    return partsOf([expression]).some((part) => part.kind === 'call' && own(functions, part.name)![trait])
  }

  private playedFlagOf(condition: Condition): Variable {
    return entryOf(this.played, condition, () =>
      this.lowering.out.declare({ description: 'played already', initial: constant(false) }),
    )
  }

  private lowerPart(formula: Formula): Expression {
    const { smart, types } = this.lowering.yarn
    switch (formula.kind) {
      case 'literal':
      case 'case':
        return constant(fixedValueOf(formula, types))
      case 'variable':
        return smart.has(formula.name)
          ? this.lower(smart.get(formula.name)!)
          : read(this.variableNamed(formula.name))
      case 'brackets':
        return this.lower(formula.operand)
      case 'not':
        return apply('not', this.lower(formula.operand))
      case 'negative':
        return apply('-', constant(0), this.lower(formula.operand))
      case 'call':
        return this.call(formula)
      case 'binary': {
        const { operator } = formula
        const sides = [this.lower(formula.left), this.lower(formula.right)]
        if (operator === 'and' || operator === 'or') return this.joined(operator, sides)!
        return apply(operator === 'xor' ? '^' : operator, ...sides)
      }
    }
  }

  /** Yarn works out both sides whatever the first gives, which shows only if the second fails. */
  private joined(kind: 'and' | 'or', tests: readonly Expression[]): Expression | undefined {
    if (tests.length <= 1) return tests[0]
    const half = tests.length >> 1
    const [left, right] = [this.joined(kind, tests.slice(0, half))!, this.joined(kind, tests.slice(half))!]
    return this.calls(right, 'fails') ? apply(kind, left, right) : { kind, left, right }
  }

  private call(formula: FormulaOf<'call'>): Expression {
    const { yarn, visits } = this.lowering
    const { name, args } = formula
    if (yarn.functions.has(name)) return this.answerTo(formula)
    switch (name) {
      case 'visited':
      case 'visited_count': {
        const count = this.byTitle(args[0]!, ({ id }) => visits.countOf(id), constant(0))
        return name === 'visited' ? apply('>', count, constant(0)) : count
      }
      case 'has_any_content':
        return this.byTitle(args[0]!, (destination) => this.hasContent(destination), constant(false))
      case 'random':
        return this.randomLimits.has(formula)
          ? apply(name, constant(this.randomLimits.get(formula)))
          : apply(name)
      default:
        return apply(name, ...args.map((arg) => this.lower(arg)))
    }
  }

  private answerTo(call: FormulaOf<'call'>): Expression {
    const { out, needs } = this.lowering
    this.discard(call)
    if (!needs?.externals.has(call.name)) return constant(UNKNOWN)
    const variable = out.declare({ description: `${call.name}()`, initial: constant(0) })
    this.answers.set(variable, call.name)
    out.emit({ op: 'set', variable, value: constant(undefined) })
    return read(variable)
  }

  private byTitle(
    formula: Formula,
    valueAt: (destination: Destination) => Expression,
    otherwise: Expression,
  ): Expression {
    const { targets } = this.lowering
    const code = { formula, written: '' }
    const named = targets.of(code)
    const values = [...named.map(valueAt), otherwise]
    this.parts += values.length
    if (targets.fixedTitleOf(code) !== undefined) return values[0]!
    return {
      kind: 'call',
      name: 'byTitle',
      args: [this.lower(formula), constant(named.map(({ id }) => id)), ...values],
    }
  }

  private hasContent({ id, title }: Destination): Expression {
    if (!title.isGroup || id !== title.name) return constant(true)
    // Its conditions may ask about itself, and each such round takes much of the stack.
    this.depth += GROUP_DEPTH
    const tests = title.nodes.map(({ when }) => this.testOf(when) ?? constant(true))
    this.depth -= GROUP_DEPTH
    return this.joined('or', tests)!
  }
}
