import {
  SKILLS,
  type PlayerReport,
  type Skill,
  type TracedDecision,
  type TrainingMark,
} from '#shared/model/game/players'
import { headlineOf, type ScanResult } from '#shared/model/game/result'
import { atValue, sweepsSkill, tellingIndex } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { listOf } from '#shared/model/words'
import { leadOf } from '../curves/sentences'
import { clearlyDiffer } from '../game/ranking'
import { subjectOf } from '../game/wording'

const MANNERS: Record<Skill, string> = { random: 'at random', casual: 'casually', trained: 'trained' }
const MOST_NAMES = 6
const MOST_THOUGHTS = 40

/** The answer of a scan that sweeps a player. Undefined for any other. */
export function skillSentence(result: ScanResult): string | undefined {
  if (!sweepsSkill(result) || result.values.length < 2) return undefined
  const lead = leadOf(result)
  const { name, unit } = clearlyDiffer(result.estimates[lead.name]!) ? lead : headlineOf(result)
  const estimates = result.estimates[name]!
  if (estimates.some(({ value }) => value === null)) return undefined
  const figures = SKILLS.flatMap((skill) => {
    const estimate = estimates[result.values.indexOf(skill)]
    return estimate ? `${formatQuantity({ ...estimate, unit })} ${MANNERS[skill]}` : []
  })
  const whose = Object.keys(result.players!).length > 1 ? `The skill of ${result.param!}` : 'Skill'
  const { inner, verb } = subjectOf(name)
  const verdict = clearlyDiffer(estimates) ? 'matters' : 'makes no clear difference'
  return `${whose} ${verdict}: ${inner} ${verb('come')} to ${figures.join(', ')}.`
}

/** What training did for one player, or else that it picked at random. */
export function trainingSentence(name: string, { goal, learning }: PlayerReport, where = ''): string {
  if (!learning) return `${name} picks at random${where}.`
  const { unit, random, trained, isSelfPlay } = learning
  const [from, to] = [random, trained].map((estimate) => formatQuantity({ ...estimate, unit }))
  const against = isSelfPlay ? ' against random opponents' : ''
  return `In trial plays, training takes ${name}'s goal (${goal}) from ${from!} at random to ${to!}${against}${where}.`
}

/** The options that a trained player never takes, and those that it always does. */
export function verdictSentences(name: string, { options = [] }: PlayerReport, where = ''): string[] {
  const namesOf = (wanted: 'never' | 'always'): string[] =>
    options.flatMap((option) => (option.verdict === wanted ? option.name : []))
  const [never, always] = [namesOf('never'), namesOf('always')]
  return [
    always.length > 0 && `${name} takes ${listOf(always, MOST_NAMES)} whenever offered${where}.`,
    never.length > 0 && `${name} never finds ${listOf(never, MOST_NAMES)} worth taking${where}.`,
  ].filter((sentence) => sentence !== false)
}

/** What qualifies the answer of a scan with trained players. */
export function playerNotes(result: ScanResult): string[] {
  const index = tellingIndex(result)
  const where = sweepsSkill(result) ? '' : atValue(result, index)
  const trained = Object.entries(result.players ?? {}).filter(([, reports]) => reports[index]!.learning)
  return trained.flatMap(([name, reports]) => [
    ...(name === result.param ? [] : [trainingSentence(name, reports[index]!, where)]),
    ...verdictSentences(name, reports[index]!, where),
  ])
}

function isTrained({ players = {} }: Pick<ScanResult, 'players'>): boolean {
  return Object.values(players).some((reports) => reports.some(({ learning }) => learning))
}

/** For someone who is about to have many settings played. */
export function retrainingCaveat(result: Pick<ScanResult, 'players'>): string | undefined {
  return isTrained(result)
    ? 'A trained player learns each setting anew, so this can take minutes. For a quick first look, hold the player at random.'
    : undefined
}

/** For any kind of result. Of the first edition of training, only a scan tells that it had trained players. */
export function trainingCaveat(result: object): string[] {
  return (result as TrainingMark).trainingEdition !== undefined || isTrained(result)
    ? [
        'A trained player is good, not perfect: a person may find better play.',
        'The interval of a single figure leaves out the luck of training.',
      ]
    : []
}

/** "sees hp: 12 · leans to strike 81% and guard 19%" */
export function thoughtsOf({ seen, options, isMistake }: TracedDecision): string {
  const knowsWorths = options.some(({ worth }) => worth !== undefined)
  const isMixed = options.filter(({ leaning }) => leaning).length > 1
  const bestFirst = options.toSorted(
    (a, b) => (b.leaning ?? 0) - (a.leaning ?? 0) || (b.worth ?? -Infinity) - (a.worth ?? -Infinity) || 0,
  )
  const thoughts = bestFirst.map(({ name, leaning, worth }) => {
    const share = leaning !== undefined && (isMixed || !knowsWorths) ? ` ${leaningText(leaning)}` : ''
    if (!knowsWorths) return name + share
    return `${name}${share} (${worth === undefined ? 'never tried' : formatQuantity({ value: worth, unit: 'plain' }, { brief: true })})`
  })
  const lead = knowsWorths ? 'expects' : options[0]!.leaning === undefined ? 'among' : 'leans to'
  return [isMistake && 'by mistake', seen && `sees ${seen}`, `${lead} ${listOf(thoughts, MOST_THOUGHTS)}`]
    .filter(Boolean)
    .join(' · ')
}

function leaningText(leaning: number): string {
  return leaning > 0 && leaning < 0.005 ? '<1%' : `${Math.round(100 * leaning)}%`
}
