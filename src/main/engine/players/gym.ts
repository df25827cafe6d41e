import type { Inputs, Value } from '#shared/model/game/inputs'
import { knobReader } from '#shared/model/game/knobs'
import { own } from '#shared/model/records'
import type { FormulaExpression } from '../formulas/formula'
import { PlayReader, type Read } from '../formulas/play-reader'
import { OutputColumns } from '../script/outputs'
import type { Conduct, Seat } from './seat'

/** A script, ready to be played by its seats. */
export interface Pitch {
  seats: readonly Seat[]
  /** Makes one play and reads its outputs, which are unchecked. Throws a problem if either fails. */
  play<Result>(seed: number, read: (outputs: unknown) => Result): Result
  turnsTaken(): number
}

const EFFORT_OF_A_PLAY = 50

/** Makes the plays of a training, and gives each learning player's goal in each. */
export class Gym {
  /** In units of about one turn of a script's loop. It stands in for time, which no result may depend on. */
  private scriptEffort = 0
  plays = 0
  /** In the last play: the most decisions that a learning player made. */
  length = 0
  /** By learning player, as is the next. */
  readonly hasChosen: boolean[]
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
    this.hasChosen = this.learning.map(() => false)
    this.ranges = this.learning.map(() => ({ low: Infinity, high: -Infinity, hasGap: false }))
    for (const seat of pitch.seats) seat.conduct = {}
  }

  get effort(): number {
    return this.pitch.seats.reduce((sum, { effort }) => sum + effort, this.scriptEffort)
  }

  get hasVaried(): boolean[] {
    return this.ranges.map(({ low, high, hasGap }) => low < high || (hasGap && low === high))
  }

  /** One for each learning player. All others pick at random. */
  seat(conducts: readonly Conduct[]): void {
    this.learning.forEach((seat, at) => (seat.conduct = conducts[at]!))
  }

  play(seed: number): number[] {
    const goals = this.pitch.play(seed, this.goalsIn)
    this.plays++
    this.scriptEffort += EFFORT_OF_A_PLAY + this.pitch.turnsTaken()
    this.length = 0
    this.learning.forEach(({ decisions }, at) => {
      this.hasChosen[at] ||= decisions > 0
      this.length = Math.max(this.length, decisions)
    })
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

/** Reads formulas from the record that one play returned. */
class OutputsReader extends PlayReader {
  current: Record<string, Value> = {}

  override output(name: string): Read {
    return () => own(this.current, name) ?? null
  }
}
