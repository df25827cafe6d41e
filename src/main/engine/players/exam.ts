import type { Gym } from './gym'
import type { Marks } from './marks'
import { Strategy, type Policy } from './policy'

/** Plays the same seeds each time, and never learns from them. */
export class Exam {
  constructor(
    private readonly gym: Gym,
    private readonly firstSeed: number,
    readonly size: number,
    /** An exam ends early after this much, since a poor policy may dawdle. */
    private readonly mostEffort: number,
  ) {}

  /** Of the plays from one index up to another. */
  part(from: number, to: number): Exam {
    const size = Math.min(to, this.size) - from
    return new Exam(this.gym, this.firstSeed - from, size, (this.mostEffort * size) / this.size)
  }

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
