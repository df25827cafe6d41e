import type { Inputs, Value } from '#shared/model/game/inputs'
import { knobReader } from '#shared/model/game/knobs'
import { own } from '#shared/model/records'
import type { FormulaExpression } from '../formulas/formula'
import { PlayReader, type Read } from '../formulas/play-reader'
import { OutputColumns } from '../script/outputs'
import { deviationOf, meanOf } from './marks'
import type { Conduct, Seat } from './seat'

/** A script, ready to be played by its seats. */
export interface Pitch {
  seats: readonly Seat[]
  /** Makes one play and reads its outputs, which are unchecked. Throws a problem if either fails. */
  play<Result>(seed: number, read: (outputs: unknown) => Result): Result
  turnsTaken(): number
}

/** What a few plays at random show of a game. */
export interface Opening {
  effortOfAPlay: number
  /** Of a play, in one player's decisions. */
  length: number
  /** By learning player: what each further decision adds to a goal such as `-turns` or `daysSurvived`. Else 0. */
  worthsOfADecision: number[]
  /** Of the first learning player's goal. */
  spread: number
}

const EFFORT_OF_A_PLAY = 50
const OPENING_PLAYS = 32
/** The share of a goal's variance that the length of a play must explain, to be counted decision by decision. */
const LEAST_EXPLAINED = 0.8

/** Makes the plays of a training, and gives each learning player's goal in each. */
export class Gym {
  /** In units of about one turn of a script's loop. It stands in for time, which no result may depend on. */
  private scriptEffort = 0
  plays = 0
  /** By learning player. */
  private readonly ranges: { low: number; high: number; hasGap: boolean }[]
  private readonly learning: Seat[]
  private readonly reads: Read[]
  private readonly reader: OutputsReader

  constructor(
    private readonly pitch: Pitch,
    inputs: Inputs,
    goals: ReadonlyMap<string, FormulaExpression>,
  ) {
    this.learning = Array.from(goals.keys(), (name) => pitch.seats.find((seat) => seat.name === name)!)
    this.reader = new OutputsReader({ count: 1, names: [], columns: [] }, knobReader(inputs))
    this.reads = Array.from(goals.values(), (goal) => this.reader.expression(goal))
    this.ranges = this.learning.map(() => ({ low: Infinity, high: -Infinity, hasGap: false }))
    for (const seat of pitch.seats) {
      seat.follow({})
      seat.hasChosen = false
    }
  }

  get effort(): number {
    return this.pitch.seats.reduce((sum, { effort }) => sum + effort, this.scriptEffort)
  }

  /** In the last play: how many decisions each learning player made. */
  get lengths(): number[] {
    return this.learning.map(({ decisions }) => decisions)
  }

  get hasChosen(): boolean[] {
    return this.learning.map(({ hasChosen }) => hasChosen)
  }

  get hasVaried(): boolean[] {
    return this.ranges.map(({ low, high, hasGap }) => low < high || (hasGap && low === high))
  }

  /** One for each learning player. All others pick at random. */
  seat(conducts: readonly Conduct[]): void {
    this.learning.forEach((seat, at) => seat.follow(conducts[at]!))
  }

  open(firstSeed: number): Opening {
    const before = this.effort
    const plays = Array.from({ length: OPENING_PLAYS }, (_, at) => ({
      goals: this.play(firstSeed - at),
      lengths: this.lengths,
    }))
    return {
      effortOfAPlay: (this.effort - before) / OPENING_PLAYS,
      length: meanOf(plays.map(({ lengths }) => Math.max(...lengths))),
      spread: deviationOf(plays.map(({ goals }) => goals[0]!)),
      worthsOfADecision: this.learning.map((_, at) =>
        slopeIfClear(
          plays.map(({ lengths }) => lengths[at]!),
          plays.map(({ goals }) => goals[at]!),
        ),
      ),
    }
  }

  play(seed: number): number[] {
    const goals = this.pitch.play(seed, this.goalsIn)
    this.plays++
    this.scriptEffort += EFFORT_OF_A_PLAY + this.pitch.turnsTaken()
    return goals
  }

  private readonly goalsIn = (outputs: unknown): number[] => {
    this.reader.current =
      typeof outputs === 'object' && outputs !== null ? (outputs as Record<string, Value>) : {}
    return this.reads.map((read, at) => {
      const range = this.ranges[at]!
      const goal = Number(read(0) ?? NaN)
      if (Number.isFinite(goal)) {
        range.low = Math.min(range.low, goal)
        range.high = Math.max(range.high, goal)
        return goal
      }
      // Throws if that is a fault, and not just a goal that does not apply, which counts as worse than any that does.
      new OutputColumns(1).add(0, outputs)
      range.hasGap = true
      return range.low > range.high ? 0 : range.low - ((range.high - range.low) / 10 || 1)
    })
  }
}

function slopeIfClear(lengths: number[], goals: number[]): number {
  const covariance = (a: number[], b: number[]): number => {
    const [meanA, meanB] = [meanOf(a), meanOf(b)]
    return meanOf(a.map((each, at) => (each - meanA) * (b[at]! - meanB)))
  }
  const both = covariance(lengths, goals)
  const slope = both / covariance(lengths, lengths)
  return slope * both > LEAST_EXPLAINED * covariance(goals, goals) ? slope : 0
}

/** Reads formulas from the record that one play returned. */
class OutputsReader extends PlayReader {
  current: Record<string, Value> = {}

  override output(name: string): Read {
    return () => own(this.current, name) ?? null
  }
}
