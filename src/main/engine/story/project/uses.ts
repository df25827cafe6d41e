import { closureOf, entryOf } from '#shared/model/collections'
import { ExpressionFacts } from '../dataflow/expression-facts'
import type { Library } from '../language/library'
import type { Expression, SourcePlace, StoryProgram, Variable } from '../language/program'
import type { Value } from '../language/values'
import { assignmentsOf, inputsOf, operandsOf, overwrittenBy } from '../language/walk'

/** One reading of a variable. */
export type Use = { place: SourcePlace } & (
  | { kind: 'tested' | 'printed' | 'followed' | 'other' }
  | { kind: 'compared'; value: Value; isOrdered: boolean }
)

type Context = Exclude<Use['kind'], 'compared'> | { value: Value; isOrdered: boolean } | { into: Variable }

const ORDERS = new Set(['<', '<=', '>', '>='])
const EQUALITIES = new Set(['==', '!='])
const LOGIC = new Set(['!', '&&', '||'])

/** What a program does with each of its variables. */
export class Uses {
  /** The variables that the story itself may change. */
  readonly changed: ReadonlySet<Variable>
  private readonly facts: ExpressionFacts
  private readonly direct = new Map<Variable, Use[]>()
  private readonly copies = new Map<Variable, Variable[]>()

  constructor({ program, library }: { program: StoryProgram; library: Library }) {
    this.facts = new ExpressionFacts(program, library)
    const changed = new Set(this.facts.referred)
    program.code.forEach((instruction, address) => {
      const place = program.places[address]!
      const { op } = instruction
      const context = op === 'branch' ? 'tested' : op === 'say' ? 'printed' : 'other'
      for (const input of inputsOf(instruction)) {
        if (op === 'switch') for (const each of operandsOf(input)) this.visit(each, 'followed', place)
        if (op !== 'switch' || input.kind !== 'call') this.visit(input, context, place)
      }
      for (const [into, value] of assignmentsOf(instruction)) {
        // A copy only keeps a value for later, or brings it back.
        if (op !== 'copy') changed.add(into)
        this.visit(value, { into }, place)
      }
      if (op === 'end-text') for (const into of overwrittenBy(instruction)) changed.add(into)
    })
    this.changed = changed
  }

  /** Also those of the variables that it is copied to. */
  of(variable: Variable, follows: (copy: Variable) => boolean = () => true): Use[] {
    const holders = closureOf([variable], (each) => this.copies.get(each)?.filter(follows) ?? [])
    return [...holders].flatMap((each) => this.direct.get(each) ?? [])
  }

  private visit(expression: Expression, context: Context, place: SourcePlace): void {
    if ('variable' in expression)
      return this.note(expression.variable, expression.kind === 'refer' ? 'other' : context, place)
    const operands = operandsOf(expression)
    const operator = this.facts.operatorOf(expression) ?? ''
    const fixed = operands.map((each) => this.facts.fixedValueOf(each)).find(Boolean)
    operands.forEach((operand, index) => {
      if (expression.kind === 'choose') this.visit(operand, index === 0 ? 'tested' : context, place)
      else if (expression.kind === 'and' || expression.kind === 'or') this.visit(operand, context, place)
      else if (LOGIC.has(operator)) this.visit(operand, 'tested', place)
      else if (fixed && (ORDERS.has(operator) || EQUALITIES.has(operator)))
        this.visit(operand, { value: fixed.value, isOrdered: ORDERS.has(operator) }, place)
      else this.visit(operand, 'other', place)
    })
  }

  private note(variable: Variable, context: Context, place: SourcePlace): void {
    if (typeof context === 'object' && 'into' in context)
      entryOf(this.copies, variable, () => []).push(context.into)
    else {
      const use: Use =
        typeof context === 'object' ? { kind: 'compared', ...context, place } : { kind: context, place }
      entryOf(this.direct, variable, () => []).push(use)
    }
  }
}
