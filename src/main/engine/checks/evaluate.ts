import type { CheckResult } from '#shared/model/figure'
import { noteOf, type Finding } from '#shared/model/finding'
import type { Measured } from '#shared/model/run'
import { analysisOf } from '../kinds/analyses'
import type { Check } from './check'

export function evaluateChecks(
  checks: readonly Check[],
  run: Measured,
): { results: CheckResult[]; findings: Finding[] } {
  const { judge } = analysisOf(run.kind)
  const results = judge
    ? checks.map((check) => ({ text: check.text, ...judge(check, run), ...check.place }))
    : []
  return { results, findings: results.flatMap(findingsOf) }
}

function findingsOf({ status, text, detail, file, line }: CheckResult): Finding | [] {
  const place = { file, line }
  if (status === 'pass') return []
  return status === 'fail'
    ? noteOf({ code: 'check-failed', message: `The goal "${text}" is missed. ${detail}`, ...place }, 'error')
    : noteOf({ code: 'check-unmeasured', message: `The goal "${text}" is not checked. ${detail}`, ...place })
}
