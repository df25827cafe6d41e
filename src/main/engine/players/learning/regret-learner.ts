import type { Decision } from '../decision'
import { drawByShares, GoalScale, type Dice, type Learner } from './learner'
import { SituationTable, type TableData } from './situation-table'

const EFFORT = { decision: 20, option: 5 }
/** Plays in which all explore teach the answers to mistakes. They count little, since they are no true opponents. */
const WEIGHT_OF_WILD_PLAY = 0.03
/** A share below `always` is a leftover of learning, as is one below `ifWorse` of an option that is clearly worse. */
const LEFTOVER = { always: 0.02, ifWorse: 0.3 }
/** In standard errors, and in spreads of the goal. */
const CLEARLY = { errors: 2, spreads: 0.15 }
/** Regrets, in spreads of the goal and as of the play under way: that of an inherited choice, and the lowest of any. */
const REGRET = { inherited: 10, least: -10 }
/** A surprise counts for more the less likely its option was, but at most this much, or its noise would drown all. */
const MOST_STRETCH = 4
/** Opponents change, so worths follow the latest plays closely. */
const RECENCY = 6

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
  readonly table: SituationTable
  readonly scale = new GoalScale()
  /** NaN in an inherited situation that it has not come to yet. */
  private readonly regrets: number[]
  private readonly shareSums: number[]
  private readonly path: Step[] = []
  private plays = 0

  /** The `seats` players explore in turn, a play each, and then all at once. */
  constructor(
    private readonly dice: Dice,
    private readonly seat: number,
    private readonly seats: number,
    private readonly inherited?: TableData,
  ) {
    this.table = new SituationTable(RECENCY, inherited)
    this.shareSums = Array.from(inherited?.shares ?? [])
    this.regrets = this.shareSums.map(() => NaN)
  }

  choose(decision: Decision, isLapse: boolean): number {
    const size = decision.options.length
    this.effort += EFFORT.decision + EFFORT.option * size
    const start = isLapse ? -1 : this.table.visit(decision)
    if (start < 0) return Math.floor(size * this.dice.fraction())
    if (Number.isNaN(this.regrets[start] ?? NaN)) this.begin(start, size)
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
      worths[taken]! += (outcome - worths[taken]!) * Math.min(1 / chance, MOST_STRETCH)
      table.learn(start + taken, outcome, weight)
      outcome = worths.reduce((sum, worth, option) => sum + worth * shares[option]!, 0)
      if (spread === 0) continue
      for (let option = 0; option < shares.length; option++) {
        const regret = regrets[start + option]! + (weight * this.plays * (worths[option]! - outcome)) / spread
        regrets[start + option] = Math.max(regret, REGRET.least * this.plays)
      }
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

  /** At the first visit to a situation. */
  private begin(start: number, size: number): void {
    for (let entry = start; entry < start + size; entry++) {
      const share = this.inherited?.shares[entry]
      const regret = share === undefined ? 0 : share > 0 ? REGRET.inherited * share : REGRET.least / 2
      this.regrets[entry] = regret * (this.plays + 1)
      this.shareSums[entry] ??= 0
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
