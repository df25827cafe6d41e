import { InvalidArgumentError, type Command } from 'commander'
import { changedValuesOf, changesOf, scanToApplyWith } from '#shared/model/kinds/solve/apply'
import type { SolveChoices } from '#shared/model/kinds/solve/types'
import { attempt, ProblemError, unwrap } from '#shared/model/problem'
import { givenOnly } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import { EXIT } from '../exit-codes'
import { assignment, decimal, listOfEach, names, positiveDecimal, positiveInteger } from '../option-values'
import { formatChecks, formatRun } from '../print'
import { fileCommand, runFile, showRun, writeRun } from '../run-file'
import type { Session } from '../session'
import { plain } from '../terminal-text'

type Varied = NonNullable<SolveChoices['vary']>

interface SolveFlags extends SolveChoices {
  apply?: true
  allowCommand?: true
}

export function addSolveCommand(program: Command): void {
  fileCommand(program, 'solve', 'find the smallest change to some numbers that meets every check')
    .requiredOption(
      '--vary <a,b>',
      'the parameters or table cells that may move, each as NAME, NAME=FROM..TO or NAME=FROM..TO:STEP',
      varied,
    )
    .option('--seeds <count>', 'judge the checks on the seeds 1 to this', positiveInteger)
    .option('--set <name=value>', 'hold a parameter or table cell (repeatable)', listOfEach(assignment))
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

/** With --json the run gains `applied`: the files that were written and the run of the new version, or else null. */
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
  await print({ ...run, applied }, async () => {
    const outcome = applied
      ? `Wrote ${listOf(applied.files)} as v${applied.run.version.number} (run ${applied.run.id}).\n${await formatChecks(applied.run, call)}`
      : 'Nothing was written.'
    return `${await formatRun(run, call)}\n\n${plain(outcome)}`
  })
}

async function applyAnswer(
  { call }: Session,
  run: Run<'solve'>,
  allowCommand?: true,
): Promise<{ files: string[]; run: Run } | null> {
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
