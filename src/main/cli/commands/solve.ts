import { InvalidArgumentError, type Command } from 'commander'
import type { Call } from '#shared/api/methods'
import { changedValuesOf, changesOf, scanToApplyWith } from '#shared/model/kinds/solve/apply'
import type { SolveChoices } from '#shared/model/kinds/solve/types'
import { attempt, ProblemError, unwrap } from '#shared/model/problem'
import { givenOnly } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import { EXIT } from '../exit-codes'
import { assignment, decimal, names, positiveDecimal, positiveInteger } from '../option-values'
import { fileCommand, runFile, showRun, writeRun } from '../run-file'
import type { Session } from '../session'
import { SET } from '../shared-options'
import { Abridgement } from '../text/abridgement'
import { formatChecks } from '../text/checks'
import { RouteWriter } from '../text/routes'
import { formatRun } from '../text/run'
import { paragraphs, plain } from '../text/terminal'

type Varied = NonNullable<SolveChoices['vary']>

interface SolveFlags extends SolveChoices {
  apply?: true
  allowCommand?: true
}

/** The files that were written, and the run of the new version. */
interface Applied {
  files: string[]
  run: Run
}

export function addSolveCommand(program: Command): void {
  fileCommand(program, 'solve', 'find the smallest change to some numbers that meets every check')
    .requiredOption(
      '--vary <a,b>',
      'the parameters or table cells that may move, each as NAME, NAME=FROM..TO or NAME=FROM..TO:STEP (required)',
      varied,
    )
    .option('--seeds <count>', 'judge the checks on the seeds 1 to this', positiveInteger)
    .option(...SET)
    .option('--apply', 'write the answer to the file, if one is found, and run it as a new version')
    .action((file: string, { apply, ...flags }: SolveFlags, command: Command) =>
      runFile<SolveChoices>(
        (choices) => [{ kind: 'solve', choices }],
        apply
          ? (session, run, out) => applyAndShow(session, run as Run<'solve'>, out, flags.allowCommand)
          : showRun,
      )(file, flags, command),
    )
}

function varied(text: string, earlier: Varied = []): Varied {
  const given = names(text).map((each): Varied[number] => {
    if (!each.includes('=')) return { param: each }
    const [param, range] = assignment(each)
    const [, from, to, step] = /^(.+?)\.\.([^:]+)(?::(.+))?$/.exec(range) ?? []
    if (from === undefined || to === undefined)
      throw new InvalidArgumentError('Write a range as NAME=FROM..TO, such as hp=20..80 or crit=5%..40%:5%.')
    return {
      param,
      from: decimal(from),
      to: decimal(to),
      ...givenOnly({ step: step === undefined ? step : positiveDecimal(step) }),
    }
  })
  return [...earlier, ...given]
}

/** With --json the run gains `applied`, which is null if nothing was written. */
async function applyAndShow(
  session: Session,
  run: Run<'solve'>,
  out: string | undefined,
  allowCommand?: true,
): Promise<void> {
  const { call, print } = session
  await writeRun(session, run, out)
  const written = await attempt(() => applyAnswer(session, run, allowCommand))
  if (!written.ok) {
    const [first, ...others] = written.problems
    const hint = [first.hint, `The answer is stored as run ${run.id}: ${run.sentence}`]
      .filter(Boolean)
      .join(' ')
    throw new ProblemError([{ ...first, hint }, ...others])
  }
  const applied = written.value
  if (applied?.run.findings.some(({ severity }) => severity === 'error')) process.exitCode = EXIT.errorsFound
  await print({ ...run, applied }, async (abridgement) =>
    paragraphs(
      await formatRun(run, call, abridgement),
      applied ? await formatApplied(applied, call, abridgement) : 'Nothing was written.',
    ),
  )
}

async function formatApplied(
  { files, run }: Applied,
  call: Call,
  { isVerbose }: Abridgement,
): Promise<string> {
  // It tells of another run than the text above it, and so has its own count of what is left out.
  const abridgement = new Abridgement(isVerbose)
  const checks = await formatChecks(run, call, abridgement, new RouteWriter(abridgement))
  return paragraphs(
    plain([`Wrote ${listOf(files)} as v${run.version.number} (run ${run.id}).`, ...checks].join('\n')),
    abridgement.footer(`playgauge show ${run.id} --verbose`),
  )
}

async function applyAnswer(
  { call }: Session,
  run: Run<'solve'>,
  allowCommand?: true,
): Promise<Applied | null> {
  if (!run.result.found || changesOf(run.result).length === 0) return null
  const versionId = run.version.id
  const changes = await call('editor.applyValues', { versionId, values: changedValuesOf(run.result) })
  const request = { versionId, changes, scan: scanToApplyWith(run), allowCommand }
  const { saved, outcome } = await call('editor.save', { ...request, ifChanged: 'stop' })
  return {
    files: saved.map(({ path }) => path),
    run: await call('runs.get', { runId: unwrap(outcome).runId }),
  }
}
