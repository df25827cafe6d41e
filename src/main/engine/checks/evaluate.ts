import type { CheckResult } from '#shared/model/figure'
import type { Finding } from '#shared/model/finding'
import type { Measured } from '#shared/model/run'
import type { Check, Judgement } from './check'
import { judgeBalance } from './judge-balance'
import { judgeStory } from './judge-story'

export function evaluateChecks(
  checks: readonly Check[],
  run: Measured,
): { results: CheckResult[]; findings: Finding[] } {
  // A run that asks another question, such as a sensitivity, has nothing to say of the goals.
  if (run.kind !== 'balance' && run.kind !== 'story') return { results: [], findings: [] }
  const results = checks.map((check) => ({ text: check.text, ...judge(check, run), ...check.place }))
  return { results, findings: results.flatMap(findingsOf) }
}

/** A check is read from the spec that was run, so it is of the run's kind. */
function judge({ subject, goal }: Check, run: Measured<'balance' | 'story'>): Judgement {
  return subject.kind === 'odds' || subject.kind === 'act' || subject.kind === 'story'
    ? judgeStory(subject, goal, (run as Measured<'story'>).result)
    : judgeBalance(subject, goal, run as Measured<'balance'>)
}

function findingsOf({ status, text, detail, file, line }: CheckResult): Finding[] {
  if (status === 'pass') return []
  return [
    status === 'fail'
      ? {
          code: 'check-failed',
          severity: 'error',
          message: `The goal "${text}" is missed. ${detail}`,
          file,
          line,
        }
      : {
          code: 'check-unmeasured',
          severity: 'warning',
          message: `The goal "${text}" is not checked. ${detail}`,
          file,
          line,
        },
  ]
}
