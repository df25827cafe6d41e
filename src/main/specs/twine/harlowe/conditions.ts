import type { FunctionName } from '../tree/functions'
import {
  assign,
  call,
  choose,
  literal,
  PAGE,
  sequence,
  variable,
  visitsTo,
  type TwineExpression,
} from '../tree/language'
import { COLLECTION, TYPE } from '../tree/types'
import { failure, mayFail, rollsDice } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { accessOf, isBareMacro, isComparison, type Infix, type Syntax } from './syntax'
import type { HarloweValues } from './values'

type Joiner = 'and' | 'or'

/** A side of a comparison. It is lowered only if it is needed, since the history is never built. */
export interface Operand {
  syntax: Syntax
  value: () => TwineExpression
}

const TYPE_NAMES = new Map([
  ['str', 'string'],
  ['string', 'string'],
  ['num', 'number'],
  ['number', 'number'],
  ['bool', 'boolean'],
  ['boolean', 'boolean'],
])

const isFixed = ({ type }: Syntax): boolean => type === 'text' || type === 'number'
const isJoiner = (operator: string): boolean => operator === 'and' || operator === 'or'
const isBoolean = (value: TwineExpression): TwineExpression =>
  call('is', call('type', value), literal('boolean'))

/** Lowers Harlowe's comparisons, and the `and`, `or` and `not` between them. */
export class HarloweConditions {
  /** What "it" stands for: the variable being set, or the left side of the last comparison. */
  it: Operand | undefined
  private readonly isCurrent: boolean

  constructor(
    private readonly passage: PassageLowering,
    private readonly values: HarloweValues,
  ) {
    this.isCurrent = passage.story.isFrom('3.3')
  }

  /** `user` is the macro or operator that needs it. */
  truth(syntax: Syntax | undefined, user: string): TwineExpression {
    return this.values.typed(syntax, TYPE.boolean, `${user} needs true or false`)
  }

  /** Harlowe reads `$a is 1 or 2` as two comparisons, and `$a and $b is 2` likewise. */
  logic(kind: Joiner, syntax: Infix): TwineExpression {
    const { left, right } = syntax
    const [before, after] = [this.comparisonIn(left, kind), this.comparisonIn(right, kind)]
    const [comparison, other] = before ? [before, right] : [after, left]
    const plain = (): TwineExpression =>
      this.join(kind, this.truth(left, `"${kind}"`), this.truth(right, `"${kind}"`))
    if (!comparison || (before && after)) return plain()
    if (this.passage.story.isBefore('2')) return plain()
    if (/^is not( a)?$/.test(comparison.operator)) {
      if (!this.isCurrent && !isFixed(other)) return plain()
      const code = this.values.sourceOf(syntax)
      const advice = 'Write out both comparisons, or put the one with "is not" in brackets.'
      return failure(code, `Harlowe finds "is not" beside "${kind}" ambiguous in ${code}. ${advice}`)
    }
    const first = this.values.lower(before ? left : right)
    const { it } = this
    const subject = this.operand(comparison.right)
    const compare = (each: Operand): TwineExpression =>
      before ? this.compare(comparison.operator, it!, each) : this.compare(comparison.operator, each, subject)
    const rest = this.elided(kind, operandsOf(other, kind), compare)
    return before ? this.join(kind, first, rest) : this.join(kind, rest, first)
  }

  comparison({ operator, left, right }: Infix): TwineExpression {
    const isIt = left.type === 'word' && left.value.toLowerCase() === 'it'
    const subject = (isIt && this.it) || this.operand(left)
    this.it = isIt ? this.it : subject
    const test = this.compare(operator, subject, this.operand(right))
    this.it = subject
    return test
  }

  /** Its dice are rolled only where it is first used. */
  operand(syntax: Syntax): Operand {
    const { passage } = this
    const outer = this.it
    let again: TwineExpression | undefined
    const value = (): TwineExpression => {
      if (again) return passage.shared(again)
      const { it } = this
      this.it = outer
      const first = (again = this.values.lower(syntax))
      this.it = it
      if (!rollsDice(first)) return first
      const name = passage.story.newName()
      const types = passage.story.survey.typesOf(first)
      again = passage.story.survey.temporary(name, types)
      return assign(name, first)
    }
    return { syntax, value }
  }

  private comparisonIn(side: Syntax, kind: Joiner): Infix | undefined {
    if (side.type !== 'infix' || (side.isGrouped && this.isCurrent)) return undefined
    if (isComparison(side.operator)) return side
    if (!this.isCurrent)
      return isJoiner(side.operator)
        ? (this.comparisonIn(side.right, kind) ?? this.comparisonIn(side.left, kind))
        : undefined
    return side.operator === kind
      ? (this.comparisonIn(side.left, kind) ?? this.comparisonIn(side.right, kind))
      : undefined
  }

  /** A value that is true or false stands for itself, and in Harlowe 3.3 it also overrides those before it. */
  private elided(
    kind: Joiner,
    sides: Syntax[],
    compare: (side: Operand) => TwineExpression,
  ): TwineExpression {
    const { guards } = this.passage
    return sides.reduce<TwineExpression | undefined>((earlier, syntax) => {
      const side = this.operand(syntax)
      const joined = (test: TwineExpression): TwineExpression =>
        earlier ? this.join(kind, earlier, test) : test
      if (isFixed(syntax)) return joined(compare(side))
      const value = side.value()
      const itself = (truth: TwineExpression): TwineExpression => (this.isCurrent ? truth : joined(truth))
      if (guards.isAlways(value, TYPE.boolean)) return itself(value)
      const compared = joined(
        compare({ syntax, value: guards.canBe(value, TYPE.boolean) ? side.value : () => value }),
      )
      if (!guards.canBe(value, TYPE.boolean)) return compared
      return choose(
        isBoolean(value),
        itself(side.value()),
        earlier ? this.passage.shared(compared) : compared,
      )
    }, undefined)!
  }

  /** Harlowe works out both sides, even if the first settles the matter. */
  join(kind: Joiner, left: TwineExpression, right: TwineExpression): TwineExpression {
    if (!mayFail(right)) return { kind, left, right }
    const { story } = this.passage
    const [a, b] = [story.newName(), story.newName()]
    const sides = {
      left: story.survey.temporary(a, TYPE.boolean),
      right: story.survey.temporary(b, TYPE.boolean),
    }
    return sequence(assign(a, left), assign(b, right), { kind, ...sides })
  }

  private compare(operator: string, left: Operand, right: Operand): TwineExpression {
    const { passage, values } = this
    if (/ not/.test(operator)) {
      const positive = operator.replace(/^does not (\w+)/, '$1s').replace(' not', '')
      return call('not', this.compare(positive, left, right))
    }
    if (operator === 'contains') return this.containment(left, right)
    if (operator === 'is in') return this.containment(right, left)
    if (operator === 'is a') return this.typeTest(left.value(), right.syntax)
    if (operator.startsWith('match')) return passage.unknown('"matches"')
    const sides = [left, right].map(({ syntax, value }) =>
      operator === 'is'
        ? values.failingWithoutHistory(syntax, value())
        : passage.guards.expect(
            value(),
            TYPE.number,
            values.sourceOf(syntax),
            `"${operator}" needs a number`,
          ),
    )
    return call(operator as FunctionName, ...sides)
  }

  private containment(whole: Operand, part: Operand): TwineExpression {
    const { guards } = this.passage
    if (isBareMacro(whole.syntax, 'history') && part.syntax.type === 'text')
      return wasVisitedBefore(part.syntax.value)
    const code = this.values.sourceOf(whole.syntax)
    const holder = guards.expect(
      whole.value(),
      COLLECTION | TYPE.string,
      code,
      'only a string or a collection can contain something',
    )
    const { owner, key } = accessOf(part.syntax) ?? {}
    if (key?.type === 'word' && /^(any|some|all)$/.test(key.value))
      return call(
        key.value === 'all' ? 'containsAll' : 'containsAny',
        holder,
        call('values', this.values.lower(owner)),
      )
    const sought = part.value()
    const mayMismatch = guards.canBe(holder, TYPE.string) && !guards.isAlways(sought, TYPE.string)
    return call(
      'contains',
      holder,
      mayMismatch ? call('soughtIn', sought, whole.value(), literal(`${code} contains`)) : sought,
    )
  }

  private typeTest(value: TwineExpression, type: Syntax): TwineExpression {
    const word = type.type === 'word' ? type.value.toLowerCase() : ''
    const name = TYPE_NAMES.get(word)
    if (name) return call('is', call('type', value), literal(name))
    if (word !== 'even' && word !== 'odd') return this.passage.unknown(`"is a ${this.values.sourceOf(type)}"`)
    return call('is', call('abs', call('%', value, literal(2))), literal(word === 'odd' ? 1 : 0))
  }
}

function operandsOf(side: Syntax, kind: Joiner): Syntax[] {
  const isRun = side.type === 'infix' && side.operator === kind && !side.isGrouped
  return isRun ? [...operandsOf(side.left, kind), side.right] : [side]
}

/** The history leaves out the visit that is under way. */
function wasVisitedBefore(name: string): TwineExpression {
  const over = (times: number): TwineExpression => call('>', variable(visitsTo(name)), literal(times))
  return choose(call('is', variable(PAGE.name), literal(name)), over(1), over(0))
}
