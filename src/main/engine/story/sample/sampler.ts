import { stepLimitsOf, type StorySettings } from '#shared/model/kinds/story/settings'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { Machine } from '../machine/machine'
import type { PlayReport } from '../machine/play-log'
import type { Outcomes } from '../machine/state'
import { increase } from '../play/sample'
import { emptyTally, type Batch, type LimitedTally, type PlayedBatch, type Sighting } from './batch'
import { Dice } from './dice'
import { isBetter } from './merge'

/** A batch stops early once it has run this many instructions for each playthrough that it was asked for. */
const WORK_A_PLAYTHROUGH = 60_000
/** What a choice costs beside its instructions. */
const WORK_A_CHOICE = 20
/** A longer way, such as one that went round a loop of dice until it was given up, is not worth following. */
const LONGEST_SIGHTING = 50_000

/** Plays a story at random, with nothing forgotten or skipped. */
export class Sampler {
  private readonly machine: Machine
  private readonly dice = new Dice(1)
  private moves: number[] = []
  private isGuessed = false
  /** By node, and then by address of an offer: those are met too often to be looked up by name. */
  private common: (Sighting | undefined)[] = []
  private notable = new Map<string, Sighting>()

  constructor(analysed: AnalysedProgram) {
    this.machine = new Machine(analysed, { isSliced: false, decide: (...fork) => this.decide(...fork) })
  }

  play({ first, count }: Batch, settings: StorySettings): PlayedBatch {
    const { machine } = this
    const limits = stepLimitsOf(settings)
    const tallies = limits.map(emptyTally)
    const visits = limits.map(() => new Uint32Array(machine.nodes.length))
    this.common = new Array<undefined>(machine.nodes.length + machine.analysed.program.code.length).fill(
      undefined,
    )
    this.notable = new Map()
    machine.log.reset()
    const budget = machine.work + count * WORK_A_PLAYTHROUGH
    for (let index = first; index < first + count && machine.work < budget; index++) {
      this.dice.startPlaythrough(settings.sampleSeed, index)
      this.playOnce(limits, tallies, visits)
      // One that had to be given up took long, and so would the next.
      if (machine.log.recent.some(({ isFatal, finding }) => isFatal && finding.severity !== 'error')) break
    }
    tallies.forEach((tally, limit) => {
      visits[limit]!.forEach((times, node) => times > 0 && tally.visits.set(machine.nodes[node]!, times))
    })
    const sightings = new Map(this.notable)
    this.common.forEach((sighting, index) => sighting && sightings.set(String(index), sighting))
    const { doubts, unforeseen } = machine.log
    return { tallies, sightings, doubts: new Set(unforeseen.size > 0 ? [...doubts, 'hiddenRoutes'] : doubts) }
  }

  /** Plays up to the highest limit, and counts the playthrough under each as it stood there. */
  private playOnce(limits: readonly number[], tallies: LimitedTally[], visits: Uint32Array[]): void {
    const { machine } = this
    const isSeen = new Uint8Array(machine.nodes.length)
    const seen: number[] = []
    const see = (node: number): void => {
      if (isSeen[node] || node === 0) return
      isSeen[node] = 1
      seen.push(node)
      this.sight(node)
    }
    this.moves = []
    this.isGuessed = false
    machine.restore(machine.start)
    let words = machine.move(0)
    for (let [steps, limit] = [0, 0]; ; steps++) {
      const { halt } = machine
      for (const node of machine.entered) see(node)
      see(machine.node)
      for (const report of machine.log.recent) this.sightNotable(report.key, report)
      const isOver = halt.kind !== 'choice'
      if (isOver) this.sightNotable(`${machine.address} ${machine.node}`)
      for (; limit < limits.length && (isOver || steps === limits[limit]); limit++) {
        this.count(tallies[limit]!, steps, words)
        for (const node of seen) visits[limit]![node]!++
      }
      if (isOver || limit === limits.length) return
      const way = this.dice.below(halt.options.length)
      this.moves.push(way)
      this.sight(machine.nodes.length + machine.offers[halt.options[way]!]!.address)
      machine.work += WORK_A_CHOICE
      words += machine.move(way)
    }
  }

  private count(tally: LimitedTally, steps: number, words: number): void {
    const { halt } = this.machine
    tally.count++
    tally.words += words
    increase(tally.byLength, steps)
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

  private decide(kind: 'chance' | 'guess', outcomes: Outcomes, isInSlice: boolean): number {
    const way = typeof outcomes === 'number' ? this.dice.below(outcomes) : this.dice.weighted(outcomes)
    if (isInSlice) this.moves.push(way)
    this.isGuessed ||= kind === 'guess'
    return way
  }

  private sight(index: number): void {
    const { moves, isGuessed } = this
    const known = this.common[index]
    if (known ? moves.length >= known.length : moves.length > LONGEST_SIGHTING) return
    this.common[index] = { moves, length: moves.length, isNotable: false, isGuessed }
  }

  private sightNotable(key: string, report?: PlayReport): void {
    const { moves, isGuessed } = this
    const isTooLong = moves.length > LONGEST_SIGHTING
    const sighting = isTooLong
      ? { moves: [], length: 0, isNotable: true, report, isGuessed: true }
      : { moves, length: moves.length, isNotable: true, report, isGuessed }
    if (isBetter(sighting, this.notable.get(key))) this.notable.set(key, sighting)
  }
}
