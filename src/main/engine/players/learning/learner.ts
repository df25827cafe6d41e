import type { Decision } from '../decision'

/** Where a learner's luck comes from. It is none of the game's streams. */
export interface Dice {
  /** At least 0 and less than 1. */
  fraction(): number
}

/** One player's way of getting better, play by play. */
export interface Learner {
  /** Gives an index into the decision's `options`. In a lapse it must pick at random. */
  choose(decision: Decision, isLapse: boolean): number
  /** Learns from the decisions since the last call, given what the goal came to. */
  endPlay(goal: number): void
  readonly scale: GoalScale
  /** Its own work so far, in units of about one turn of a script's loop. */
  readonly effort: number
}

/** How the end of a play is credited to its decisions. */
export interface Credit {
  /**
   * How far a decision is judged by what is expected at the next one, and not by how the play ended. Trusting is far
   * less noisy, but misleads where the player does not see all that counts, such as its score so far.
   */
  trust: number
  /** This much of the goal is paid at each decision, and only the rest at the end. */
  worthOfADecision: number
}

/** Plays after which older goals begin to fade. */
const MEMORY = 4000
/** A player that nearly always wins would otherwise take each rare loss for a catastrophe. */
const LEAST_SHARE_OF_PEAK = 0.25

/** The recent mean and spread of a goal, which make learning the same on any scale. */
export class GoalScale {
  mean = 0
  private plays = 0
  private variance = 0
  private peak = 0

  /** 0 until the goal has varied. */
  get spread(): number {
    return Math.max(Math.sqrt(this.variance), LEAST_SHARE_OF_PEAK * this.peak)
  }

  add(goal: number): void {
    const step = 1 / Math.min(++this.plays, MEMORY)
    const distance = goal - this.mean
    this.mean += step * distance
    this.variance = (1 - step) * (this.variance + step * distance * distance)
    this.peak = Math.max(this.peak, Math.sqrt(this.variance))
  }
}

/** An index, drawn by shares that add up to 1. */
export function drawByShares(shares: ArrayLike<number>, count: number, dice: Dice): number {
  let left = dice.fraction()
  for (let at = 0; at < count - 1; at++) if ((left -= shares[at]!) < 0) return at
  return count - 1
}
