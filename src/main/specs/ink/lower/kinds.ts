import { entryOf } from '#shared/model/collections'
import { StoryError, type Library, type PlayAccess } from '../../../engine/story/language/library'
import type { Expression, StoryProgram, Variable } from '../../../engine/story/language/program'
import type { Value } from '../../../engine/story/language/values'
import { InkList, type ListTable } from '../library/lists'
import { DivertTarget, isInteger, VOID, WholeFloat } from '../library/values'
import { changesOf } from './rewrite'

type PlainKind = 'integer' | 'fraction' | 'whole float' | 'boolean' | 'string' | 'list' | 'void'
/** Each divert target is a kind of its own, and so is each reference, which goes by its variable. */
type Kind = PlainKind | `-> ${string}` | Variable

type Call = Extract<Expression, { kind: 'call' }>

interface Outcome {
  kinds: ReadonlySet<Kind>
  mayFail: boolean
}

export const pathKind = (path: string): Kind => `-> ${path}`

const LARGE = 1_000_000_007
const NO_PLAY: PlayAccess = { roll: () => 0, guess: () => 0, doubt() {}, report() {} }

/** The functions that cannot be tried on just any values. None of them fails. */
const RESULTS: Record<string, PlainKind | 'as given'> = {
  deal: 'integer',
  dealtWith: 'string',
  nextSeeded: 'integer',
  seededDeal: 'integer',
  isSet: 'boolean',
  replacing: 'as given',
}

/**
 * The kinds of value that each variable may ever hold. What a function does with some kinds is found by trying it on
 * telling examples of them, so that the library stays the only account of Ink's operators.
 */
export class Kinds {
  private readonly held: Set<Kind>[]
  private readonly outcomes = new Map<string, Outcome>()
  private readonly examples: Record<PlainKind, Value[]>

  constructor(
    { code, variables }: StoryProgram,
    private readonly library: Library,
    lists: ListTable,
    /** What the game may put in variables. */
    given: readonly [Variable, Value][],
  ) {
    this.examples = {
      integer: [0, 1, -1, LARGE, -LARGE],
      fraction: [0.5, -0.5, 0.123],
      'whole float': [new WholeFloat(0), new WholeFloat(-1), new WholeFloat(LARGE)],
      boolean: [false, true],
      string: ['a'],
      list: [lists.empty],
      void: [VOID],
    }
    this.held = variables.map(({ initial }) => new Set(this.of(initial)))
    for (const [variable, value] of given) this.held[variable]!.add(kindOf(value))
    const assignments = code.flatMap(changesOf)
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false
      for (const [target, value] of assignments) {
        const kinds = this.of(value)
        for (const variable of this.variablesIn(target)) {
          const held = this.held[variable]!
          const { size } = held
          for (const kind of kinds) held.add(kind)
          hasGrown ||= held.size > size
        }
      }
    }
  }

  of(expression: Expression): ReadonlySet<Kind> {
    switch (expression.kind) {
      case 'value':
        return new Set(expression.value === undefined ? [] : [kindOf(expression.value)])
      case 'variable':
        return this.held[expression.variable]!
      case 'refer':
        return new Set([expression.variable])
      case 'load':
        return new Set(this.variablesIn(expression).flatMap((variable) => [...this.held[variable]!]))
      case 'choose':
        return new Set([...this.of(expression.yes), ...this.of(expression.no)])
      case 'call':
        return this.outcomeOf(expression).kinds
      default:
        return new Set(['integer'])
    }
  }

  mayFail(call: Call): boolean {
    return this.outcomeOf(call).mayFail
  }

  /** The variable that an expression reads, or those that it may read through a reference. */
  variablesIn(expression: Expression): Variable[] {
    if (expression.kind === 'variable') return [expression.variable]
    if (expression.kind !== 'load') return []
    return [...this.of(expression.reference)].filter((kind) => typeof kind === 'number')
  }

  private outcomeOf({ name, args }: Call): Outcome {
    const known = RESULTS[name]
    if (known) return { kinds: known === 'as given' ? this.of(args[0]!) : new Set([known]), mayFail: false }
    // Some constants decide whether it fails, as in `x % 3`.
    const operands = args.map((arg): { key: string; values: Value[] } => {
      const isFixed = arg.kind === 'value' && (typeof arg.value === 'number' || typeof arg.value === 'string')
      if (isFixed) return { key: `=${JSON.stringify(arg.value)}`, values: [arg.value] }
      const kinds = [...new Set(Array.from(this.of(arg), (kind) => (isPlain(kind) ? kind : 'target')))]
      const values = kinds.flatMap((kind) =>
        kind === 'target' ? [new DivertTarget('')] : this.examples[kind],
      )
      return { key: kinds.join(), values }
    })
    const key = [name, ...operands.map((operand) => operand.key)].join(';')
    return entryOf(this.outcomes, key, () =>
      this.tryOut(
        name,
        operands.map(({ values }) => values),
      ),
    )
  }

  private tryOut(name: string, operands: Value[][]): Outcome {
    const trials = operands.reduce<Value[][]>(
      (sofar, values) => sofar.flatMap((args) => values.map((value) => [...args, value])),
      [[]],
    )
    const outcome = { kinds: new Set<Kind>(), mayFail: false }
    for (const args of trials) {
      try {
        const result = this.library.functions[name]!.apply(args, NO_PLAY)
        outcome.kinds.add(kindOf(result))
        // No few examples show when sums of floats are whole.
        const isOfFloats = args.some((arg) => ['fraction', 'whole float'].includes(String(kindOf(arg))))
        if (typeof result === 'number' && isOfFloats && name !== 'INT')
          outcome.kinds.add('integer').add('fraction')
      } catch (error) {
        if (!(error instanceof StoryError)) throw error
        outcome.mayFail = true
      }
    }
    return outcome
  }
}

function isPlain(kind: Kind): kind is PlainKind {
  return typeof kind === 'string' && !kind.startsWith('->')
}

function kindOf(value: Value): Kind {
  if (typeof value === 'number') return isInteger(value) ? 'integer' : 'fraction'
  if (typeof value === 'boolean') return 'boolean'
  if (typeof value === 'string') return 'string'
  if (value instanceof WholeFloat) return 'whole float'
  if (value instanceof DivertTarget) return pathKind(value.path)
  return value instanceof InkList ? 'list' : 'void'
}
