import { knobText, notationIn } from '#shared/model/game/knobs'
import { changesOf } from '#shared/model/kinds/solve/apply'
import type {
  Conflict,
  SolvedCheck,
  SolveResult,
  Standing,
  VariedNumber,
} from '#shared/model/kinds/solve/types'
import { formatQuantity, type QuantityStyle } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { capitalise, count, formatInteger, listOf } from '#shared/model/words'

const MOST_CHANGES_TOLD = 3
/** Past this, the size of the full grid tells nothing more. */
const LARGEST_GRID_TOLD = 1e12

export function valueText(result: SolveResult, name: string, value: number): string {
  return knobText(value, notationIn(result, name))
}

/** "trollHp 64 and trollPower 0.62" */
export function settingText(result: SolveResult): string {
  const told = changesOf(result).map(({ name, after }) => `${name} ${valueText(result, name, after)}`)
  return told.length > 0 ? listOf(told, MOST_CHANGES_TOLD) : 'the file as it is'
}

/** "55.1%", with enough digits to show which side of the goal it is on. */
export function figureText(
  { unit, goal }: SolvedCheck,
  { estimate }: Standing,
  style?: QuantityStyle,
): string {
  const apartFrom = [goal.low, goal.high].filter((end) => end !== null)
  return estimate.value === null ? 'none' : formatQuantity({ ...estimate, unit }, { apartFrom, ...style })
}

export function placedFigureText(check: SolvedCheck, standing: Standing): string {
  return `${figureText(check, standing)}${standing.where && ` (${standing.where})`}`
}

export function solveSentence({ result }: Measured<'solve'>): string {
  const { found, checks } = result
  const all = ['the check', 'both checks'][checks.length - 1] ?? `all ${checks.length} checks`
  const changes = changesOf(result)
  if (!found) {
    return checks.every(({ after }) => after.passes)
      ? `No setting met ${all} on fresh seeds too; the closest is ${settingText(result)}.`
      : `No setting was found that meets ${all}; the closest is ${settingText(result)}.`
  }
  if (changes.length === 0) return `The file already meets ${all}.`
  if (changes.length > MOST_CHANGES_TOLD)
    return `Changing ${changes.length} numbers meets ${all}: ${settingText(result)}.`
  const move = ({ name, before, after }: VariedNumber): string =>
    `${after > before ? 'raise' : 'lower'} ${name} from ${valueText(result, name, before)} to ${valueText(result, name, after)}`
  return `${capitalise(listOf(changes.map(move)))} to meet ${all}.`
}

export function solveDetails({ result }: Measured<'solve'>): string[] {
  const atEnd = result.numbers.filter(({ isAtEnd }) => isAtEnd).map(({ name }) => name)
  const widen = `${listOf(atEnd)} can go no further, so a wider range may help.`
  return [
    ...result.conflicts.map((conflict) => conflictSentence(result, conflict)),
    ...(result.conflicts.length > 0 && atEnd.length > 0 ? [widen] : []),
    ...confirmationSentences(result),
    costSentence(result),
  ]
}

function quotedChecks({ checks }: SolveResult, indexes: readonly number[]): string {
  return listOf(indexes.map((at) => `"${checks[at]!.text}"`))
}

function conflictSentence(result: SolveResult, conflict: Conflict): string {
  if (conflict.kind === 'together') {
    const fewer = conflict.checks.length > 2 ? `any ${conflict.checks.length - 1}` : 'either'
    return `${quotedChecks(result, conflict.checks)} pull against each other: ${fewer} can be met, but only at the cost of the other.`
  }
  const { kind, check, nearest, against } = conflict
  const [goal, figure] = [quotedChecks(result, [check]), placedFigureText(result.checks[check]!, nearest)]
  if (kind === 'stepped-over')
    return `The steps jump over ${goal}: the nearest is ${figure}. Try a finer step, or let another number move.`
  if (nearest.estimate.value === null) return `${goal} had no figure to judge at any setting played.`
  const cost =
    against.length > 0 ? `, and getting that far pulls against ${quotedChecks(result, against)}` : ''
  return `${goal} is out of reach even alone: the nearest is ${figure}${cost}.`
}

function confirmationSentences({ found, freshSeedCount, rejected, seedCount }: SolveResult): string[] {
  const luck = `${count(rejected, found ? 'earlier answer' : 'answer')} passed on the run's ${count(seedCount, 'seed')} but not on fresh ones.`
  if (!found) return rejected > 0 ? [`${luck} More seeds or wider goals would help.`] : []
  if (freshSeedCount === 0)
    return [
      `${seedCount === 0 ? 'It is judged on exact odds' : 'Nothing is left to chance'}, so it needs no fresh seeds.`,
    ]
  return [`It holds on ${count(freshSeedCount, 'fresh seed')}.`, ...(rejected > 0 ? [luck] : [])]
}

function costSentence({ plays, settingsPlayed, gridPlays }: SolveResult): string {
  const settings = count(settingsPlayed, 'setting')
  if (gridPlays <= plays) return `The search tried ${settings}.`
  const grid = gridPlays > LARGEST_GRID_TOLD ? 'over a trillion' : formatInteger(gridPlays)
  return `It took ${count(plays, 'play')} at ${settings}; every setting would take ${grid}.`
}
