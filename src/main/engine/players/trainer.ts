import { entryOf } from '#shared/model/collections'
import { unwrap, type Outcome } from '#shared/model/problem'
import { TRAININGS } from '../estimates/training-luck'
import { attemptOne } from '../game/attempt-each'
import type { BatchOrder, PlayMaker } from '../game/batch'
import { trainingEditionOf, type Game } from '../game/game'
import { inOrder } from '../in-order'
import type { RunObserver } from '../observer'
import type { Lesson, Training } from './training'

/** Enough to keep a lane busy. With more, plays that are ready would wait behind the trainings of later settings. */
const TRAININGS_A_LANE = 2
/** A head start takes about this many times as long as adapting does. */
const COST_OF_A_HEAD_START = 3

type Place = Pick<BatchOrder, 'inputs' | 'where'>

/** One of the separate trainings for a setting. */
export interface Adapted {
  /** Undefined if it left nothing to start from. */
  headStart: Training | undefined
  training: Training
}

/** Has players learn once on the spec's own values, and go on from there for each setting, that one included. */
export class Trainer {
  /** By the training's number and the players that learn. */
  private readonly headStarts = new Map<string, Promise<Training | undefined>>()
  /** The last few that were asked for. */
  private readonly turns: Promise<unknown>[] = []
  private done = 0

  constructor(
    private readonly maker: PlayMaker,
    private readonly game: Game,
    private readonly observer: RunObserver,
  ) {}

  /** Makes the first `count` of the separate trainings. */
  async adapt(place: Place, goals: Lesson['goals'], count: number): Promise<Adapted[]> {
    this.report(0)
    const numbers = Array.from({ length: count }, (_, number) => number)
    const all: Adapted[] = []
    for await (const each of inOrder(numbers, count, (number) => this.adaptOne(place, goals, number)))
      all.push(each)
    return all
  }

  private async adaptOne(place: Place, goals: Lesson['goals'], number: number): Promise<Adapted> {
    const begun = this.headStart(goals, number)
    const outcome = await this.inTurn(async () => {
      const from = await begun
      return this.teach(place, {
        number,
        goals,
        inherited: from && { policies: from.policies, methods: from.methods },
      })
    })
    this.report(1)
    return { headStart: await begun, training: unwrap(outcome) }
  }

  private headStart(goals: Lesson['goals'], number: number): Promise<Training | undefined> {
    return entryOf(this.headStarts, JSON.stringify([number, ...goals.keys()]), () => {
      const begun = this.teach({ inputs: this.game.inputs, where: '' }, { number, goals }).then((outcome) => {
        this.report(COST_OF_A_HEAD_START)
        // A run need never play the spec's own values, so a fault there is none of its concern.
        return outcome.ok && outcome.value.records.some(({ hasVaried }) => hasVaried)
          ? outcome.value
          : undefined
      })
      // A run that is cancelled may never come to wait for it.
      begun.catch(() => undefined)
      return begun
    })
  }

  /** What stops the whole run also stops all that wait behind it. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const ahead = this.turns.length < TRAININGS_A_LANE * this.maker.lanes ? undefined : this.turns.shift()
    const turn = Promise.resolve(ahead).then(work)
    this.turns.push(turn)
    return turn
  }

  private teach({ inputs, where }: Place, lesson: Omit<Lesson, 'edition'>): Promise<Outcome<Training>> {
    const edition = trainingEditionOf(this.game)
    return attemptOne(() => this.maker.train!({ inputs, where, lesson: { ...lesson, edition } }))
  }

  /** The head start and the first setting are a phase. Later settings are played as they are ready, and count there. */
  private report(more: number): void {
    const [done, total] = [(this.done += more), (COST_OF_A_HEAD_START + 1) * TRAININGS]
    if (done < total) this.observer.onProgress?.({ phase: 'Training the players', done, total })
  }
}
