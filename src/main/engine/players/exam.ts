import type { Gym } from './gym'
import { Strategy, type Policy } from './policy'

/** By learning player: its goal in each play of an exam. */
export type Marks = number[][]

/** How far one set of marks lies above another, and the standard error of that. */
export interface Gain {
  mean: number
  error: number
}

/** Plays the same seeds each time, and never learns from them. */
export class Exam {
  constructor(
    private readonly gym: Gym,
    private readonly firstSeed: number,
    private readonly size: number,
    /** An exam ends early after this much, since a poor policy may dawdle. */
    private readonly mostEffort: number,
  ) {}

  /** Each player in turn, while the others play by `opponents`. One without a policy picks at random. */
  marksOf(policies: readonly (Policy | undefined)[], opponents: readonly (Policy | undefined)[] = []): Marks {
    const { gym } = this
    return policies.map((policy, examined) => {
      const seated = policies.map((_, at) => (at === examined ? policy : opponents[at]))
      gym.seat(seated.map((each) => ({ strategy: each && new Strategy(each) })))
      const marks: number[] = []
      const end = gym.effort + this.mostEffort
      while (marks.length < this.size && (marks.length < 2 || gym.effort < end))
        marks.push(gym.play(this.firstSeed - marks.length)[examined]!)
      return marks
    })
  }
}

export function meanOf(marks: readonly number[]): number {
  return marks.reduce((sum, mark) => sum + mark, 0) / marks.length
}

export function deviationOf(marks: readonly number[]): number {
  const mean = meanOf(marks)
  return Math.sqrt(marks.reduce((sum, mark) => sum + (mark - mean) * (mark - mean), 0) / (marks.length - 1))
}

/** Of one player, seed by seed. */
export function gainOf(before: readonly number[], after: readonly number[]): Gain {
  const differences = before.slice(0, after.length).map((mark, at) => after[at]! - mark)
  return { mean: meanOf(differences), error: deviationOf(differences) / Math.sqrt(differences.length) }
}

/** Of all players together, each counted in the spread of its own marks. */
export function jointGainOf(before: Marks, after: Marks): Gain {
  const gains = before.map((marks, at) => {
    const { mean, error } = gainOf(marks, after[at]!)
    const spread = deviationOf([...marks, ...after[at]!]) || 1
    return { mean: mean / spread, error: error / spread }
  })
  return pooledGain(gains)
}

/** The mean of gains that were measured apart. */
export function pooledGain(gains: readonly Gain[]): Gain {
  return {
    mean: meanOf(gains.map(({ mean }) => mean)),
    error: Math.sqrt(meanOf(gains.map(({ error }) => error * error)) / gains.length),
  }
}
