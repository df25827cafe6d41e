import type { Decision } from '../decision'
import { GoalScale, type Dice, type Learner } from './learner'
import { SituationTable, type TableData } from './situation-table'

const EFFORT = { decision: 20, option: 3 }
/** How far the luck added to a worth reaches, in spreads of the goal, for an option that was tried once. */
const DARING = 3
/** How much of the pull of something unexplored reaches back by one decision. */
const NOVELTY_REACH = 0.97
const NOVELTY_STEP = 0.5
/** In spreads of the goal. Of two ways to the same end the shorter wins, so that nobody walks in circles. */
const COST_OF_A_DECISION = 0.0005

/**
 * Learns the worth of each option in each situation, for a player that is the only one learning.
 *
 * `trust` is how far a decision is judged by what the table says of the next one, and not by how the play ended.
 * Trusting is far less noisy, but misleads where the player does not see all that counts, such as its score so far.
 */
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
    private readonly trust: number,
    inherited?: TableData,
  ) {
    this.table = new SituationTable(trust > 0 ? 3 : 2, inherited)
  }

  choose(decision: Decision): number {
    const size = decision.options.length
    this.effort += EFFORT.decision + EFFORT.option * size
    const start = this.table.visit(decision)
    if (start < 0) return Math.floor(size * this.dice.fraction())
    while (this.novelties.length < start + size) this.novelties.push(1)
    const usualLength = this.table.met.all / (this.plays + 1)
    const isWhim = this.dice.fraction() * (3 + 2 * usualLength) < 1
    const taken = isWhim ? Math.floor(size * this.dice.fraction()) : this.mostPromising(start, size)
    this.path.push({ start, size, taken })
    return taken
  }

  endPlay(goal: number): void {
    const { table, novelties, trust } = this
    const { worths, tries } = table
    this.scale.add(goal)
    this.plays++
    const cost = COST_OF_A_DECISION * this.scale.spread
    let outcome = goal
    let novelty = 0
    for (let step = this.path.pop(); step; step = this.path.pop()) {
      const { start, size, taken } = step
      const entry = start + taken
      const expected = tries[entry]! > 0 ? worths[entry]! : outcome
      table.learn(entry, outcome)
      novelties[entry]! +=
        NOVELTY_STEP * (Math.max(novelty, 0.5 / Math.sqrt(tries[entry]!)) - novelties[entry]!)
      let best = -Infinity
      novelty = 0
      for (let other = start; other < start + size; other++) {
        if (tries[other]! > 0) best = Math.max(best, worths[other]!)
        novelty = Math.max(novelty, NOVELTY_REACH * novelties[other]!)
      }
      // What exploring cost here is given back, so that earlier decisions are judged as if the best had followed.
      const amended = best === worths[entry] ? outcome : outcome + best - expected
      outcome = trust * best + (1 - trust) * amended - cost
    }
  }

  toData(): TableData {
    return this.table.toData(this.scale.mean, this.scale.spread || 1, (_, { worths, shares }) => {
      const best = worths.reduce((most, worth) => (worth > most ? worth : most), -Infinity)
      const ties = worths.reduce((count, worth) => count + Number(worth === best), 0)
      worths.forEach((worth, at) => (shares[at] = worth === best ? 1 / ties : 0))
    })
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
          ? 1e9 + luck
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
