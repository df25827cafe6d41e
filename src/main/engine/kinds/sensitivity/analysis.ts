import type { Finding } from '#shared/model/finding'
import { knobText } from '#shared/model/game/knobs'
import type { SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import { count } from '#shared/model/words'
import { saturationFindings } from '../../game/variants'
import { gameAnalysis } from '../analysis'
import { measureSensitivity, type FailedNudge } from './sensitivity'
import { resolveSensitivitySettings } from './settings'

const MOST_LISTED = 5

export const sensitivityAnalysis = gameAnalysis<'sensitivity'>({
  resolve: resolveSensitivitySettings,
  async perform(maker, game, settings, observer) {
    const { result, faults } = await measureSensitivity(maker, game, settings, observer)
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
  return [...findings, ...saturationFindings(result.readingInfo, result.estimate)]
}
