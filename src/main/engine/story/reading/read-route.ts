import type { Route } from '#shared/model/kinds/story/lines'
import type { StoryValue } from '#shared/model/kinds/story/outline'
import type { OfferedText, Playthrough, Turn } from '#shared/model/kinds/story/playthrough'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { GameHooks } from '../language/game-hooks'
import { Machine, type ForkKind } from '../machine/machine'
import { countOf, type Offer, type Outcomes } from '../machine/state'
import type { MachineStep } from '../machine/steps'
import { SampleDice } from '../sample/dice'
import { Transcript } from './transcript'

/** A loop of dice may roll thousands of times before it is given up. */
const MOST_FORKS_A_TURN = 200

/** Undefined if play does not allow the route. Dice past its end fall by the seed. */
export function readRoute(
  analysed: AnalysedProgram,
  textOf: GameHooks['textOf'],
  route: Route,
  seed: number,
): Playthrough | undefined {
  return new RouteReader(analysed, textOf, route, seed).read()
}

/** The writer's variables as they stand, in the outline's order. */
export function listedValues({ analysed, variables }: Machine): StoryValue[] {
  return analysed.program.variables.flatMap(({ name }, variable) =>
    name === undefined ? [] : [analysed.library.list(variables[variable])],
  )
}

class RouteReader {
  private readonly machine: Machine
  private readonly transcript: Transcript
  private readonly dice = new SampleDice(1)
  private readonly ways: number[] = []
  private fits = true
  private forksThisTurn = 0
  /** The label that was last shown, until an offer takes it. */
  private label: string | undefined
  private readonly labels = new WeakMap<Offer, string>()

  constructor(
    private readonly analysed: AnalysedProgram,
    private readonly textOf: GameHooks['textOf'],
    private readonly route: Route,
    seed: number,
  ) {
    const { places } = analysed.program
    this.transcript = new Transcript(() =>
      this.machine.isOnTrial ? undefined : places[this.machine.address],
    )
    this.machine = new Machine(analysed, {
      isSliced: false,
      prose: this.transcript,
      watch: (address, step) => this.watch(address, step),
      decide: (kind, outcomes) => this.fork(kind, outcomes),
    })
    // Each route has dice of its own, so that going round a loop does not roll the same again.
    this.dice.startPlaythrough(
      seed,
      route.reduce((hash, way) => (Math.imul(hash, 31) + way + 1) | 0, 0),
    )
  }

  read(): Playthrough | undefined {
    const { machine, route, ways } = this
    const turns: Turn[] = []
    let values = listedValues(machine)
    for (let way = 0, choice: OfferedText | undefined; ;) {
      machine.move(way)
      const before = values
      values = listedValues(machine)
      const changes = [...values.entries()].filter(([variable, value]) => value !== before[variable])
      const turn = { choice, changes, ...this.endTurn() }
      turns.push(turn)
      if (!this.fits) return undefined
      if (ways.length >= route.length) return { route: ways, turns }
      ways.push((way = route[ways.length]!))
      choice = turn.offered[way]
      if (!choice) return undefined
    }
  }

  private endTurn(): Omit<Turn, 'choice' | 'changes'> {
    const { halt, offers, log, entered, node, nodes } = this.machine
    for (const { finding, isFatal } of log.recent) {
      const { message, file, line } = finding
      if (isFatal || finding.severity === 'error') this.transcript.add({ kind: 'fault', message, file, line })
    }
    const offered = halt.kind === 'choice' ? halt.options.map((option) => this.describe(offers[option]!)) : []
    this.forksThisTurn = 0
    return {
      parts: this.transcript.endTurn(offered.map(({ text }) => text)),
      nodes: [...entered.filter((each) => each !== node), node].flatMap((each) => nodes[each] || []),
      played: this.ways.length,
      offered,
      ...(halt.kind === 'ending' && { ending: halt.ending }),
    }
  }

  private describe(offer: Offer): OfferedText {
    const { file, line } = this.analysed.program.places[offer.address]!
    const written = this.textOf(offer.choice)
    const text = this.labels.get(offer) || written
    return { text, ...(text !== written && { written }), file, line }
  }

  private fork(forkKind: ForkKind, outcomes: Outcomes): number {
    const kind = forkKind === 'chance' ? 'chance' : 'guess'
    const { ways, dice } = this
    const { address } = this.machine
    const instruction = this.analysed.program.code[address]!
    const { file, line } = this.analysed.program.places[address]!
    const count = countOf(outcomes)
    const isTest = kind === 'guess' && count === 2 && instruction.op === 'branch'
    const test = isTest ? instruction.written : undefined
    if (++this.forksThisTurn <= MOST_FORKS_A_TURN)
      this.transcript.add({ kind, at: ways.length, outcomes: count, test, file, line })
    const way = this.route[ways.length] ?? dice.roll(outcomes)
    this.fits &&= way < count
    ways.push(way)
    return this.fits ? way : 0
  }

  /** A link's label is worked out in play, and said just before the link is offered. */
  private watch(address: number, step: MachineStep): MachineStep {
    const instruction = this.analysed.program.code[address]!
    if (instruction.op !== 'say' && instruction.op !== 'offer') return step
    if (instruction.op === 'say' && instruction.isLabel && instruction.words === 0) {
      return () => {
        let next = address
        this.label = this.transcript.overhear(() => (next = step()))
        return next
      }
    }
    return () => {
      const next = step()
      const offer = instruction.op === 'offer' ? this.machine.offers.at(-1) : undefined
      if (offer?.address === address && this.label !== undefined) this.labels.set(offer, this.label)
      this.label = instruction.op === 'say' && instruction.isLabel ? this.transcript.markLabel() : undefined
      return next
    }
  }
}
