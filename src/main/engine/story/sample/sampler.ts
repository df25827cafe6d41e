import { stepLimitsOf, type StorySettings } from '#shared/model/kinds/story/settings'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { findPieces, NO_PIECE, type Pieces } from '../lines/pieces'
import { ChoiceNumbers } from '../machine/choice-numbers'
import type { PlayReport } from '../machine/play-log'
import { isBetter, RoutePlayer, type Way } from '../machine/route-player'
import type { MachineStep } from '../machine/steps'
import { increase } from '../play/sample'
import {
  emptyTally,
  stopKeyOf,
  type LimitedTally,
  type SampleBatch,
  type SampledBatch,
  type Sighting,
} from './batch'
import { Chooser } from './chooser'
import { SampleDice } from './dice'

/** A batch stops early once it has done this much work for each playthrough that it was asked for. */
const WORK_A_PLAYTHROUGH = 15_000
const LEAST_WORK = 10_000_000
/** What a choice costs beside its instructions. */
const WORK_A_CHOICE = 20
/** A longer way, such as one that went round a loop of dice until it was given up, is not worth keeping. */
const LONGEST_WAY = 50_000

/** Which of some numbered things one playthrough has come upon, and the best way to each in any. */
class Seen {
  list: number[] = []
  readonly ways: (Way | undefined)[]
  private readonly flags: Uint8Array

  constructor(
    count: number,
    private readonly player: RoutePlayer,
  ) {
    this.flags = new Uint8Array(count)
    this.ways = new Array<undefined>(count).fill(undefined)
  }

  add(thing: number): void {
    if (this.flags[thing]) return
    this.flags[thing] = 1
    this.list.push(thing)
    const { way } = this.player
    if (way.length <= LONGEST_WAY && isBetter(way, this.ways[thing])) this.ways[thing] = way
  }

  startPlaythrough(): void {
    for (const thing of this.list) this.flags[thing] = 0
    this.list = []
  }
}

/** Plays a story at random, with nothing forgotten or skipped. */
export class Sampler {
  private readonly player: RoutePlayer
  private readonly pieces: Pieces
  private readonly dice = new SampleDice(1)
  private seen: { nodes: Seen; pieces: Seen }
  private sightings = new Map<string, Sighting>()

  constructor(analysed: AnalysedProgram) {
    this.pieces = findPieces(analysed)
    this.player = new RoutePlayer(analysed, (address, step) => this.watch(address, step))
    this.player.pickAtFork = (_ways, _address, outcomes) => this.dice.roll(outcomes)
    this.seen = this.nothingSeen()
  }

  play({ first, count, player, skipsSideTrips = false }: SampleBatch, settings: StorySettings): SampledBatch {
    const { machine } = this.player
    const limits = stepLimitsOf(settings)
    const tallies = limits.map(() => emptyTally(this.pieces.all.length))
    const visits = limits.map(() => new Uint32Array(machine.nodes.length))
    const seen = (this.seen = this.nothingSeen())
    const sightings = (this.sightings = new Map<string, Sighting>())
    const chooser = new Chooser(new ChoiceNumbers(machine.nodes), this.dice, player, skipsSideTrips)
    machine.log.reset()
    const budget = machine.work + Math.max(count * WORK_A_PLAYTHROUGH, LEAST_WORK)
    for (let index = first; index < first + count && machine.work < budget; index++) {
      this.dice.startPlaythrough(settings.sampleSeed, index)
      this.playOnce(chooser, limits, tallies, visits)
      chooser.endPlaythrough(machine)
      // One that had to be given up took long, and so would the next.
      if (machine.log.recent.some(({ isFatal, finding }) => isFatal && finding.severity !== 'error')) break
    }
    machine.nodes.forEach((id, node) => {
      const way = seen.nodes.ways[node]
      if (node === 0 || !way) return
      sightings.set(id, way)
      tallies.forEach((tally, limit) => tally.visits.set(id, visits[limit]![node]!))
    })
    const { doubts, unforeseen } = machine.log
    return {
      tallies,
      sightings,
      trials: chooser.trials,
      waysToPieces: seen.pieces.ways,
      doubts: new Set(unforeseen.size > 0 ? [...doubts, 'hiddenRoutes'] : doubts),
    }
  }

  private nothingSeen(): { nodes: Seen; pieces: Seen } {
    const { player, pieces } = this
    return {
      nodes: new Seen(player.machine.nodes.length, player),
      pieces: new Seen(pieces.all.length, player),
    }
  }

  private watch(address: number, step: MachineStep): MachineStep {
    const piece = this.pieces.at[address]!
    if (piece === NO_PIECE || this.pieces.all[piece]!.piece.isChoice) return step
    return () => {
      this.seen.pieces.add(piece)
      return step()
    }
  }

  /** Plays up to the highest limit, and counts the playthrough under each as it stood there. */
  private playOnce(
    chooser: Chooser,
    limits: readonly number[],
    tallies: LimitedTally[],
    visits: Uint32Array[],
  ): void {
    const { player } = this
    const { machine } = player
    const { nodes, pieces } = this.seen
    nodes.startPlaythrough()
    pieces.startPlaythrough()
    player.restart()
    for (let steps = 0, limit = 0, way = 0, words = 0; ; steps++) {
      player.move(way)
      words += machine.prose.words
      const { halt } = machine
      for (const node of machine.entered) nodes.add(node)
      nodes.add(machine.node)
      for (const report of machine.log.recent) this.sight(report.key, report)
      const isOver = halt.kind !== 'choice'
      if (isOver) this.sight(stopKeyOf(machine))
      else {
        for (const option of halt.options) {
          const piece = this.pieces.at[machine.offers[option]!.address]!
          if (piece !== NO_PIECE) pieces.add(piece)
        }
      }
      for (; limit < limits.length && (isOver || steps === limits[limit]); limit++) {
        this.count(tallies[limit]!, steps, words)
        for (const node of nodes.list) visits[limit]![node]!++
      }
      if (isOver || limit === limits.length) return
      way = chooser.choose(machine)
      machine.work += WORK_A_CHOICE
    }
  }

  private count(tally: LimitedTally, steps: number, words: number): void {
    const { halt } = this.player.machine
    tally.count++
    tally.words += words
    increase(tally.byLength, steps)
    for (const piece of this.seen.pieces.list) tally.pieces[piece]!++
    if (halt.kind !== 'ending') {
      tally[halt.kind === 'choice' ? 'unfinished' : 'stuck']++
      return
    }
    increase(tally.endings, halt.ending)
    const read = tally.wordsToEnding
    read.sum += words
    read.least = Math.min(read.least, words)
    read.most = Math.max(read.most, words)
  }

  private sight(key: string, report?: PlayReport): void {
    const { way } = this.player
    // Without its way, a report still stands, as one that nothing proves.
    const kept =
      way.length <= LONGEST_WAY ? way : { trace: { ways: [], addresses: [], sureLength: -1 }, length: 0 }
    if (isBetter(kept, this.sightings.get(key))) this.sightings.set(key, { ...kept, report })
  }
}
