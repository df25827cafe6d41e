import { entryOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Variable } from '../../../engine/story/language/program'
import {
  ancestorsOf,
  isContainer,
  isOperator,
  type InkContainer,
  type InkPart,
  type PartOf,
} from '../code/parts'
import type { InkProgram } from '../code/program'
import { isOnlyTested } from '../code/uses'
import { isWrittenName, writtenPathOf } from '../outline/wording'
import type { Writer } from './writer'

const NEVER_VISITED = -1

export const plusOne = (variable: Variable): Expression => apply('+', read(variable), constant(1))

/** Visit and turn counts, as variables. Only those that the story reads are kept. */
export class Counts {
  readonly turns: Variable
  private readonly visits = new Map<InkPart, Variable>()
  /** The containers of which more is asked than whether they have been visited. */
  private readonly tallied = new Set<InkPart>()
  private readonly clocks = new Map<InkPart, Variable>()
  private readonly countsTurns: boolean

  constructor(
    private readonly program: InkProgram,
    private readonly out: Writer,
  ) {
    this.turns = out.declare({ initial: constant(0), description: 'TURNS()' })
    this.countsTurns = program.uses('TURNS')
    for (const part of program.code) {
      if (part.op === 'choice' && part.isOnce) this.keepVisits(part.target)
      if (part.op === 'count' || isOperator(part, 'READ_COUNT')) {
        for (const container of this.askedAbout(part)) {
          this.keepVisits(container)
          if (!isOnlyTested(program, part.address)) this.tallied.add(container)
        }
      }
      if (!isOperator(part, 'TURNS_SINCE')) continue
      for (const container of this.askedAbout(part).filter(({ countsTurns }) => countsTurns))
        entryOf(this.clocks, container, () =>
          out.declare({
            initial: constant(NEVER_VISITED),
            description: `turns since ${writtenPathOf(container)}`,
          }),
        )
    }
  }

  /** What a read count, READ_COUNT or TURNS_SINCE may be about. */
  askedAbout(part: InkPart): InkContainer[] {
    const named = part.op === 'count' ? part : this.program.near(part.address, -1)
    const isFixed = named?.op === 'count' ? named === part : named?.op === 'target'
    const targets = isFixed
      ? [(named as PartOf<'count' | 'target'>).target]
      : this.program.variableTargets.values()
    return [...targets].filter(isContainer)
  }

  /** Undefined if the story was compiled without this count. */
  visitsTo(container: InkPart | undefined): Variable | undefined {
    return container && this.visits.get(container)
  }

  turnsSince(container: InkPart | undefined): Variable | undefined {
    return container && this.clocks.get(container)
  }

  passTurn(): void {
    if (this.countsTurns) this.out.set(this.turns, plusOne(this.turns))
    for (const clock of this.clocks.values()) {
      const test = apply('<', read(clock), constant(0))
      this.out.set(clock, { kind: 'choose', test, yes: read(clock), no: plusOne(clock) })
    }
  }

  /** Counts the containers that begin with `part`, as play steps into them. */
  stepInto(part: InkPart): void {
    for (let inner: InkPart | undefined = part; isContainer(inner); inner = inner.content[0])
      this.visit(inner)
  }

  /** Counts the containers that a divert comes into from outside, and then those that it steps into. */
  divert(from: InkPart | undefined, target: InkPart): void {
    const left = new Set(from && [from, ...ancestorsOf(from)])
    const first = (isContainer(target) ? target.content[0] : undefined) ?? target
    let [child, isAtStart] = [first, true]
    for (const container of ancestorsOf(first)) {
      if (left.has(container) && !container.countsAtStartOnly) break
      isAtStart &&= container.content[0] === child
      if (isAtStart || !container.countsAtStartOnly) this.visit(container)
      child = container
    }
    this.stepInto(first)
  }

  private keepVisits(container: InkContainer): void {
    if (!container.countsVisits) return
    const place = isWrittenName(container.name) ? writtenPathOf(container) : 'a labelled choice'
    entryOf(this.visits, container, () =>
      this.out.declare({ initial: constant(0), description: `visits to ${place}` }),
    )
  }

  private visit(container: InkContainer): void {
    const [visits, clock] = [this.visits.get(container), this.clocks.get(container)]
    if (visits === undefined && clock === undefined) return
    this.out.settle()
    if (visits !== undefined)
      this.out.set(visits, this.tallied.has(container) ? plusOne(visits) : constant(1))
    if (clock !== undefined) this.out.set(clock, constant(0))
  }
}
