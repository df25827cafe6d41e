import type { Finding } from '#shared/model/finding'
import { knobText } from '#shared/model/game/knobs'
import type { SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import { formatQuantity } from '#shared/model/quantity'
import { count } from '#shared/model/words'
import { gameAnalysis } from '../analysis'
import { measureSensitivity, type FailedNudge } from './sensitivity'
import { resolveSensitivitySettings } from './settings'

const MOST_LISTED = 5
/** A rate this close to 0 or 1000‰ has little room to move. */
const SATURATED_PERMILLE = 20

export const sensitivityAnalysis = gameAnalysis<'sensitivity'>({
  resolve: resolveSensitivitySettings,
  async perform(player, game, settings, observer) {
    const { result, faults } = await measureSensitivity(player, game, settings, observer)
    observer.onFindings?.(sensitivityFindings(result, faults))
    return result
  },
  figures: () => [],
  judge: null,
})

export function sensitivityFindings(result: SensitivityResult, faults: readonly FailedNudge[]): Finding[] {
  const findings = faults.slice(0, MOST_LISTED).map(({ lever, move, problem }): Finding => {
    const message = `${lever.knob.name} cannot be nudged to ${knobText(move.value, lever.knob)}. ${problem.message}`
    return { code: 'unplayable-nudge', severity: 'warning', message, file: problem.file, line: problem.line }
  })
  if (faults.length > MOST_LISTED) {
    const message = `${count(faults.length - MOST_LISTED, 'more nudge')} could not be played either.`
    findings.push({ code: 'unplayable-nudge', severity: 'warning', message })
  }
  const { estimate, readingInfo } = result
  const { unit } = readingInfo
  const { value } = estimate
  const isShare = unit === 'permille' && value !== null && value >= 0 && value <= 1000
  if (isShare && Math.min(value, 1000 - value) <= SATURATED_PERMILLE) {
    const message = `${readingInfo.name} is ${formatQuantity({ ...estimate, unit })} here, so it has little room to move. Hold a parameter near its tipping point to see what decides close games.`
    findings.push({ code: 'saturated-reading', severity: 'warning', message })
  }
  return findings
}
