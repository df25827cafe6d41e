import type { Decision } from '../decision'
import { GoalScale, type Credit, type Dice, type Learner } from './learner'
import { SituationTable, type TableData } from './situation-table'

const EFFORT = { decision: 20, option: 3 }
/** How far the luck added to a worth reaches, in spreads of the goal, for an option that was tried once. */
const DARING = 3
/** Far above any other, so that each option is tried once. */
const PROMISE_OF_UNTRIED = 1e9
/** How much of the pull of something unexplored reaches back by one decision. */
const NOVELTY_REACH = 0.97
const NOVELTY_STEP = 0.5
/** In spreads of the goal. Of two ways to the same end the shorter wins, so that nobody walks in circles. */
const COST_OF_A_DECISION = 0.0005

/** Learns the worth of each option in each situation, for a player that is the only one learning. */
export class TableLearner implements Learner {
  effort = 0
  readonly table: SituationTable
  readonly scale = new GoalScale()
  /** By entry: how much that is unexplored lies beyond it, from 0 to 1. */
  private readonly novelties: number[] = []
  private readonly path: { start: number; size: number; taken: number }[] = []
  private plays = 0

  constructor(
    private readonly dice: Dice,
    private readonly credit: Credit,
    inherited?: TableData,
  ) {
    this.table = new SituationTable(credit.trust > 0 ? 3 : 2, inherited)
  }

  choose(decision: Decision, isLapse: boolean): number {
    const size = decision.options.length
    this.effort += EFFORT.decision + EFFORT.option * size
    const start = this.table.visit(decision)
    if (start < 0) return Math.floor(size * this.dice.fraction())
    while (this.novelties.length < start + size) this.novelties.push(1)
    const usualLength = this.table.met.all / (this.plays + 1)
    const isWhim = isLapse || this.dice.fraction() * (3 + 2 * usualLength) < 1
    const taken = isWhim ? Math.floor(size * this.dice.fraction()) : this.mostPromising(start, size)
    this.path.push({ start, size, taken })
    return taken
  }

  endPlay(goal: number): void {
    const { table, novelties } = this
    const { trust, worthOfADecision } = this.credit
    const { worths, tries } = table
    this.scale.add(goal)
    this.plays++
    const { spread } = this.scale
    const cost = -worthOfADecision || COST_OF_A_DECISION * spread
    let outcome = goal - worthOfADecision * (this.path.length - 1)
    let novelty = 0
    for (let step = this.path.pop(); step; step = this.path.pop()) {
      const { start, size, taken } = step
      const entry = start + taken
      const expected = tries[entry]! > 0 ? worths[entry]! : outcome
      table.learn(entry, outcome)
      novelties[entry]! +=
        NOVELTY_STEP * (Math.max(novelty, 0.5 / Math.sqrt(tries[entry]!)) - novelties[entry]!)
      novelty = 0
      for (let other = start; other < start + size; other++)
        novelty = Math.max(novelty, NOVELTY_REACH * novelties[other]!)
      const surest = start + table.surestOf(start, size, spread)
      const best = worths[surest]!
      // Earlier decisions are judged as if the best had followed. Without trust, what exploring cost is given back.
      const amended = surest === entry ? outcome : trust > 0 ? best : outcome + best - expected
      outcome = trust * best + (1 - trust) * amended - cost
    }
  }

  toData(): TableData {
    const { mean, spread } = this.scale
    const data = this.table.toData(mean, spread || 1, (start, { shares }) => {
      shares[this.table.surestOf(start, shares.length, spread)] = 1
    })
    return { ...data, worthOfADecision: this.credit.worthOfADecision }
  }

  /** Every other play also heads for what is unexplored, which finds a reward at the end of a long, narrow way. */
  private mostPromising(start: number, size: number): number {
    const { worths, tries } = this.table
    const { mean, spread } = this.scale
    const curiosity = this.plays % 2 === 0 || spread === 0 ? DARING : 0
    let chosen = 0
    let highest = -Infinity
    for (let option = 0; option < size; option++) {
      const entry = start + option
      const luck = this.dice.fraction()
      const promise =
        tries[entry] === 0
          ? PROMISE_OF_UNTRIED + luck
          : spread === 0
            ? this.novelties[entry]! + 0.001 * luck
            : (worths[entry]! - mean) / spread +
              (DARING * luck) / Math.sqrt(tries[entry]!) +
              curiosity * this.novelties[entry]!
      if (promise > highest) chosen = option
      highest = Math.max(highest, promise)
    }
    return chosen
  }
}
