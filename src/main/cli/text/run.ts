import type { Call } from '#shared/api/methods'
import { titleOf, type Run } from '#shared/model/run'
import type { Abridgement } from './abridgement'
import { formatAnswer } from './answer'
import { formatChecks } from './checks'
import { formatFindings } from './findings'
import { RouteWriter } from './routes'
import { formatTables } from './tables'
import { paragraphs, plain } from './terminal'

/** The findings that a run's checks give, which say what the checks' own lines do. */
const OF_CHECKS = ['check-failed', 'check-unmeasured']

/** A game with many readings can have a note on each. */
const MOST_DETAILS = 8

export async function formatRun(run: Run, call: Call, abridgement: Abridgement): Promise<string> {
  const { findingsOf, presentRun } = await import('#shared/presentation/kinds/presenters')
  const presentation = presentRun(run, { textOnly: true })
  const routes = new RouteWriter(abridgement)
  const skipsRepeats = !abridgement.isVerbose && run.checks.length > 0
  const findings = findingsOf(run).filter(({ code }) => !(skipsRepeats && OF_CHECKS.includes(code)))
  return paragraphs(
    plain([titleOf(run), `run ${run.id}`, run.label].filter(Boolean).join(' · ')),
    formatAnswer(presentation, abridgement, MOST_DETAILS),
    plain((await formatChecks(run, call, abridgement, routes)).join('\n')),
    plain(formatFindings(findings, abridgement, routes).join('\n')),
    ...formatTables(presentation, abridgement),
    plain(run.note),
    abridgement.footer(`playgauge show ${run.id} --verbose`),
  )
}
