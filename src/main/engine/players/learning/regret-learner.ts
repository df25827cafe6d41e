import type { Decision } from '../decision'
import { drawByShares, GoalScale, type Dice, type Learner } from './learner'
import { findSituation, SituationTable, type TableData } from './situation-table'

const EFFORT = { decision: 20, option: 5 }
/** Plays in which all explore teach the answers to mistakes. They count little, since they are no true opponents. */
const WEIGHT_OF_WILD_PLAY = 0.03
/** A share below `always` is a leftover of learning, as is one below `ifWorse` of an option that is clearly worse. */
const LEFTOVER = { always: 0.02, ifWorse: 0.3 }
/** In standard errors, and in spreads of the goal. */
const CLEARLY = { errors: 2, spreads: 0.15 }
/** An inherited strategy counts as the regret of about this many plays. */
const INHERITED_PLAYS = 20

interface Step {
  start: number
  taken: number
  /** Its own, before exploring. */
  shares: number[]
  /** With which `taken` was drawn. */
  chance: number
}

/**
 * A table for players that learn against each other, where always taking the best option goes round in circles.
 * It takes each option as often as it regrets not having taken it, and the average of that tends to a strategy
 * that cannot be exploited: Monte Carlo counterfactual regret minimisation, with a baseline and linear weights.
 */
export class RegretLearner implements Learner {
  effort = 0
  readonly table = new SituationTable(4)
  readonly scale = new GoalScale()
  private readonly regrets: number[] = []
  private readonly shareSums: number[] = []
  private readonly path: Step[] = []
  private plays = 0

  /** The `seats` players explore in turn, a play each, and then all at once. */
  constructor(
    private readonly dice: Dice,
    private readonly seat: number,
    private readonly seats: number,
    private readonly inherited?: TableData,
  ) {}

  choose(decision: Decision): number {
    const size = decision.options.length
    this.effort += EFFORT.decision + EFFORT.option * size
    const start = this.table.visit(decision)
    if (start < 0) return Math.floor(size * this.dice.fraction())
    if (start === this.regrets.length) this.add(decision)
    const shares = this.sharesAt(start, size)
    const weight = (this.plays + 1) * (this.plays + 1)
    for (let option = 0; option < size; option++) this.shareSums[start + option]! += weight * shares[option]!
    if (this.weight === 0) return drawByShares(shares, size, this.dice)

    const whim = 1.5 / (2 + this.table.met.all / (this.plays + 1))
    const taken =
      this.dice.fraction() < whim
        ? Math.floor(size * this.dice.fraction())
        : drawByShares(shares, size, this.dice)
    this.path.push({ start, taken, shares, chance: whim / size + (1 - whim) * shares[taken]! })
    return taken
  }

  endPlay(goal: number): void {
    const { table, regrets, weight } = this
    this.scale.add(goal)
    this.plays++
    const { mean, spread } = this.scale
    let outcome = goal
    for (let step = this.path.pop(); step; step = this.path.pop()) {
      const { start, taken, shares, chance } = step
      const worths = shares.map((_, option) =>
        table.tries[start + option]! > 0 ? table.worths[start + option]! : mean,
      )
      worths[taken]! += (outcome - worths[taken]!) / chance
      table.learn(start + taken, outcome, weight)
      outcome = worths.reduce((sum, worth, option) => sum + worth * shares[option]!, 0)
      if (spread === 0) continue
      for (let option = 0; option < shares.length; option++)
        regrets[start + option]! += (weight * this.plays * (worths[option]! - outcome)) / spread
    }
  }

  toData(): TableData {
    return this.table.toData(this.scale.mean, this.scale.spread || 1, (start, { worths, errors, shares }) => {
      const sums = this.shareSums.slice(start, start + shares.length)
      const total = sums.reduce((sum, each) => sum + each)
      const usual = sums.indexOf(sums.reduce((most, each) => Math.max(most, each)))
      const kept = sums.map((sum, at) => {
        const margin = CLEARLY.errors * (errors[at]! + errors[usual]!) + CLEARLY.spreads
        const least = worths[at]! < worths[usual]! - margin ? LEFTOVER.ifWorse : LEFTOVER.always
        return sum < least * Math.min(total, 2 * sums[usual]!) ? 0 : sum
      })
      const keptTotal = kept.reduce((sum, each) => sum + each)
      kept.forEach((sum, at) => (shares[at] = sum / keptTotal))
    })
  }

  /** How much this play teaches it. While another explores, it only plays its part. */
  private get weight(): number {
    const turn = this.plays % (this.seats + 1)
    return turn === this.seat ? 1 : turn === this.seats ? WEIGHT_OF_WILD_PLAY : 0
  }

  private add(decision: Decision): void {
    const known = this.inherited ? findSituation(this.inherited, decision) : -1
    for (let option = 0; option < decision.options.length; option++) {
      this.regrets.push(
        known < 0 ? 0 : INHERITED_PLAYS * INHERITED_PLAYS * this.inherited!.shares[known + option]!,
      )
      this.shareSums.push(0)
    }
  }

  private sharesAt(start: number, size: number): number[] {
    const shares: number[] = []
    let total = 0
    for (let entry = start; entry < start + size; entry++) total += Math.max(this.regrets[entry]!, 0)
    for (let entry = start; entry < start + size; entry++)
      shares.push(total > 0 ? Math.max(this.regrets[entry]!, 0) / total : 1 / size)
    return shares
  }
}
