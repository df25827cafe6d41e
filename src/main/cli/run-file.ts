import { resolve } from 'node:path'
import type { Command } from 'commander'
import { SUBJECT_OF, type Run, type RunOrder } from '#shared/model/run'
import { EXIT } from './exit-codes'
import {
  decimal,
  integer,
  listOfEach,
  positiveDecimal,
  seedsOrExact,
  threshold,
  window,
} from './option-values'
import { ALLOW_COMMAND, OUT, SET } from './shared-options'
import { inSession, type Session } from './session'
import { formatRun } from './text/run'
import { writeFiles } from './write-files'

interface FileOptions {
  out?: string
  plan?: string
  encoding?: string
  allowCommand?: true
  allowFolder?: string
  set?: [name: string, value: string][]
}

/** A command that measures a spec file. Its action is a `runFile`. */
export function fileCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file>', 'the file of a game or story, or a folder that holds one')
    .option(...OUT)
    .option('--plan <file>', 'take the scan settings from this JSON file')
    .option('--encoding <name>', 'the encoding of files that are not Unicode, such as gbk (default: a guess)')
    .option(...ALLOW_COMMAND)
    .option(
      '--allow-folder <folder>',
      'let an Ink story or Yarn project include files from outside its folder, within this one',
    )
}

export function addScanOptions(command: Command): Command {
  return command
    .option('--param <name>', 'the parameter or table cell to vary (default: as in the file)')
    .option('--from <value>', 'its first value', decimal)
    .option('--to <value>', 'its last value', decimal)
    .option('--step <size>', 'the distance between values', positiveDecimal)
    .option(
      '--seeds <count>',
      'play the seeds 1 to this at each value, or "exact" for exact odds',
      seedsOrExact,
    )
    .option(...SET)
    .option(
      '--threshold <value>',
      'find where the reading crosses this: a percentage, or a number in its own units (default: 50% for a rate)',
      threshold,
    )
    .option(
      '--tolerance <value>',
      'for the exponent: how far a reading may move and still count as flat',
      integer,
    )
    .option(
      '--window <lo,hi>',
      'for the exponent: the two distances that it is measured between (default: 1,6)',
      window,
    )
    .option(
      '--windows <lo,hi>',
      'for the exponent: further windows, to see whether it holds',
      listOfEach(window),
    )
}

/**
 * Runs the first of the orders that suits the spec, prints the run and sets the exit status.
 * Flags are named as their choices are, but for --set, so `ordersOf` gets those that were given as choices.
 */
export function runFile<Choices>(
  ordersOf: (choices: Choices) => RunOrder[],
  show = showRun,
): (file: string, options: FileOptions & Omit<Choices, 'fixed'>, command: Command) => Promise<void> {
  return (file, { out, plan, encoding, allowCommand, allowFolder, set, ...choices }, command) => {
    const orders = ordersOf({ ...choices, ...(set && { fixed: Object.fromEntries(set) }) } as Choices)
    const paths = {
      path: resolve(file),
      planPath: plan && resolve(plan),
      root: allowFolder && resolve(allowFolder),
    }
    const work = async (session: Session): Promise<void> => {
      const run = await session.call('runs.file', { ...paths, encoding, orders, allowCommand })
      if (run.findings.some(({ severity }) => severity === 'error')) process.exitCode = EXIT.errorsFound
      await show(session, run, out)
    }
    return inSession(command, work, { warm: true, mayBeBrief: out === undefined && orders.some(isOwn) })
  }
}

/** As opposed to a question about a game, which takes many plays. */
function isOwn({ kind }: RunOrder): boolean {
  return SUBJECT_OF[kind] === kind
}

export async function showRun(session: Session, run: Run, out: string | undefined): Promise<void> {
  await writeRun(session, run, out)
  await session.print(run, (abridgement) => formatRun(run, session.call, abridgement))
}

export async function writeRun(
  { call, storeFile }: Session,
  run: Run,
  out: string | undefined,
): Promise<void> {
  if (out === undefined) return
  const { runFiles } = await import('../reports/run-files')
  await writeFiles(storeFile, out, runFiles(run), () => call('versions.files', { versionId: run.version.id }))
}
