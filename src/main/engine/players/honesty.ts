import type { Estimate } from '#shared/model/estimate'
import type { Finding } from '#shared/model/finding'
import type { Learning } from '#shared/model/game/players'
import { count } from '#shared/model/words'
import type { Game } from '../game/game'
import { ALPHA, withInterval } from '../statistics/intervals'
import { criticalT } from '../statistics/student'
import { deviationOf, meanOf, pooledGain } from './marks'
import type { Goal } from './goals'
import type { TrainingRecord } from './training'

type Concern = 'never-chooses' | 'goal-never-varied' | 'cannot-tell-options-apart' | 'still-learning'

/** What there is to doubt in the training for one setting. */
export interface SettingConcerns {
  where: string
  byPlayer: Map<string, Concern | undefined>
}

/** In standard errors. */
const SURE = 3
/** In spreads of the goal. A smaller gain in the last round, which doubled the training, is not worth a warning. */
const LEAST_RISE = 0.03

export function concernsOf(records: readonly TrainingRecord[], isSelfPlay: boolean): Concern | undefined {
  if (!records.some(({ hasChosen }) => hasChosen)) return 'never-chooses'
  if (!records.some(({ hasVaried }) => hasVaried)) return 'goal-never-varied'
  const rise = pooledGain(records.map(({ lastGain }) => lastGain))
  const spread = meanOf(records.map((record) => record.spread))
  if (rise.mean > Math.max(SURE * rise.error, LEAST_RISE * spread)) return 'still-learning'
  // A strategy that cannot be exploited need not beat a random opponent, as in rock, paper, scissors.
  const lead = pooledGain(records.map(({ overRandom }) => overRandom))
  return isSelfPlay || lead.mean > SURE * lead.error ? undefined : 'cannot-tell-options-apart'
}

const MESSAGES: Record<Concern, (name: string, goal: string, where: string) => string> = {
  'never-chooses': (name, _, where) =>
    `${name} never had a choice to make${where}, so its skill changes nothing. Call ${name}.choose(options, seen) with options that differ.`,
  'goal-never-varied': (name, goal, where) =>
    `The goal of ${name}, ${goal}, was the same in every play of its training${where}, so it had nothing to learn from. Give it a goal that tells a near miss from a rout, such as the damage dealt.`,
  'cannot-tell-options-apart': (name, _, where) =>
    `From what it sees, ${name} could not tell better options from worse ones${where}: trained, it does no better than at random. Either the choice does not matter, or the second argument of choose leaves out what it depends on.`,
  'still-learning': (name, _, where) =>
    `${name} was still getting better when its training ended${where}, so a skilled person may do better than these figures. It learns faster if it sees only what matters, and if its goal rewards progress.`,
}

export function trainingFindings(players: Game['players'], settings: readonly SettingConcerns[]): Finding[] {
  return players.flatMap(({ name, goal }) => {
    const own = settings.filter(({ byPlayer }) => byPlayer.has(name))
    return (Object.keys(MESSAGES) as Concern[]).flatMap((code): Finding[] => {
      const places = own.filter(({ byPlayer }) => byPlayer.get(name) === code).map(({ where }) => where)
      if (places.length === 0) return []
      const {
        text,
        place: { file, line },
      } = goal.formula
      const message = MESSAGES[code](name, text, describePlaces(places, own.length))
      // A sweep may well reach values at which no choice matters. Only if none does is the spec likely to be at fault.
      const severity =
        code === 'still-learning' || code === 'goal-never-varied' || places.length === own.length
          ? 'warning'
          : 'info'
      return [{ code, severity, message, file, line }]
    })
  })
}

function describePlaces(places: string[], settings: number): string {
  if (places.length === settings) return ''
  // Settings finish in an order that depends on the lanes.
  const [example = ''] = places.filter(Boolean).sort()
  if (places.length === 1 && example) return ` at ${example}`
  return ` at ${places.length} of ${count(settings, 'setting')}${example && `, such as ${example}`}`
}

/** `headStarts` are the trainings on the spec's own values, if they left anything to start from. */
export function learningOf(
  { isRate }: Goal,
  isSelfPlay: boolean,
  headStarts: readonly TrainingRecord[],
  records: readonly TrainingRecord[],
): Learning {
  const estimateOf = (goals: number[]): Estimate => {
    const mean = meanOf(goals)
    if (goals.length < 2) return { value: (isRate ? 1000 : 1) * mean, low: null, high: null, plays: 0 }
    const reach = (criticalT(ALPHA, goals.length - 1) * deviationOf(goals)) / Math.sqrt(goals.length)
    const inUnit = (goal: number): number => (isRate ? 1000 * Math.min(Math.max(goal, 0), 1) : goal)
    return withInterval(
      inUnit(mean),
      { low: inUnit(mean - reach), high: inUnit(mean + reach) },
      records[0]!.examPlays * goals.length,
    )
  }
  /** A training that ended sooner than others stays where it ended. */
  const curveOf = (all: readonly TrainingRecord[], playsBefore: number): Learning['curve'] =>
    Array.from({ length: Math.max(0, ...all.map(({ curve }) => curve.length)) }, (_, round) => {
      const steps = all.map(({ curve }) => curve[round] ?? curve.at(-1)!)
      return {
        plays: playsBefore + Math.round(meanOf(steps.map(({ plays }) => plays))),
        goal: estimateOf(steps.map(({ goal }) => goal)),
      }
    })
  const first = curveOf(headStarts, 0)
  const adaptedFrom = first.at(-1)?.plays ?? 0
  return {
    unit: isRate ? 'permille' : 'plain',
    isSelfPlay,
    curve: [...first, ...curveOf(records, adaptedFrom)],
    adaptedFrom,
    random: estimateOf(records.map(({ random }) => random)),
    trained: estimateOf(records.map(({ trained }) => trained)),
  }
}
