import type { Call } from '#shared/api/methods'
import type { CheckResult } from '#shared/model/figure'
import { attempt, formatPlace } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import type { Abridgement } from './abridgement'
import type { RouteWriter } from './routes'

const MOST_PASSES = 6

/** Every check that failed or was not measured, and then the first that passed. */
export async function formatChecks(
  run: Run,
  call: Call,
  abridgement: Abridgement,
  routes: RouteWriter,
): Promise<string[]> {
  const having = (wanted: CheckResult['status']): CheckResult[] =>
    run.checks.filter(({ status }) => status === wanted)
  const passes = abridgement.first(having('pass'), MOST_PASSES, 'passed check')
  const lines: string[] = []
  for (const { status, text, detail, route, file, line } of [
    ...having('fail'),
    ...having('unmeasured'),
    ...passes,
  ]) {
    const place = status !== 'pass' && formatPlace({ file, line })
    lines.push(`${status}: ${text}. ${detail}${place ? ` (${place})` : ''}`)
    if (!route || status !== 'fail') continue
    const played = await attempt(() => call('story.play', { runId: run.id, start: { route } }))
    const choices = played.ok ? played.value.turns.flatMap(({ choice }) => choice?.text ?? []) : []
    if (choices.length > 0) lines.push(`  ${routes.write(choices)}`)
  }
  return lines
}
