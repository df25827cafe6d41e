import { entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { InstructionOf, Variable } from '../language/program'
import type { PlayReport } from '../machine/play-log'
import { isBetter, isGuessed, RoutePlayer, type Way } from '../machine/route-player'
import type { MachineStep } from '../machine/steps'
import type { Proof } from '../proof/prover'
import { stopKeyOf, type Sighting } from '../sample/batch'
import { compileDistance, type Distance } from './distance'
import { leadOf, Stages, type Lead } from './leads'

/** For a test that has only come out one way: the way that came nearest to the other. */
interface NearMiss extends Lead {
  distance: number
  /** How near the machine's present state comes. */
  distanceOf: Distance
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
  readonly untaken = new Map<number, NearMiss>()
  /** By node id, the least and the most of each of `named` on arrival. */
  readonly extremes = new Map<string, Float64Array>()
  readonly named: readonly Variable[]
  readonly stages: Stages
  /** Rises whenever something is new or nearer. */
  progress = 0
  /** Off while a known route is played again. */
  isWatching = true
  private readonly ran: Uint8Array
  /** By address, the length of its way if that has no guess. In a large story, looking at the way itself is slow. */
  private readonly sureLengths: Float64Array

  constructor(
    private readonly analysed: AnalysedProgram,
    private readonly proof: Proof | undefined,
  ) {
    const { program } = analysed
    this.player = new RoutePlayer(analysed, (address, step) =>
      this.watchArrival(address, this.watch(address, step)),
    )
    this.ways = program.code.map(() => undefined)
    this.ran = new Uint8Array(program.code.length)
    this.sureLengths = new Float64Array(program.code.length).fill(Infinity)
    this.named = [...program.variables.keys()].filter(
      (variable) => program.variables[variable]!.name !== undefined,
    )
    this.stages = new Stages(this.player, this.named)
  }

  hasRun(address: number): boolean {
    return this.ran[this.player.machine.resolve(address)] === 1
  }

  afterMove(): void {
    const { machine } = this.player
    const { halt } = machine
    for (const report of machine.log.recent) this.noteEvent(report.key, report)
    if (halt.kind !== 'choice') return this.noteEvent(stopKeyOf(machine))
    for (const option of halt.options) this.reach(machine.offers[option]!.address)
    if (this.stages.look()) this.addLead()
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
    const node = this.analysed.nodes.arrivals.get(address)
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
      if (next === first) this.noteDistance(address, distanceOf)
      else {
        distanceOf = undefined
        this.untaken.delete(address)
        this.addLead()
      }
      return next
    }
  }

  private noteDistance(address: number, distanceOf: Distance): void {
    const distance = distanceOf()
    const known = this.untaken.get(address)
    if (!known || distance < known.distance) {
      this.untaken.set(address, { ...leadOf(this.player), distance, distanceOf })
      this.progress++
    } else if (distance === known.distance && this.player.choices <= known.choices) {
      Object.assign(known, leadOf(this.player, known))
    }
  }

  private reach(address: number): void {
    if (this.player.trace.ways.length >= this.sureLengths[address]!) return
    const known = (this.ways[address] ??= this.addLead())
    this.improve(known)
    if (!isGuessed(known)) this.sureLengths[address] = known.length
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
    const lead = leadOf(this.player)
    const last = this.leads.at(-1)
    if (last?.trace !== lead.trace || last.length !== lead.length) this.leads.push(lead)
    this.progress++
    return lead
  }
}
