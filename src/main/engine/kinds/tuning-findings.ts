import type { Finding } from '#shared/model/finding'
import { knobText } from '#shared/model/game/knobs'
import type { SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import type { TipResult, TipSettings } from '#shared/model/kinds/tip/types'
import { formatQuantity } from '#shared/model/quantity'
import { count, listOf } from '#shared/model/words'
import { sweptText } from '#shared/presentation/game/swept'
import type { Fault } from './sensitivity/sensitivity'

const MOST_LISTED = 5
/** A rate this close to 0 or 1000‰ has little room to move. */
const SATURATED_PERMILLE = 20

export function tipFindings(result: TipResult, settings: TipSettings): Finding[] {
  const { probes, param, readingInfo } = result
  const undecided = probes
    .filter(({ side, estimate }) => side === 'undecided' && estimate.value !== null)
    .map(({ value }) => sweptText(result, value))
  if (undecided.length === 0) return []
  const threshold = formatQuantity({ value: settings.threshold, unit: readingInfo.unit })
  const message = `At ${param} ${listOf(undecided, MOST_LISTED)}, ${readingInfo.name} is so close to ${threshold} that ${count(settings.maxSeeds, 'seed')} cannot tell which side it is on.`
  return [{ code: 'too-close-to-call', severity: 'info', message }]
}

export function sensitivityFindings(result: SensitivityResult, faults: readonly Fault[]): Finding[] {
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
