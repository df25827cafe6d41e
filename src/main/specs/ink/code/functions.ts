import { closureOf, entryOf } from '#shared/model/collections'
import { ancestorsOf, isBlank, isCall, isContainer, type InkContainer, type InkPart } from './parts'
import type { InkProgram } from './program'

/** The knots that are functions, and which of them call which. */
export class InkFunctions {
  readonly all: ReadonlySet<InkPart>
  private readonly reached = new Map<InkPart, ReadonlySet<InkContainer>>()
  private readonly callees = new Map<InkPart, InkContainer[]>()
  private readonly speakers: ReadonlySet<InkPart>

  constructor(private readonly program: InkProgram) {
    const { root, source } = program.compiled
    const found = new Set(
      program.code.map((part) => {
        if (part.op === 'divert' && part.kind === 'function') return part.target
        return part.op === 'return' ? ancestorsOf(part).at(-2) : undefined
      }),
    )
    const callsVariables = program.code.some(
      (part) => part.op === 'divert' && part.kind === 'function' && part.isVariable,
    )
    const mayBeOne = (knot: InkContainer): boolean =>
      source ? source.functions.has(knot.name!) : callsVariables && this.isOnlyOfUseCalled(knot)
    const functions = root.named.filter((knot) => found.has(knot) || mayBeOne(knot))
    this.all = new Set(functions)
    for (const caller of functions) {
      const calls = program.within(caller).filter((part) => isCall(part, 'function'))
      this.callees.set(caller, [...new Set(calls.flatMap((call) => this.calledBy(call)))])
    }
    this.speakers = new Set(functions.filter((each) => program.within(each).some(isProse)))
  }

  calledBy(call: InkPart): InkContainer[] {
    return this.program
      .destinationsOf(call.address)
      .filter(isContainer)
      .filter((target) => this.all.has(target))
  }

  /** Itself, and all that may run before it returns. */
  reachedFrom(start: InkContainer): ReadonlySet<InkContainer> {
    return entryOf(this.reached, start, () => closureOf([start], (each) => this.callees.get(each) ?? []))
  }

  /** The first of the functions that it both calls and is called by. */
  leaderOf(member: InkContainer): InkContainer {
    const circle = [...this.reachedFrom(member)].filter((other) => this.reachedFrom(other).has(member))
    return circle.reduce((first, other) => (other.address < first.address ? other : first))
  }

  /** If not, all that it writes is space, which Ink takes back when it returns. */
  maySpeak(start: InkContainer): boolean {
    return [...this.reachedFrom(start)].some((each) => this.speakers.has(each))
  }

  /** Whether a knot that a variable may hold has no way on, so that a divert to it could only be a loose end. */
  private isOnlyOfUseCalled(knot: InkContainer): boolean {
    const leadsOn = (part: InkPart): boolean =>
      part.op === 'divert'
        ? part.kind !== 'function' && !(part.target && ancestorsOf(part.target).includes(knot))
        : ['choice', 'done', 'end', 'leave-tunnel'].includes(part.op)
    return this.program.variableTargets.has(knot.path) && !this.program.within(knot).some(leadsOn)
  }
}

function isProse(part: InkPart): boolean {
  return part.op === 'text' ? !isBlank(part.text) : part.op === 'print' || part.op === 'glue'
}
