import { entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { arrivalsIn } from '../language/arrivals'
import type { InstructionOf, Variable } from '../language/program'
import { fingerprint, type Value } from '../language/values'
import type { PlayReport } from '../machine/play-log'
import type { MachineStep } from '../machine/steps'
import type { Proof } from '../proof/prover'
import type { Sighting } from '../sample/batch'
import { compileDistance, type Distance } from './distance'
import { isBetter, RoutePlayer, type Way } from '../machine/route-player'

/** Numbers beyond this count as new only once for each doubling, and a variable has at most so many new values. */
const LARGEST_EXACT = 16
const MOST_VALUES = 48

/** Somewhere worth going on from. */
export interface Lead extends Way {
  /** How often it has been tried since it last got better. */
  tries: number
  /** For a test that has only come out one way: how near it came to the other. */
  distance?: number
}

/** Watches a player, and keeps the best way to everything that it comes upon. */
export class Discoveries {
  readonly player: RoutePlayer
  /** By address: of a `say` or an `end` that ran, or of an offer that the player was asked about. */
  readonly ways: (Lead | undefined)[]
  /** To each node, each place where play stopped, and each report. */
  readonly events = new Map<string, Sighting>()
  readonly leads: Lead[] = []
  /** By address of a branch. */
  readonly untaken = new Map<number, Lead>()
  /** By node id, the least and the most of each of `named` on arrival. */
  readonly extremes = new Map<string, Float64Array>()
  readonly named: readonly Variable[]
  /** Rises whenever something is new or nearer. */
  progress = 0
  /** Off while a known route is played again. */
  isWatching = true
  private readonly ran: Uint8Array
  private readonly arrivals: ReadonlyMap<number, string>
  private readonly values: { variable: Variable; last: Value; seen: Set<Value> }[]

  constructor(
    private readonly analysed: AnalysedProgram,
    private readonly proof: Proof | undefined,
  ) {
    const { program } = analysed
    this.arrivals = arrivalsIn(program)
    this.player = new RoutePlayer(analysed, (address, step) =>
      this.watchArrival(address, this.watch(address, step)),
    )
    this.ways = program.code.map(() => undefined)
    this.ran = new Uint8Array(program.code.length)
    this.named = [...program.variables.keys()].filter(
      (variable) => program.variables[variable]!.name !== undefined,
    )
    this.values = this.named.map((variable) => {
      const last = this.player.machine.initial[variable]
      return { variable, last, seen: new Set([last]) }
    })
  }

  hasRun(address: number): boolean {
    return this.ran[this.player.machine.resolve(address)] === 1
  }

  afterMove(): void {
    const { machine } = this.player
    const { halt } = machine
    for (const report of machine.log.recent) this.noteEvent(report.key, report)
    if (halt.kind !== 'choice') return this.noteEvent(`${machine.address} ${machine.node}`)
    for (const option of halt.options) this.reach(machine.offers[option]!.address)
    for (const watched of this.values) {
      const value = machine.variables[watched.variable]
      if (value === watched.last || watched.seen.size > MOST_VALUES) continue
      watched.last = value
      if (watched.seen.size < watched.seen.add(coarsely(value)).size) this.addLead()
    }
  }

  private watch(address: number, step: MachineStep): MachineStep {
    const instruction = this.analysed.program.code[address]!
    this.ran[address] = 1
    if (instruction.op === 'branch') return this.watchBranch(instruction, address, step)
    if (instruction.op !== 'say' && instruction.op !== 'end') return step
    return () => {
      if (this.isWatching) this.reach(address)
      return step()
    }
  }

  private watchArrival(address: number, step: MachineStep): MachineStep {
    const node = this.arrivals.get(address)
    if (node === undefined) return step
    const { named } = this
    const { variables } = this.player.machine
    const extremes = entryOf(this.extremes, node, () =>
      Float64Array.from({ length: 2 * named.length }, (_, index) => (index % 2 === 0 ? Infinity : -Infinity)),
    )
    this.noteEvent(node)
    return () => {
      for (let index = 0; this.isWatching && index < named.length; index++) {
        const value = variables[named[index]!]
        if (typeof value !== 'number') continue
        if (value < extremes[2 * index]!) extremes[2 * index] = value
        if (value > extremes[2 * index + 1]!) extremes[2 * index + 1] = value
      }
      return step()
    }
  }

  /** Until a test has come out both ways, keeps the playthrough that came nearest to the other. */
  private watchBranch(
    { test, otherwise }: InstructionOf<'branch'>,
    address: number,
    step: MachineStep,
  ): MachineStep {
    const { machine } = this.player
    const sides = [address + 1, this.analysed.program.labels[otherwise]!]
    if (this.proof && !sides.every((side) => this.proof!.mayRun[side])) return step
    let first: number | undefined
    let distanceOf: Distance | undefined
    return () => {
      const next = step()
      if (first === undefined) {
        first = next
        distanceOf = compileDistance(machine, test, next !== machine.resolve(address + 1))
      }
      if (!distanceOf || !this.isWatching) return next
      if (next === first) this.noteDistance(address, distanceOf())
      else {
        distanceOf = undefined
        this.untaken.delete(address)
        this.addLead()
      }
      return next
    }
  }

  private noteDistance(address: number, distance: number): void {
    const known = this.untaken.get(address)
    const { trace } = this.player
    const { length } = trace.ways
    if (known && !(distance < known.distance!)) {
      if (distance === known.distance && length <= known.length) Object.assign(known, { trace, length })
      return
    }
    this.progress++
    this.untaken.set(address, { trace, length, tries: 0, distance })
  }

  private reach(address: number): void {
    const known = this.ways[address]
    if (known) this.improve(known)
    else this.ways[address] = this.addLead()
  }

  private noteEvent(key: string, report?: PlayReport): void {
    this.improve(entryOf(this.events, key, () => ({ ...this.player.way, report })))
  }

  private improve(known: Way): void {
    const { way } = this.player
    if (isBetter(way, known)) Object.assign(known, way)
  }

  /** All that one move comes upon is one lead. */
  private addLead(): Lead {
    const { trace } = this.player
    const lead = { trace, length: trace.ways.length, tries: 0 }
    const last = this.leads.at(-1)
    if (last?.trace !== trace || last.length !== lead.length) this.leads.push(lead)
    this.progress++
    return lead
  }
}

function coarsely(value: Value): Value {
  if (typeof value !== 'number') return typeof value === 'object' ? fingerprint(value) : value
  return Math.abs(value) <= LARGEST_EXACT
    ? Math.round(value)
    : Math.sign(value) * (LARGEST_EXACT + 32 - Math.clz32(Math.abs(value)))
}
