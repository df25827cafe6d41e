import { entryOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Variable } from '../../../engine/story/language/program'
import type { ExternalUse } from '../code/externals'
import { argumentCount, parametersOf, type Divert, type InkContainer, type InkPart } from '../code/parts'
import { operandsNeededBelow } from '../code/uses'
import { VOID } from '../library/values'
import type { Lowering } from './lowering'

/** Calls of functions, and returns from them. */
export class Calls {
  /** Functions that call one another share one, so that a call at the end of one can be a jump. */
  private readonly results = new Map<InkContainer, Variable>()

  constructor(private readonly lowering: Lowering) {}

  call(divert: Divert): void {
    const { out, functions, externals, counts } = this.lowering
    if (divert.isVariable) return this.callThrough(divert)
    const args = out.popSome(argumentCount(divert) ?? 0)
    out.settle()
    const answer = this.lowering.game.answerTo(divert)
    if (answer) {
      for (const arg of args) out.discard(arg)
      return out.push(answer)
    }
    const [callee] = functions.calledBy(divert)
    if (!callee) return out.push(this.standIn(externals.get(divert.address)?.use, args))
    // They wait on the stack, in case one reads a count that the call changes.
    for (const arg of args) out.push(arg)
    counts.divert(divert, callee)
    this.enter(divert, callee, out.popSome(args.length))
    if (out.isOpen) out.push(read(this.resultOf(callee)))
  }

  /** The function that an instruction stands in. */
  functionAt(part: InkPart): InkContainer | undefined {
    const { container } = this.lowering.variables.scopeAt(part)
    return this.lowering.functions.all.has(container) ? container : undefined
  }

  return(part: InkPart, value: Expression): void {
    const { out } = this.lowering
    const returning = this.functionAt(part)
    if (returning) out.set(this.resultOf(returning), value)
    out.emit({ op: 'return' })
    out.isOpen = false
  }

  private resultOf(callee: InkContainer): Variable {
    const { out, functions } = this.lowering
    return entryOf(this.results, functions.leaderOf(callee), () =>
      out.declare({ initial: constant(undefined), description: `${callee.path}()` }),
    )
  }

  /** For an EXTERNAL that only the game can answer. */
  private standIn(use: ExternalUse | undefined, args: Expression[]): Expression {
    const { out } = this.lowering
    for (const arg of args) out.discard(arg)
    if (use === undefined) return apply('fail', constant('What is called here is no function.'))
    if (use === 'tested') return out.fixed(apply('guess'))
    if (use !== 'ignored') out.emit({ op: 'doubt', about: use === 'printed' ? 'words' : 'hiddenRoutes' })
    return constant(use === 'printed' ? VOID : 0)
  }

  private callThrough(divert: Divert): void {
    const { out, functions, variables, counts } = this.lowering
    out.settle()
    const callees = functions.calledBy(divert).map((callee) => ({ callee, label: out.label() }))
    // Compiled Ink does not say how many arguments there are: each function takes what it needs.
    const arities = new Set(callees.map(({ callee }) => parametersOf(callee).length))
    const possible = [...arities].filter((arity) => arity <= out.cursor.operands.length)
    const spare = out.cursor.operands.length - operandsNeededBelow(this.lowering.program, divert.address)
    const args = out.popSome(
      possible.includes(spare) ? spare : Math.max(0, ...possible.filter((arity) => arity < spare)),
    )
    const [result, done] = [out.spill(), out.label()]
    out.emit({
      op: 'switch',
      value: apply('pathOf', variables.read(divert.name, divert)),
      cases: callees.map(({ callee, label }) => [callee.path, label]),
    })
    out.fail(`The variable "${divert.name}" holds no function.`)
    for (const { callee, label } of callees) {
      out.mark(label)
      counts.stepInto(callee)
      this.enter(divert, callee, variables.boxed(callee, args))
      out.set(result, read(this.resultOf(callee)))
      out.emit({ op: 'jump', to: done })
    }
    out.mark(done)
    out.push(read(result))
  }

  private enter(divert: Divert, callee: InkContainer, given: Expression[]): void {
    const { out, functions, variables } = this.lowering
    const caller = this.functionAt(divert)
    const isRecursive = caller !== undefined && functions.reachedFrom(callee).has(caller)
    const frame = isRecursive ? variables.frameAt(divert) : []
    const { args, loans } = this.lend(given, frame)
    // A reference that is passed on may be to a box that is needed again.
    if (loans.length > 0 && variables.scopeAt(callee).references.size > loans.length)
      out.emit({ op: 'doubt', about: 'hiddenRoutes' })
    const bound = [
      ...variables
        .undeclaredAt(callee)
        .map((variable): [Variable, Expression] => [variable, constant(undefined)]),
      ...variables.bind(callee, args),
    ]
    const to = out.labelAt(callee.address)
    if (isRecursive && loans.length === 0 && this.isLast(divert)) {
      const fixed = bound.map(([variable, value]) => [variable, out.fixed(value)] as const)
      for (const [variable, value] of fixed) out.set(variable, value)
      out.emit({ op: 'jump', to })
      out.isOpen = false
      return
    }
    const speaks = functions.maySpeak(callee)
    const text = out.cursor.texts.at(-1)
    const end = speaks && text && text.kind !== 'built' ? out.label() : undefined
    if (end !== undefined) out.emit({ op: 'begin-text', end, kept: false })
    const saves = isRecursive ? [...frame, ...out.pending(), ...loans.map(({ outer }) => outer)] : []
    out.emit({ op: 'call', to, args: bound, saves, ...(speaks && { inline: true }) })
    if (end !== undefined) {
      out.mark(end)
      out.emit({ op: 'end-text' })
    }
    for (const { variable, box, outer } of loans) {
      out.set(variable, read(box))
      out.set(box, read(outer))
    }
  }

  /** A recursive call overwrites the caller's temporaries, so one that is passed by `ref` goes in a box meanwhile. */
  private lend(given: Expression[], frame: readonly Variable[]): { args: Expression[]; loans: Loan[] } {
    const { out } = this.lowering
    const loans: Loan[] = []
    const args = given.map((arg): Expression => {
      if (arg.kind !== 'refer' || !frame.includes(arg.variable)) return arg
      const loan = { variable: arg.variable, box: out.declare(), outer: out.spill() }
      loans.push(loan)
      out.set(loan.outer, read(loan.box))
      out.set(loan.box, read(loan.variable))
      return { kind: 'refer', variable: loan.box }
    })
    return { args, loans }
  }

  /** Whether this is the call in `~ return f()`. */
  private isLast(divert: Divert): boolean {
    const { program } = this.lowering
    const [first, second] = [program.near(divert.address, 1), program.near(divert.address, 2)]
    return !divert.isVariable && first?.op === 'end-expression' && second?.op === 'return'
  }
}

interface Loan {
  variable: Variable
  box: Variable
  /** What the box held for a call further out. */
  outer: Variable
}
