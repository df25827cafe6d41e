import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import type { Inputs } from '#shared/model/game/inputs'
import type { TrainingMark } from '#shared/model/game/players'
import { ProblemError } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'
import { TRAININGS } from '../estimates/training-luck'
import type { Batch, BatchOrder, PlayMaker } from '../game/batch'
import { trainingEditionOf, type Game } from '../game/game'
import type { RunObserver } from '../observer'
import { concernsOf, learningOf, trainingFindings, type SettingConcerns } from './honesty'
import { skillOf } from './lineup'
import type { Policies } from './policy'
import type { PlayerNotes } from './reports'
import { Trainer, type Adapted } from './trainer'
import type { TrainingRecord } from './training'

/** A setting that is asked for again after this many others is trained again, to the same end. */
const SETTINGS_KEPT = 12
/** Every order carries the policies, which may be megabytes. */
const LEAST_BATCH_SIZE = 1024

/** What the trainings for one setting came to. */
interface Trained {
  policies: Policies
  learnings: Map<string, NonNullable<PlayerNotes['learning']>>
}

/**
 * Makes plays as another maker does, but first trains the game's players for the inputs of each order. A policy
 * depends on the spec and the setting alone, and two settings that are compared have had the same treatment.
 */
class Coach implements PlayMaker {
  readonly lanes: number
  readonly leastBatchSize = LEAST_BATCH_SIZE
  readonly shelf: PlayMaker['shelf']
  readonly track: PlayMaker['track']
  private readonly trainer: Trainer
  private readonly settings: Recent<Promise<Trained>>
  private readonly keys = new WeakMap<Inputs, string>()
  private readonly concerns = new Map<string, SettingConcerns>()

  constructor(
    private readonly maker: PlayMaker,
    private readonly game: Game,
    observer: RunObserver = {},
  ) {
    this.lanes = maker.lanes
    this.shelf = maker.shelf
    this.trainer = new Trainer(maker, game, observer)
    this.settings = new Recent(SETTINGS_KEPT + 4 * maker.lanes)
    const { track } = maker
    this.track =
      track && (async (order) => track({ ...order, policies: (await this.trainedFor(order)).policies }))
  }

  async play(order: BatchOrder): Promise<Batch> {
    const { policies, learnings } = await this.trainedFor(order)
    const { tallies, ...batch } = await this.maker.play({ ...order, policies })
    const players = this.game.players.map(({ name, goal }): [string, PlayerNotes] => [
      name,
      {
        skill: skillOf(order.inputs, name),
        goal: goal.formula.text,
        tally: tallies!.get(name)!,
        learning: learnings.get(name),
      },
    ])
    return {
      ...batch,
      players: new Map(players),
      ...(policies.size > 0 && { policies, isDeterministic: false }),
    }
  }

  /** Odds that rest on the luck of a training would not be exact. */
  readonly weigh: PlayMaker['weigh'] = async (order) => {
    const learner = this.game.players.find(({ name }) => skillOf(order.inputs, name) !== 'random')
    if (!learner) return this.maker.weigh!(order)
    throw new ProblemError({
      code: 'not-countable',
      message: `Exact odds cannot be given while ${learner.name} is ${skillOf(order.inputs, learner.name)}, since training is a matter of luck too.`,
      hint: `Play seeds, as in seeds: 10000. Or hold ${learner.name} at random, or write its choices into the script.`,
      ...this.game.scan.places.seeds,
    })
  }

  /** For the run's result. Empty if nobody was trained. */
  mark(): TrainingMark {
    return this.concerns.size > 0 ? { trainingEdition: trainingEditionOf(this.game) } : {}
  }

  findings(): Finding[] {
    return trainingFindings(this.game.players, [...this.concerns.values()])
  }

  private trainedFor(order: BatchOrder): Promise<Trained> {
    const { inputs, isRough = false } = order
    const learners = this.game.players.filter(({ name }) => skillOf(inputs, name) !== 'random')
    if (learners.length === 0) return Promise.resolve({ policies: new Map(), learnings: new Map() })
    // A casual player is a trained one with slips, so the two share their training.
    const setting = (): unknown[] =>
      inputs.params.map(({ value, isPlayer }) => (isPlayer ? value !== 'random' : value))
    const key = entryOf(this.keys, inputs, () =>
      JSON.stringify([setting(), inputs.tables.map(({ rows }) => rows)]),
    )
    return this.settings.get(`${isRough} ${key}`, () => this.adapt(order, learners, key))
  }

  private async adapt(order: BatchOrder, learners: Game['players'], key: string): Promise<Trained> {
    const goals = new Map(learners.map(({ name, goal }) => [name, goal.formula]))
    const adapted = await this.trainer.adapt(order, goals, order.isRough ? 1 : TRAININGS)
    const recordsOf = (stage: keyof Adapted, seat: number): TrainingRecord[] =>
      adapted.flatMap((each) => each[stage]?.records[seat] ?? [])
    const isSelfPlay = learners.length > 1
    const byPlayer = <Value>(valueOf: (seat: number) => Value): Map<string, Value> =>
      new Map(learners.map(({ name }, seat) => [name, valueOf(seat)]))
    if (!order.isRough) {
      this.concerns.set(key, {
        where: order.where,
        byPlayer: byPlayer((seat) => concernsOf(recordsOf('training', seat), isSelfPlay)),
      })
    }
    return {
      policies: byPlayer((seat) => adapted.map(({ training }) => training.policies[seat]!)),
      learnings: byPlayer((seat) =>
        learningOf(
          learners[seat]!.goal,
          isSelfPlay,
          recordsOf('headStart', seat),
          recordsOf('training', seat),
        ),
      ),
    }
  }
}

/** The maker itself if the game has no players. */
export function coached(
  maker: PlayMaker,
  game: Game,
  observer?: RunObserver,
): PlayMaker & Partial<Pick<Coach, 'findings' | 'mark'>> {
  return game.players.length > 0 ? new Coach(maker, game, observer) : maker
}
