import { entryOf } from '#shared/model/collections'
import {
  PlayLimitReached,
  StoryError,
  type Library,
  type NumberOperator,
  type PlayAccess,
  type StoryFunction,
} from '../language/library'
import type { Expression, StoryProgram, Variable } from '../language/program'
import type { Value } from '../language/values'
import { assignmentsOf, inputsOf, operandsOf, partsOf, variablesIn, type Assignment } from '../language/walk'

const ARITHMETIC: ReadonlySet<NumberOperator | undefined> = new Set(['+', '-', '*', 'min', 'max'] as const)
const KEEPS_SIGN: ReadonlySet<NumberOperator | undefined> = new Set(['+', '*', 'min', 'max'] as const)

function refuse(): never {
  throw new StoryError('This can only be worked out in play.')
}

const NO_PLAY: PlayAccess = { roll: refuse, guess: refuse, doubt: refuse, report: refuse }

/** What can be told of a program's expressions without running it. */
export class ExpressionFacts {
  /** The variables that some reference stands for, which may be read and set from anywhere. */
  readonly referred: ReadonlySet<Variable>
  private readonly fixed = new Map<Expression, { value: Value } | null>()
  private readonly numbers = new Set<Variable>()
  private readonly counts = new Set<Variable>()
  private readonly withoutReferences = new Set<Variable>()

  constructor(
    private readonly program: StoryProgram,
    private readonly library: Library,
  ) {
    const assignments = [
      ...program.variables.map(({ initial }, variable): Assignment => [variable, initial]),
      ...program.code.flatMap(assignmentsOf),
    ]
    const parts = partsOf([...program.code.flatMap(inputsOf), ...assignments.map(([, value]) => value)])
    this.referred = new Set(parts.flatMap((part) => (part.kind === 'refer' ? [part.variable] : [])))
    this.infer(this.numbers, assignments, (value) => this.isNumber(value))
    this.infer(this.counts, assignments, (value) => this.isCount(value))
    this.infer(this.withoutReferences, assignments, (value) =>
      partsOf([value]).every(
        (part) =>
          part.kind !== 'refer' && (part.kind !== 'variable' || this.withoutReferences.has(part.variable)),
      ),
    )
  }

  mayHoldReference(variable: Variable): boolean {
    return this.referred.size > 0 && !this.withoutReferences.has(variable)
  }

  functionNamed(name: string): StoryFunction {
    const { functions } = this.library
    if (!Object.hasOwn(functions, name)) throw new Error(`The story's library has no function "${name}".`)
    return functions[name]!
  }

  operatorOf(expression: Expression): NumberOperator | undefined {
    return expression.kind === 'call' ? this.functionNamed(expression.name).onNumbers : undefined
  }

  /** Its value, if that is always the same. */
  fixedValueOf(expression: Expression): { value: Value } | null {
    if (expression.kind !== 'call') return expression.kind === 'value' ? expression : null
    return entryOf(this.fixed, expression, () => {
      const called = this.functionNamed(expression.name)
      const args = expression.args.map((arg) => this.fixedValueOf(arg))
      if (args.includes(null)) return null
      try {
        return {
          value: called.apply(
            args.map((arg) => arg!.value),
            NO_PLAY,
          ),
        }
      } catch (error) {
        if (error instanceof StoryError || error instanceof PlayLimitReached) return null
        throw error
      }
    })
  }

  /** The amount, if the expression is the variable plus or minus a fixed number. */
  stepOf([variable, value]: Assignment): number | undefined {
    const operator = this.operatorOf(value)
    const [left, right, third] = operandsOf(value)
    if ((operator !== '+' && operator !== '-') || !right || third) return undefined
    if (left?.kind !== 'variable' || left.variable !== variable) return undefined
    const amount = this.fixedValueOf(right)?.value
    if (typeof amount !== 'number') return undefined
    return operator === '+' ? amount : -amount
  }

  mayFail(expressions: readonly Expression[]): boolean {
    return partsOf(expressions).some((part) => {
      if (part.kind !== 'call' || this.fixedValueOf(part)) return false
      const { fails = false, onNumbers } = this.functionNamed(part.name)
      return fails && !(onNumbers && part.args.every((arg) => this.isNumber(arg)))
    })
  }

  /** Counting is taken never to fail, or no counter could be forgotten. */
  mayFailToAssign(assignment: Assignment): boolean {
    const [variable, value] = assignment
    const isCounting =
      this.stepOf(assignment) !== undefined && this.isNumber(this.program.variables[variable]!.initial)
    return !isCounting && this.mayFail([value])
  }

  /** Whether it matters what an assignment reads, whatever becomes of its result: dice and errors show it. */
  hasEffects(assignment: Assignment): boolean {
    const rolls = (part: Expression): boolean =>
      part.kind === 'call' && this.functionNamed(part.name).usesPlay === true && !this.fixedValueOf(part)
    return (
      this.mayFailToAssign(assignment) ||
      (this.stepOf(assignment) === undefined && partsOf([assignment[1]]).some(rolls))
    )
  }

  /** Whether it is always a number from 0 up. */
  isCount(expression: Expression): boolean {
    const value = this.fixedValueOf(expression)?.value
    if (typeof value === 'number') return value >= 0
    if (expression.kind === 'variable') return this.counts.has(expression.variable)
    return (
      KEEPS_SIGN.has(this.operatorOf(expression)) &&
      operandsOf(expression).every((each) => this.isCount(each))
    )
  }

  private isNumber(expression: Expression): boolean {
    const fixed = this.fixedValueOf(expression)
    if (fixed) return typeof fixed.value === 'number'
    switch (expression.kind) {
      case 'variable':
        return this.numbers.has(expression.variable)
      case 'offered':
        return true
      case 'choose':
        // An unknown test makes it unknown, and only numbers are surely known.
        return (
          operandsOf(expression.test).length > 0 &&
          this.operatorOf(expression.test) !== undefined &&
          [...operandsOf(expression.test), expression.yes, expression.no].every((each) => this.isNumber(each))
        )
      case 'call': {
        const { givesNumber = false, onNumbers } = this.functionNamed(expression.name)
        return (
          givesNumber || (ARITHMETIC.has(onNumbers) && expression.args.every((arg) => this.isNumber(arg)))
        )
      }
      default:
        return false
    }
  }

  /** Starts from all variables, and strikes out those that some assignment may give a value that does not fit. */
  private infer(
    fitting: Set<Variable>,
    assignments: readonly Assignment[],
    fits: (value: Expression) => boolean,
  ): void {
    for (const variable of this.program.variables.keys())
      if (!this.referred.has(variable)) fitting.add(variable)
    for (const each of this.program.code) if (each.op === 'end-text') fitting.delete(each.into ?? -1)
    const readers = new Map<Variable, Assignment[]>()
    for (const assignment of assignments) {
      for (const variable of variablesIn([assignment[1]]))
        entryOf(readers, variable, () => []).push(assignment)
    }
    const due = [...assignments]
    for (const [variable, value] of due) {
      if (!fitting.has(variable) || fits(value)) continue
      fitting.delete(variable)
      for (const reader of readers.get(variable) ?? []) due.push(reader)
    }
  }
}
