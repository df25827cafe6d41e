import { entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { StoryError, type PlayAccess, type StoryFunction } from '../language/library'
import type { Expression, OfferFilter, Variable } from '../language/program'
import { isList, Reference, type Value } from '../language/values'
import { operandsOf, variablesIn } from '../language/walk'
import type { Knowledge, PendingOffer } from './knowledge'
import { ANYTHING, isNothing, join, listOf, NOTHING, oneOf, rangeOf, within, type Possible } from './possible'
import { asFloat32, clip, isComparison, MIRRORED, NEGATED, operateOnRanges } from './ranges'

/** How often a function is called to list all that it can give. */
const MOST_CALLS = 400
const MOST_VARIABLES_NARROWED = 4
const ANY_NUMBER = within({ least: -Infinity, most: Infinity, isWhole: false })

export interface FilteredOffer {
  key: string
  offer: PendingOffer
  surelyPasses: boolean
}

/** Works out what an expression may be, and what a test reveals. It errs only towards too much. */
export class Evaluator {
  /** Counted in expressions and calls. */
  work = 0
  /** Whether a function has said that real play may go elsewhere. */
  hasHiddenRoutes = false
  private readonly constants = new Map<Value, Possible>()

  constructor(private readonly analysed: AnalysedProgram) {}

  evaluate(expression: Expression, known: Knowledge): Possible {
    this.work++
    switch (expression.kind) {
      case 'value':
        return this.constant(expression.value)
      case 'variable':
        return known.get(expression.variable)
      case 'refer':
        return oneOf([new Reference(expression.variable)])
      case 'load': {
        const references = listOf(this.evaluate(expression.reference, known))
        const loaded = references?.map((each) =>
          each instanceof Reference ? known.get(each.variable) : oneOf([each]),
        )
        return loaded?.reduce(join, NOTHING) ?? ANYTHING
      }
      case 'choose':
      case 'and':
      case 'or':
        return this.evaluateEitherWay(expression, known)
      case 'offered': {
        const passing = this.filter(expression.among, known)
        const least = passing.filter(({ offer, surelyPasses }) => offer.isSure && surelyPasses).length
        const most = passing.every(({ offer }) => offer.isSingle) ? passing.length : Infinity
        return within({ least, most, isWhole: true })
      }
      case 'call': {
        const fixed = this.analysed.facts.fixedValueOf(expression)
        if (fixed) return this.constant(fixed.value)
        const args = expression.args.map((arg) => this.evaluate(arg, known))
        return this.call(this.analysed.facts.functionNamed(expression.name), args)
      }
    }
  }

  /** The offers that may pass. */
  filter(filter: OfferFilter, known: Knowledge): FilteredOffer[] {
    const sideOf = (side: Expression | undefined): readonly Value[] | undefined =>
      side ? listOf(this.evaluate(side, known)) : [[]]
    const [wanted, unwanted] = [sideOf(filter.with), sideOf(filter.without)]
    this.work += known.offers.size
    // Offers mostly have the same tags.
    const verdicts = new Map<Possible, TagVerdict>()
    const passing: FilteredOffer[] = []
    known.offers.forEach((offer, key) => {
      const verdict = entryOf(verdicts, offer.tags, () => judgeTags(listOf(offer.tags), wanted, unwanted))
      if (verdict !== 'fails') passing.push({ key, offer, surelyPasses: verdict === 'passes' })
    })
    return passing
  }

  /** What is known once a test has come out this way. Undefined if it cannot. */
  assume(test: Expression, holds: boolean, known: Knowledge): Knowledge | undefined {
    const logic = this.logicOf(test, known)
    const [left, right] = operandsOf(test) as [Expression, Expression]
    if (logic === '!') return this.assume(left, !holds, known)
    if (logic) {
      const settling = logic === '||'
      const undecided = this.assume(left, !settling, known)
      const byRight = undecided && this.assume(right, holds, undecided)
      const byLeft = holds === settling ? this.assume(left, settling, known) : undefined
      return byLeft && byRight ? byLeft.joined(byRight) : (byLeft ?? byRight)
    }
    if (!this.mayBe(holds, this.evaluate(test, known))) return undefined
    let narrowed = known
    for (const variable of [...new Set(variablesIn([test]))].slice(0, MOST_VARIABLES_NARROWED)) {
      const value = this.narrow(variable, test, holds, narrowed)
      if (isNothing(value)) return undefined
      narrowed = narrowed.narrowed(variable, value)
    }
    return narrowed
  }

  /** One object for each, which makes it quick to compare. */
  private constant(value: Value): Possible {
    return entryOf(this.constants, value, () => oneOf([value]))
  }

  private mayBe(truth: boolean, possible: Possible): boolean {
    if (possible === ANYTHING) return true
    const { values, range } = possible
    if (range && (truth ? range.least !== 0 || range.most !== 0 : range.least <= 0 && range.most >= 0))
      return true
    return values.some((value) => {
      if (typeof value === 'boolean' || typeof value === 'number') return Boolean(value) === truth
      return unlessFailing(() => this.analysed.library.isTrue(value)) === truth
    })
  }

  /** A library's logic is known only for numbers and booleans. */
  private logicOf(test: Expression, known: Knowledge): '!' | '&&' | '||' | undefined {
    if (test.kind === 'and' || test.kind === 'or') return test.kind === 'and' ? '&&' : '||'
    const operator = this.analysed.facts.operatorOf(test)
    if (operator !== '!' && operator !== '&&' && operator !== '||') return undefined
    const isPlain = (possible: Possible): boolean =>
      possible !== ANYTHING &&
      possible.values.every((value) => typeof value === 'boolean' || typeof value === 'number')
    return operandsOf(test).every((operand) => isPlain(this.evaluate(operand, known))) ? operator : undefined
  }

  private narrow(variable: Variable, test: Expression, holds: boolean, known: Knowledge): Possible {
    const before = known.get(variable)
    const range = rangeOf(before)
    const values = listOf(before)
    if (values) {
      if (values.length === 1) return before
      const fitting = values.filter((value) =>
        this.mayBe(holds, this.evaluate(test, known.narrowed(variable, oneOf([value])))),
      )
      return fitting.length === values.length ? before : oneOf(fitting)
    }
    const isIt = (operand: Expression): boolean =>
      operand.kind === 'variable' && operand.variable === variable
    const operator = this.analysed.facts.operatorOf(test)
    const sides: Expression[] = isIt(test) ? [test, { kind: 'value', value: 0 }] : operandsOf(test)
    const written = isIt(test) ? '!=' : operator
    const side = sides.findIndex(isIt)
    const other = isComparison(written) && side >= 0 && rangeOf(this.evaluate(sides[1 - side]!, known))
    if (!range || !other) return before
    const comparison = side === 0 ? written : MIRRORED[written]
    const clipped = clip(range, holds ? comparison : NEGATED[comparison], other)
    return clipped ? within(clipped) : NOTHING
  }

  private evaluateEitherWay(
    expression: Extract<Expression, { kind: 'choose' | 'and' | 'or' }>,
    known: Knowledge,
  ): Possible {
    const [test] = operandsOf(expression) as [Expression]
    const tested = this.evaluate(test, known)
    // An unknown test makes the whole unknown.
    if (tested === ANYTHING) return ANYTHING
    const outcomes = [true, false].map((holds): Possible => {
      if (!this.mayBe(holds, tested)) return NOTHING
      if (expression.kind === 'choose') {
        const assumed = this.assume(test, holds, known)
        return assumed ? this.evaluate(holds ? expression.yes : expression.no, assumed) : NOTHING
      }
      if (holds === (expression.kind === 'and')) return this.evaluate(expression.right, known)
      return { ...tested, values: tested.values.filter((value) => this.mayBe(holds, { values: [value] })) }
    })
    return outcomes.reduce(join)
  }

  private call(called: StoryFunction, args: readonly Possible[]): Possible {
    if (args.some(isNothing)) return NOTHING
    const [a, b] = args.map(rangeOf)
    const lists = args.map(listOf)
    const count = lists.reduce((product, list) => product * (list?.length ?? Infinity), 1)
    const listed = count <= MOST_CALLS ? this.listResults(called, lists as (readonly Value[])[]) : undefined
    if (listed) return listed
    if (called.onNumbers && a && (args.length === 2 ? b : called.onNumbers === '!')) {
      const exact = operateOnRanges(called.onNumbers, a, b ?? a)
      return called.isFloat32 ? asFloat32(exact) : exact
    }
    return called.givesNumber ? ANY_NUMBER : ANYTHING
  }

  /** Calls a function on every combination of its arguments and its dice, as an odometer turns. */
  private listResults(called: StoryFunction, lists: readonly (readonly Value[])[]): Possible | undefined {
    const wheels: { at: number; size: number }[] = []
    let used = 0
    const turn = (size: number): number => (size <= 1 ? 0 : (wheels[used++] ??= { at: 0, size }).at)
    const play: PlayAccess = {
      roll: (outcomes) => turn(typeof outcomes === 'number' ? outcomes : outcomes.length),
      guess: turn,
      doubt: (about) => (this.hasHiddenRoutes ||= about === 'hiddenRoutes'),
      report: () => undefined,
    }
    const results: Value[] = []
    for (let calls = 0; calls < MOST_CALLS; calls++) {
      this.work++
      used = 0
      const args = lists.map((list) => list[turn(list.length)])
      try {
        results.push(called.apply(args, play))
      } catch (error) {
        // Some of these combinations never come up in play, so a function need not be ready for them.
        if (!(error instanceof StoryError)) return ANYTHING
      }
      while (wheels.length > 0 && ++wheels.at(-1)!.at === wheels.at(-1)!.size) wheels.pop()
      if (wheels.length === 0) return oneOf(results)
    }
    return undefined
  }
}

type TagVerdict = 'passes' | 'may-pass' | 'fails'
type TagLists = readonly Value[] | undefined

function judgeTags(held: TagLists, wanted: TagLists, unwanted: TagLists): TagVerdict {
  const hasAll = compareTags(wanted, held, (asked, tags) => asked.every((tag) => tags.includes(tag)))
  const hasNone = compareTags(unwanted, held, (asked, tags) => !asked.some((tag) => tags.includes(tag)))
  if (!hasAll.includes(true) || !hasNone.includes(true)) return 'fails'
  return hasAll.includes(false) || hasNone.includes(false) ? 'may-pass' : 'passes'
}

function compareTags(
  asked: TagLists,
  held: TagLists,
  passes: (asked: readonly Value[], tags: readonly Value[]) => boolean,
): boolean[] {
  if (asked?.every((each) => isList(each) && each.length === 0)) return [true]
  if (!asked?.every(isList) || !held?.every(isList)) return [true, false]
  return asked.flatMap((each) => held.map((tags) => passes(each, tags)))
}

function unlessFailing<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof StoryError) return undefined
    throw error
  }
}
