import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import type { Inputs } from '#shared/model/game/inputs'
import { ProblemError, unwrap, type Outcome } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'
import { TRAININGS } from '../estimates/training-luck'
import { attemptEach } from '../game/attempt-each'
import type { Batch, BatchOrder, PlayMaker } from '../game/batch'
import type { Game } from '../game/game'
import type { RunObserver } from '../observer'
import { concernsOf, learningOf, trainingFindings, type SettingConcerns } from './honesty'
import { skillOf } from './lineup'
import type { Policies } from './policy'
import type { PlayerNotes } from './reports'
import type { Lesson, Training } from './training'

/** A setting that is asked for again after this many others is trained again, to the same end. */
const SETTINGS_KEPT = 12
/** Every order carries the policies, which may be megabytes. */
const LEAST_BATCH_SIZE = 1024

type Place = Pick<BatchOrder, 'inputs' | 'where'>

/** What the trainings for one setting came to. */
interface Trained {
  policies: Policies
  learnings: Map<string, NonNullable<PlayerNotes['learning']>>
}

/**
 * Makes plays as another maker does, but first trains the game's players for the inputs of each order. They learn
 * once on the spec's own values, and go on from there for each setting, that one included. So a policy depends on
 * the spec and the setting alone, and two settings that are compared have had the same treatment.
 */
class Coach implements PlayMaker {
  readonly lanes: number
  readonly leastBatchSize = LEAST_BATCH_SIZE
  readonly shelf: PlayMaker['shelf']
  readonly track: PlayMaker['track']
  /** By the players that learn. Undefined for a training that left nothing to start from. */
  private readonly headStarts = new Map<string, Promise<(Training | undefined)[]>>()
  private readonly settings: Recent<Promise<Trained>>
  private readonly keys = new WeakMap<Inputs, string>()
  private readonly concerns = new Map<string, SettingConcerns>()
  private finished = 0

  constructor(
    private readonly maker: PlayMaker,
    private readonly game: Game,
    private readonly observer: RunObserver = {},
  ) {
    this.lanes = maker.lanes
    this.shelf = maker.shelf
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

  findings(): Finding[] {
    return trainingFindings(this.game.players, [...this.concerns.values()])
  }

  private trainedFor(place: Place): Promise<Trained> {
    const { inputs } = place
    const learners = this.game.players.filter(({ name }) => skillOf(inputs, name) !== 'random')
    if (learners.length === 0) return Promise.resolve({ policies: new Map(), learnings: new Map() })
    // A casual player is a trained one with slips, so the two share their training.
    const setting = (): unknown[] =>
      inputs.params.map(({ value, isPlayer }) => (isPlayer ? value !== 'random' : value))
    const key = entryOf(this.keys, inputs, () =>
      JSON.stringify([setting(), inputs.tables.map(({ rows }) => rows)]),
    )
    return this.settings.get(key, () => this.adapt(place, learners, key))
  }

  private async adapt(place: Place, learners: Game['players'], key: string): Promise<Trained> {
    const goals = new Map(learners.map(({ name, goal }) => [name, goal.formula]))
    const headStarts = await this.headStartsFor(goals)
    const outcomes = await this.teachEach(place, (number) => {
      const from = headStarts[number]
      return { number, goals, inherited: from && { policies: from.policies, methods: from.methods } }
    })
    const trainings = outcomes.map(unwrap)
    const recordsOf = (all: (Training | undefined)[], seat: number): Training['records'] =>
      all.flatMap((training) => training?.records[seat] ?? [])
    const isSelfPlay = learners.length > 1
    const byPlayer = <Value>(valueOf: (seat: number) => Value): Map<string, Value> =>
      new Map(learners.map(({ name }, seat) => [name, valueOf(seat)]))
    this.concerns.set(key, {
      where: place.where,
      byPlayer: byPlayer((seat) => concernsOf(recordsOf(trainings, seat), isSelfPlay)),
    })
    return {
      policies: byPlayer((seat) => trainings.map(({ policies }) => policies[seat]!)),
      learnings: byPlayer((seat) =>
        learningOf(learners[seat]!.goal, isSelfPlay, recordsOf(headStarts, seat), recordsOf(trainings, seat)),
      ),
    }
  }

  private headStartsFor(goals: Lesson['goals']): Promise<(Training | undefined)[]> {
    const key = JSON.stringify([...goals.keys()])
    const begin = async (): Promise<(Training | undefined)[]> => {
      const outcomes = await this.teachEach({ inputs: this.game.inputs, where: '' }, (number) => ({
        number,
        goals,
      }))
      // A run need never play the spec's own values, so a fault there is none of its concern.
      return outcomes.map((outcome) =>
        outcome.ok && outcome.value.records.some(({ hasVaried }) => hasVaried) ? outcome.value : undefined,
      )
    }
    return entryOf(this.headStarts, key, begin)
  }

  private async teachEach(
    { inputs, where }: Place,
    lessonFor: (number: number) => Lesson,
  ): Promise<Outcome<Training>[]> {
    const lessons = Array.from({ length: TRAININGS }, (_, number) => lessonFor(number))
    const outcomes: Outcome<Training>[] = []
    this.report()
    for await (const outcome of attemptEach(lessons, TRAININGS, (lesson) =>
      this.maker.train!({ inputs, where, lesson }),
    )) {
      outcomes.push(outcome)
      this.finished++
      this.report()
    }
    return outcomes
  }

  /** Only the head start and the first setting are a phase of their own. Later trainings take turns with the plays. */
  private report(): void {
    const [done, total] = [this.finished, 2 * TRAININGS]
    if (done < total) this.observer.onProgress?.({ phase: 'Training the players', done, total })
  }
}

/** The maker itself if the game has no players. */
export function coached(
  maker: PlayMaker,
  game: Game,
  observer?: RunObserver,
): PlayMaker & Partial<Pick<Coach, 'findings'>> {
  return game.players.length > 0 ? new Coach(maker, game, observer) : maker
}
