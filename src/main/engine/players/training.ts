import type { Inputs } from '#shared/model/game/inputs'
import { sameJson } from '#shared/model/records'
import type { FormulaExpression } from '../formulas/formula'
import { Contender, type Method } from './contender'
import { Exam } from './exam'
import {
  deviationOf,
  exceeds,
  gainOf,
  jointGainOf,
  meanMarksOf,
  meanOf,
  type Gain,
  type Marks,
} from './marks'
import { Gym, type Pitch } from './gym'
import type { Policy } from './policy'
import { gainsLessThan } from './thrift'

/** What one training is to do. Plain data, as is what it gives. */
export interface Lesson {
  /** Which of the separate trainings it is. It decides the seeds. */
  number: number
  /** The `TRAINING_EDITION` whose plan it follows. */
  edition: number
  /** Of the players that learn. */
  goals: Map<string, FormulaExpression>
  /** What a training on other values left, to start from. */
  inherited?: Pick<Training, 'policies' | 'methods'>
}

export interface Training {
  /** One for each learning player, as is `records`. */
  policies: Policy[]
  records: TrainingRecord[]
  /** The best of each family, with all that it learnt. */
  methods: Method[]
}

export interface TrainingRecord {
  /** The mean goal in the exam before the first round, and after each. */
  curve: { plays: number; goal: number }[]
  /** In an exam that took no part in choosing the policy. */
  random: number
  trained: number
  overRandom: Gain
  examPlays: number
  /** In the last round. */
  lastGain: Gain
  spread: number
  hasVaried: boolean
  hasChosen: boolean
}

/** The first round. Each later one is twice the one before. Effort is about 50 ms of it. */
const ROUND = { effort: 3_000_000, leastPlays: 64, mostPlays: { table: 2048, model: 1024 } }
/** A method takes the usual number of rounds, and goes on while it gains, up to the most. */
const ROUNDS = {
  fresh: { table: 5, model: 4, spareModel: 2 },
  inherited: { table: 3, model: 2, spareModel: 1 },
  most: 7,
  mostExtra: 2,
  /** After so many, each family goes on with only its best method. */
  ofTrial: 3,
}
/** A method has this many rounds fewer if its last two surely gained less than this share of what is at stake. */
const PLATEAU = { share: 0.02, fresh: { table: 0, model: 1 }, inherited: { table: 2, model: 2 } }
/** A table that has tried its options this often has no need of the usual rounds. */
const ENOUGH_TRIES = { alone: 2000, together: 10_000 }
/** The exam after each round, the one that picks the winner, and the one whose marks are reported. */
const EXAMS = {
  exam: { effort: ROUND.effort / 2, least: 256, most: 1024 },
  final: { effort: 2 * ROUND.effort, least: 512, most: 16_384 },
  report: { effort: ROUND.effort / 2, least: 128, most: 4096 },
}
/** A round or an exam ends early at this many times the effort that was planned for it. */
const MOST_OVERRUN = 4
/** In standard errors. */
const SURE = { gain: 1.5, lead: 3 }
/** In spreads of the goal. A round that gains less is the last. */
const LEAST_GAIN = 0.01
/** Shares of decisions in unfamiliar situations, at which a table covers the game, lags behind it, or has no hope after each round. */
const UNFAMILIAR = { covered: 0.1, lagging: 0.5, hopeless: [0.97, 0.92, 0.85, 0.7] }
/** In decisions of one play, once trained. */
const PATIENCE = { least: 1000, timesUsualLength: 10 }

const ALONE: Method[] = [
  { family: 'model', trust: 0 },
  { family: 'model', trust: 0.3 },
  { family: 'table', trust: 0 },
  { family: 'table', trust: 0.6 },
]
const TOGETHER: Method[] = [
  { family: 'model', trust: 0.1 },
  { family: 'table', trust: 0 },
]

/** Seeds are negative, and so never measured. Each training and each use in it has a range of its own. */
const SEED_USES = ['practice', 'exam', 'final', 'report'] as const
const SEEDS_A_USE = 0x100_0000

/** Lets several methods learn side by side, and keeps whichever does best on plays that none learnt from. */
export function train(pitch: Pitch, inputs: Inputs, lesson: Lesson): Training {
  return new Race(new Gym(pitch, inputs, lesson.goals), lesson).run()
}

/** Some policies, one for each learning player, with their marks in the exam that follows each round. */
interface Result {
  policies: (Policy | undefined)[]
  marks: Marks
}

interface Runner extends Result {
  contender: Contender
  /** Before each of its rounds. */
  history: Result[]
  /** Where plays are so cheap that a round has fewer than its effort allows, it gets this many rounds more. */
  extraRounds: number
}

class Race {
  private readonly seats: number
  private readonly exam: Exam
  private readonly effortOfAPlay: number
  private readonly spreadAtRandom: number
  /** The first edition, which spares nothing, is kept so that its runs can be verified and played again. */
  private readonly isThrifty: boolean
  private readonly start: Result
  private readonly curve: { plays: number; marks: Marks }[]
  private runners: Runner[]
  private practised = 0

  constructor(
    private readonly gym: Gym,
    private readonly lesson: Lesson,
  ) {
    const seats = (this.seats = lesson.goals.size)
    const firstSeed = this.firstSeed('practice')
    const opening = gym.open(firstSeed)
    this.effortOfAPlay = opening.effortOfAPlay
    this.spreadAtRandom = opening.spread
    this.isThrifty = lesson.edition > 1 && seats === 1
    this.exam = this.examFor('exam')
    const policies = lesson.inherited?.policies ?? this.nobody
    const start = (this.start = { policies, marks: this.exam.marksOf(policies) })
    this.curve = [{ plays: 0, marks: start.marks }]
    this.runners = (lesson.inherited?.methods ?? (seats > 1 ? TOGETHER : ALONE)).map((method) => ({
      ...start,
      history: [],
      extraRounds: 0,
      contender: new Contender(gym, method, opening, firstSeed),
    }))
  }

  run(): Training {
    let going = this.runners
    for (let rounds = 1; going.length > 0; rounds++) {
      for (const runner of going) this.playRound(runner, rounds)
      const leader = this.leaderOf(this.runners)
      this.curve.push({ plays: this.practised, marks: leader.marks })
      if (rounds === ROUNDS.ofTrial) this.runners = [this.bestOf('model'), this.bestOf('table')]
      going = going.filter((runner) => this.runners.includes(runner) && this.goesOn(runner, leader, rounds))
    }
    this.runners = [this.bestOf('model'), this.bestOf('table')]
    const policies = this.winner()
    const methods = this.runners.map(({ contender: { method, knowledge, unfamiliar } }) => ({
      ...method,
      knowledge,
      hasLagged: unfamiliar > UNFAMILIAR.lagging,
    }))
    return { policies, records: this.recordsOf(policies), methods }
  }

  private playRound(runner: Runner, round: number): void {
    const { gym, seats } = this
    const { contender, policies, marks } = runner
    const effort = seats * Math.max(ROUND.effort, ROUND.leastPlays * this.effortOfAPlay)
    const affordable = playsFor(effort, contender.effortOfAPlay, ROUND.leastPlays, Infinity)
    const plays = Math.min(affordable, seats * ROUND.mostPlays[contender.method.family])
    const before = gym.plays
    contender.practise(plays << (round - 1), MOST_OVERRUN * effort * (1 << (round - 1)))
    runner.extraRounds = Math.min(ROUNDS.mostExtra, Math.clz32(plays) - Math.clz32(affordable))
    this.practised += gym.plays - before
    runner.history.push({ policies, marks })
    runner.policies = this.policiesOf(contender)
    runner.marks = this.exam.marksOf(runner.policies)
  }

  private goesOn(runner: Runner, leader: Runner, rounds: number): boolean {
    const { method, unfamiliar, triesAnEntry } = runner.contender
    const [isAlone, isFresh] = [this.seats === 1, !this.lesson.inherited]
    const isBehind = (rounds > 1 || (this.isThrifty && method.hasLagged === true)) && isBelow(runner, leader)
    const isAstray = isBehind && isAlone && isFresh && isBelow(runner, this.start)
    if (isAstray || unfamiliar > (isBehind ? UNFAMILIAR.lagging : hopelessAfter(rounds))) return false
    if (rounds >= ROUNDS.most + runner.extraRounds) return false

    // Where a table knows all that comes up, and does as well, a model has little to add.
    const table = this.bestOf('table')
    const isSpare = method.family === 'model' && covers(table) && !(isAlone && isBelow(table, runner))
    const isSated = rounds > 1 && triesAnEntry > ENOUGH_TRIES[isAlone ? 'alone' : 'together']
    const planned = isSpare
      ? ROUNDS[isFresh ? 'fresh' : 'inherited'].spareModel
      : this.plannedRoundsOf(runner)
    if (!isSated && rounds < planned) return true
    if (isSpare && (isBehind || !isAlone)) return false
    // A slow rise can hide in the noise of one round, and yet show over two.
    const { history, marks } = runner
    const isLate = isFresh ? rounds > ROUNDS.ofTrial : this.isThrifty && rounds > 1
    const looksBack = isAlone && method.family === 'model' && isLate
    return isGain(...this.lastRoundOf(runner)) || (looksBack && isGain(history.at(-2)!.marks, marks))
  }

  private plannedRoundsOf({ contender, history, marks, extraRounds }: Runner): number {
    const [stage, { family }] = [this.lesson.inherited ? 'inherited' : 'fresh', contender.method] as const
    const usual = ROUNDS[stage][family]
    if (!this.isThrifty) return usual + extraRounds
    // What has not bettered its head start in the usual rounds seldom does in the extra ones.
    const extra = stage === 'fresh' || isGain(this.start.marks, marks) ? extraRounds : 0
    const earlier = history.at(-2)
    const isFlat = earlier && gainsLessThan(PLATEAU.share, earlier.marks, marks, this.spreadAtRandom)
    return usual + extra - (isFlat ? PLATEAU[stage][family] : 0)
  }

  /** The marks before it and after. Among learning opponents, a gain is one over them as they were before it. */
  private lastRoundOf({ history, policies, marks }: Runner): [before: Marks, after: Marks] {
    const earlier = history.at(-1)!
    if (this.seats === 1) return [earlier.marks, marks]
    return [
      this.exam.marksOf(earlier.policies, earlier.policies),
      this.exam.marksOf(policies, earlier.policies),
    ]
  }

  /** Beating random opponents says little of a strategy that must not be exploited, so there a table wins if it can. */
  private leaderOf(runners: Runner[]): Runner {
    return (this.seats > 1 ? runners.find(covers) : undefined) ?? highestOf(runners)
  }

  private bestOf(family: Method['family']): Runner {
    const rivals = this.runners.filter(({ contender }) => contender.method.family === family)
    // A model's marks jump about from round to round, so all its exams count.
    if (family === 'model')
      return highestOf(
        rivals.map((runner) => ({
          runner,
          marks: meanMarksOf([...runner.history.slice(1), runner].map(({ marks }) => marks)),
        })),
      ).runner
    // The trusting table, which is listed last, learns more from each play. So it has the benefit of the doubt.
    return rivals.reduce((wary, trusting) =>
      exceeds(jointGainOf(trusting.marks, wary.marks), SURE.gain) ? wary : trusting,
    )
  }

  /** Those that are not clearly behind the leader sit a longer exam. */
  private winner(): Policy[] {
    if (this.seats > 1) return this.policiesOf(this.leaderOf(this.runners).contender)
    const { inherited } = this.lesson
    const finishers = this.runners.filter(({ contender }) => contender.unfamiliar <= hopelessAfter(1))
    const entrants = [
      ...(inherited ? [{ ...this.start, policies: inherited.policies }] : []),
      ...finishers.map(({ contender, marks }) => ({ policies: this.policiesOf(contender), marks })),
    ]
    const best = highestOf(entrants)
    const close = entrants.filter((entrant) => !isBelow(entrant, best))
    if (close.every(({ marks }) => sameJson(marks, best.marks))) return best.policies
    return this.winnerOfFinal(close.map(({ policies }) => policies))
  }

  /** The exam doubles in length, for those that may yet turn out better than the leader by enough to matter. */
  private winnerOfFinal(entrants: Policy[][]): Policy[] {
    const final = this.examFor('final')
    let left = entrants.map((policies) => ({ policies, marks: [[]] as Marks }))
    for (
      let from = 0, to = this.isThrifty ? this.exam.size : final.size;
      left.length > 1 && from < final.size;
      from = to, to *= 2
    ) {
      const part = final.part(from, to)
      left = left.map(({ policies, marks }) => ({
        policies,
        marks: [marks[0]!.concat(part.marksOf(policies)[0]!)],
      }))
      const best = highestOf(left)
      left = left.filter(
        (each) => each === best || !gainsLessThan(LEAST_GAIN, best.marks, each.marks, this.spreadAtRandom),
      )
    }
    return highestOf(left).policies
  }

  /** A table is backed by the best model, for the situations that it does not know. */
  private policiesOf({ knowledge, method, usualLength }: Contender): Policy[] {
    const backing = method.family === 'table' ? this.bestOf('model').contender.knowledge : []
    const patience = Math.max(PATIENCE.least, PATIENCE.timesUsualLength * usualLength)
    return knowledge.map((known, seat) => ({ ...backing[seat], ...known, isMixed: this.seats > 1, patience }))
  }

  private recordsOf(policies: Policy[]): TrainingRecord[] {
    const report = this.examFor('report')
    const [random, trained] = [report.marksOf(this.nobody), report.marksOf(policies)]
    const [before, after] = this.lastRoundOf(this.leaderOf(this.runners))
    return policies.map((_, seat) => ({
      curve: this.curve.map(({ plays, marks }) => ({ plays, goal: meanOf(marks[seat]!) })),
      random: meanOf(random[seat]!),
      trained: meanOf(trained[seat]!),
      overRandom: gainOf(random[seat]!, trained[seat]!),
      examPlays: trained[seat]!.length,
      lastGain: gainOf(before[seat]!, after[seat]!),
      spread: deviationOf([...random[seat]!, ...trained[seat]!]),
      hasVaried: this.gym.hasVaried[seat]!,
      hasChosen: this.gym.hasChosen[seat]!,
    }))
  }

  private get nobody(): undefined[] {
    return Array.from({ length: this.seats }, () => undefined)
  }

  private examFor(use: keyof typeof EXAMS): Exam {
    const { effort, least, most } = EXAMS[use]
    const size = playsFor(effort, this.effortOfAPlay, least, most)
    return new Exam(
      this.gym,
      this.firstSeed(use),
      size,
      MOST_OVERRUN * Math.max(2 * effort, size * this.effortOfAPlay),
    )
  }

  private firstSeed(use: (typeof SEED_USES)[number]): number {
    const { number, inherited } = this.lesson
    return (
      -1 -
      SEEDS_A_USE *
        (SEED_USES.length * (2 * number + Number(inherited !== undefined)) + SEED_USES.indexOf(use))
    )
  }
}

/** A power of two, so that a change which only makes a play a little longer seldom changes the training. */
function playsFor(effort: number, effortOfAPlay: number, least: number, most: number): number {
  let plays = least
  while (2 * plays <= most && 2 * plays * effortOfAPlay <= Math.SQRT2 * effort) plays *= 2
  return plays
}

function hopelessAfter(rounds: number): number {
  return UNFAMILIAR.hopeless[rounds - 1] ?? UNFAMILIAR.lagging
}

function isGain(before: Marks, after: Marks): boolean {
  const gain = jointGainOf(before, after)
  return exceeds(gain, SURE.gain) && gain.mean > LEAST_GAIN
}

/** By more than chance. */
function isBelow(lower: Pick<Result, 'marks'>, upper: Pick<Result, 'marks'>): boolean {
  return exceeds(jointGainOf(lower.marks, upper.marks), SURE.lead)
}

function covers({ contender: { method, unfamiliar } }: Runner): boolean {
  return method.family === 'table' && unfamiliar < UNFAMILIAR.covered
}

/** Of equals, the last. */
function highestOf<Each extends Pick<Result, 'marks'>>(results: Each[]): Each {
  return results.reduce((best, each) => (jointGainOf(best.marks, each.marks).mean >= 0 ? each : best))
}
