import { unique } from '#shared/model/collections'
import type { Comparison } from '#shared/model/compare/comparison'
import { titleOf } from '#shared/model/run'
import { runNames } from '#shared/presentation/compare/names'
import { presentComparison } from '#shared/presentation/compare/present'
import type { Abridgement } from './abridgement'
import { formatAnswer } from './answer'
import { formatTables } from './tables'
import { paragraphs, plain } from './terminal'

export function formatComparison(comparison: Comparison, abridgement: Abridgement): string {
  const presentation = presentComparison(comparison, Infinity)
  const names = runNames(comparison.runs)
  const headings = comparison.runs.map(
    (run, at) => `${names[at]!}: ${titleOf(run)} · run ${run.id}${at === 0 ? ' · baseline' : ''}`,
  )
  return paragraphs(
    plain(headings.join('\n')),
    formatAnswer(presentation, abridgement),
    // With --verbose they have a table.
    !abridgement.isVerbose && plain(missedChecks(comparison, names).join('\n')),
    ...formatTables(presentation, abridgement),
    abridgement.footer(),
  )
}

/** A line for each check that some run does not pass, with how each run that has it does. */
function missedChecks({ runs }: Comparison, names: readonly string[]): string[] {
  const missed = runs.flatMap(({ checks }) => checks.filter(({ status }) => status !== 'pass'))
  return unique(missed.map(({ text }) => text)).map((goal) => {
    const verdicts = runs.flatMap(({ checks }, at) => {
      const status = checks.find(({ text }) => text === goal)?.status
      return status ? `${status} in ${names[at]!}` : []
    })
    return `${goal}: ${verdicts.join(', ')}`
  })
}
