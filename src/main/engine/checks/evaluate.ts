import type { CheckResult } from '#shared/model/figure'
import { noteOf, type Finding } from '#shared/model/finding'
import type { Measured } from '#shared/model/run'
import { analysisOf } from '../kinds/analyses'
import type { Check } from './check'

export function evaluateChecks(
  checks: readonly Check[],
  run: Measured,
): { results: CheckResult[]; findings: Finding[] } {
  const analysis = analysisOf(run.kind)
  const { judge } = analysis
  const results = judge
    ? checks.map((check) => ({ text: check.text, ...judge(check, run), ...check.place }))
    : []
  const severity = analysis.onlyWarns?.(run.settings) ? 'warning' : 'error'
  return { results, findings: results.flatMap((result) => findingsOf(result, severity)) }
}

function findingsOf(
  { status, text, detail, file, line }: CheckResult,
  severity: Finding['severity'],
): Finding | [] {
  const place = { file, line }
  if (status === 'pass') return []
  return status === 'fail'
    ? noteOf({ code: 'check-failed', message: `The goal "${text}" is missed. ${detail}`, ...place }, severity)
    : noteOf({ code: 'check-unmeasured', message: `The goal "${text}" is not checked. ${detail}`, ...place })
}
