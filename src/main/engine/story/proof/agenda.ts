import { entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { componentsOf } from '../graph/components'
import { assignmentsOf, inputsOf, partsOf } from '../language/walk'
import type { Knowledge } from './knowledge'
import { join, widen } from './possible'

/** Outside any call that can still end. Every other context is the address of its call. */
export const NO_CALL = -1

/** After so many visits to a point, growing ranges jump to the story's own numbers, and then lose their ends. */
const VISITS = { exact: 5, bounded: 12 } as const

export interface ProgramPoint {
  address: number
  context: number
  known: Knowledge
  visits: number
  isDue: boolean
}

/** What is known at each point where ways meet, and which of those points have yet to pass it on. */
export class Agenda {
  private readonly points = new Map<number, ProgramPoint>()
  /** The next is last. */
  private readonly due: ProgramPoint[] = []
  private readonly ranks: Uint32Array
  private readonly stops: number[]

  constructor(private readonly analysed: AnalysedProgram) {
    const { program, control } = analysed
    this.ranks = new Uint32Array(program.code.length)
    componentsOf(control.graph).order.forEach((address, rank) => (this.ranks[address] = rank))
    const expressions = program.code.flatMap((each) => [
      ...inputsOf(each),
      ...assignmentsOf(each).map(([, value]) => value),
    ])
    const numbers = partsOf(expressions).flatMap((part) =>
      part.kind === 'value' && Number.isInteger(part.value)
        ? [-1, 0, 1].map((near) => Number(part.value) + near)
        : [],
    )
    this.stops = [...new Set([0, ...numbers])].sort((a, b) => a - b)
  }

  add(address: number, inCall: number, known: Knowledge): void {
    const { program, control } = this.analysed
    const context = control.mayReturn[address] ? inCall : NO_CALL
    const key = (context + 1) * program.code.length + address
    const point = entryOf(this.points, key, () => ({ address, context, known, visits: 0, isDue: false }))
    const stops = point.visits < VISITS.bounded ? this.stops : []
    const before = point.known
    point.known = before.joined(
      known,
      point.visits < VISITS.exact ? join : (a, b) => widen(a, join(a, b), stops),
    )
    if (point.isDue || (point.known === before && point.visits > 0)) return
    point.isDue = true
    const urgency = this.urgencyOf(point)
    this.due.splice(this.due.findLastIndex((other) => this.urgencyOf(other) <= urgency) + 1, 0, point)
  }

  next(): ProgramPoint | undefined {
    const point = this.due.pop()
    if (point) Object.assign(point, { isDue: false, visits: point.visits + 1 })
    return point
  }

  /** Calls are finished first, and otherwise what comes earlier, so that a point without loops is visited once. */
  private urgencyOf({ address, context }: ProgramPoint): number {
    return this.ranks[address]! + (context === NO_CALL ? 0 : this.ranks.length)
  }
}
