import { Streams } from '../script/builtins/streams'
import type { Gym, Opening } from './gym'
import type { Credit } from './learning/learner'
import { ModelLearner } from './learning/model-learner'
import { RegretLearner } from './learning/regret-learner'
import type { SituationTable } from './learning/situation-table'
import { TableLearner } from './learning/table-learner'
import type { Policy } from './policy'

/** A way of learning, and for each learning player what it has learnt, if anything. */
export interface Method extends Pick<Credit, 'trust'> {
  family: 'table' | 'model'
  knowledge?: Pick<Policy, 'table' | 'model'>[]
  /** When it last learnt, it was a table that stayed a stranger to most of the game. */
  hasLagged?: boolean
}

/** In decisions of one play, while learning. */
const PATIENCE = { least: 100, timesUsualLength: 3, playsRemembered: 20 }

/** One method in a training, by which all the learning players learn together. */
export class Contender {
  knowledge: NonNullable<Method['knowledge']> = []
  /** In its last round: the share of its decisions that were in situations that its table hardly knew. */
  unfamiliar = 0
  /** How often its table has tried an option, on average. */
  triesAnEntry = 0
  /** Of a play that went well, in decisions. */
  usualLength: number
  effortOfAPlay: number
  private readonly learners: (ModelLearner | TableLearner | RegretLearner)[]

  constructor(
    private readonly gym: Gym,
    readonly method: Method,
    { effortOfAPlay, length, worthsOfADecision }: Opening,
    private nextSeed: number,
  ) {
    const { family, trust, knowledge } = method
    const seats = worthsOfADecision.length
    const streams = new Streams()
    streams.restart(nextSeed)
    this.usualLength = length
    this.effortOfAPlay = effortOfAPlay
    this.learners = worthsOfADecision.map((worthOfADecision, seat) => {
      const [dice, known] = [streams.named(`\0learner ${seat}`), knowledge?.[seat]]
      if (family === 'model') return new ModelLearner(dice, { trust, worthOfADecision }, known?.model)
      return seats > 1
        ? new RegretLearner(dice, seat, seats, known?.table)
        : new TableLearner(dice, { trust, worthOfADecision }, known?.table)
    })
  }

  /** Ends early after `mostEffort`. */
  practise(plays: number, mostEffort: number): void {
    const { learners } = this
    const [effortBefore, metBefore] = [this.effort, this.met]
    let played = 0
    for (; played < plays && this.effort < effortBefore + mostEffort; played++) this.playOnce()
    this.effortOfAPlay = (this.effort - effortBefore) / played
    const { all, unfamiliar } = this.met
    this.unfamiliar = (unfamiliar - metBefore.unfamiliar) / (all - metBefore.all || 1)
    this.triesAnEntry = all / (this.tables.reduce((sum, { tries }) => sum + tries.length, 0) || 1)
    this.knowledge = learners.map((learner) =>
      learner instanceof ModelLearner ? { model: learner.toData() } : { table: learner.toData() },
    )
  }

  private playOnce(): void {
    const { gym, learners } = this
    const patience = PATIENCE.least + PATIENCE.timesUsualLength * this.usualLength
    gym.seat(learners.map((learner) => ({ learner, patience })))
    const goals = gym.play(this.nextSeed--)
    // Only plays that went well can show that a good play is long. Dawdling would otherwise feed on itself.
    if (goals.some((goal, seat) => goal > learners[seat]!.scale.mean))
      this.usualLength += (Math.max(...gym.lengths) - this.usualLength) / PATIENCE.playsRemembered
    goals.forEach((goal, seat) => learners[seat]!.endPlay(goal))
  }

  private get effort(): number {
    return this.learners.reduce((sum, { effort }) => sum + effort, this.gym.effort)
  }

  private get tables(): SituationTable[] {
    return this.learners.flatMap((learner) => ('table' in learner ? learner.table : []))
  }

  private get met(): { all: number; unfamiliar: number } {
    const counts = this.tables.map(({ met }) => met)
    return {
      all: counts.reduce((sum, { all }) => sum + all, 0),
      unfamiliar: counts.reduce((sum, { unfamiliar }) => sum + unfamiliar, 0),
    }
  }
}
