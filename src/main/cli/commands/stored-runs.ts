import type { Command } from 'commander'
import { titleOf, type RunSummary } from '#shared/model/run'
import type { Verification } from '#shared/model/verification'
import { qualifiedAnswer } from '#shared/presentation/overrides'
import { tellVerification } from '#shared/presentation/verification'
import { EXIT } from '../exit-codes'
import { positiveInteger } from '../option-values'
import { showRun } from '../run-file'
import { inSession } from '../session'
import { ALLOW_COMMAND, OUT, RUN } from '../shared-options'
import type { Abridgement } from '../text/abridgement'
import { formatTable } from '../text/tables'
import { paragraphs } from '../text/terminal'

const MOST_RUNS = 20

export function addStoredRunCommands(program: Command): void {
  program
    .command('runs')
    .description('list the stored runs, newest first')
    .option(
      '--limit <count>',
      `list this many (default: ${MOST_RUNS}, or all with --json or --verbose)`,
      positiveInteger,
    )
    .action(({ limit }: { limit?: number }, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const runs = await call('runs.list', { limit })
        await print(runs, (abridgement) => formatRuns(runs, abridgement, limit))
      }),
    )

  program
    .command('show')
    .description('print a stored run')
    .argument(...RUN)
    .option(...OUT)
    .action((runId: string, { out }: { out?: string }, command: Command) =>
      inSession(command, async (session) => showRun(session, await session.call('runs.get', { runId }), out)),
    )

  program
    .command('verify')
    .description('run a stored run again, and say whether it matches to the digit')
    .argument(...RUN)
    .option(...ALLOW_COMMAND)
    .action((runId: string, { allowCommand }: { allowCommand?: true }, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const verification = await call('runs.verify', { runId, allowCommand })
        await print(verification, () => formatVerification(verification))
        if (!verification.matches) process.exitCode = EXIT.errorsFound
      }),
    )
}

function formatRuns(runs: RunSummary[], abridgement: Abridgement, limit?: number): string {
  if (runs.length === 0) return 'There are no runs yet. Make one with: playgauge run FILE'
  const table = {
    columns: ['Run', 'When (UTC)', 'Spec', 'Kind', 'Answer'].map((label) => ({ key: label, label })),
    rows: abridgement
      .first(runs, limit ?? MOST_RUNS, 'run')
      .map((run) => [
        run.id,
        run.createdAt.slice(0, 16).replace('T', ' '),
        titleOf(run),
        run.kind,
        run.label ? `${run.label}: ${qualifiedAnswer(run)}` : qualifiedAnswer(run),
      ]),
  }
  return paragraphs(formatTable(table), abridgement.footer())
}

function formatVerification(verification: Verification): string {
  const { headline, remarks, table } = tellVerification(verification)
  const told = [`${headline}.`, ...remarks].join('\n')
  return paragraphs(told, table && `${table.title}\n${formatTable(table)}`)
}
