import { noteOf, type Finding } from '#shared/model/finding'
import { describeKnobs } from '#shared/model/game/knobs'
import type { SolveResult } from '#shared/model/kinds/solve/types'
import { formatQuantity, hasInterval } from '#shared/model/quantity'
import { count } from '#shared/model/words'
import type { Check } from '../../checks/check'
import type { FailedSetting } from './referee'

export function solveFindings(
  result: SolveResult,
  skipped: readonly Check[],
  faults: readonly FailedSetting[],
): Finding[] {
  const leftOut = skipped.map(({ text, place: { file, line } }) => {
    const message = `The goal "${text}" is left out, since the scan does not cover it.`
    return noteOf({ code: 'check-unmeasured', message, file, line })
  })
  return [...missFindings(result), ...leftOut, ...noiseFindings(result), ...faultFindings(result, faults)]
}

function missFindings({ found, checks }: SolveResult): Finding[] {
  if (found) return []
  const code = 'no-solution'
  const missed = checks.flatMap(({ text, file, line, after, fresh }): Finding[] => {
    if (after.passes && fresh?.passes !== false) return []
    const message = `The goal "${text}" is still missed${after.passes ? ' on fresh seeds' : ''}.`
    return [{ code, severity: 'error', message, file, line }]
  })
  return missed.length > 0
    ? missed
    : [{ code, severity: 'error', message: 'The game fails on fresh seeds there.' }]
}

function noiseFindings({ checks, seedCount }: SolveResult): Finding[] {
  return checks.flatMap(({ text, file, line, unit, goal, after: { estimate } }) => {
    const width = goal.low === null || goal.high === null ? Infinity : goal.high - goal.low
    if (seedCount === 0 || !hasInterval(estimate) || width === 0) return []
    if (estimate.high - estimate.low <= 2 * width) return []
    const interval = formatQuantity({ ...estimate, unit }, { show: 'interval' })
    const message = `The goal "${text}" is narrower than ${count(seedCount, 'seed')} can measure: the 95% interval is ${interval}.`
    return noteOf({ code: 'goal-within-noise', message, hint: 'Use more seeds, or widen it.', file, line })
  })
}

function faultFindings(result: SolveResult, faults: readonly FailedSetting[]): Finding[] {
  if (faults.length === 0) return []
  const { values, problem } = faults[0]!
  const message = `${count(faults.length, 'setting')} could not be played, such as ${describeKnobs(values, result)}. ${problem.message}`
  return [noteOf({ code: 'unplayable-setting', message, file: problem.file, line: problem.line })]
}
