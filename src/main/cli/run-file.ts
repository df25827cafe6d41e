import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { Run, RunOrder } from '#shared/model/run'
import { EXIT } from './exit-codes'
import {
  assignment,
  decimal,
  integer,
  listOfEach,
  positiveDecimal,
  seedsOrExact,
  threshold,
  window,
} from './option-values'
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
    .argument('<file>', 'a spec, or a folder that holds one')
    .option('--out <folder>', 'also write the charts, tables and JSON there')
    .option('--plan <file>', 'a scan plan in JSON')
    .option('--encoding <name>', 'of files that are not UTF-8 or UTF-16, such as gbk')
    .option('--allow-command', "run the spec's own simulator")
    .option(
      '--allow-folder <folder>',
      'let an Ink story or Yarn project include files from this folder above it',
    )
}

export function addScanOptions(command: Command): Command {
  return command
    .option('--param <name>', 'the parameter or table cell to sweep')
    .option('--from <value>', 'its first value', decimal)
    .option('--to <value>', 'its last value', decimal)
    .option('--step <size>', 'the distance between values', positiveDecimal)
    .option(
      '--seeds <count>',
      'play the seeds 1 to this at each value, or "exact" for exact odds',
      seedsOrExact,
    )
    .option('--set <name=value>', 'hold a parameter or table cell (repeatable)', listOfEach(assignment))
    .option(
      '--threshold <value>',
      'where the reading counts as crossing, such as 50%, or 500 for the same rate',
      threshold,
    )
    .option('--tolerance <value>', 'how near zero a curve still counts as at rest', integer)
    .option('--window <lo,hi>', 'the window of the exponent', window)
    .option('--windows <lo,hi>', 'one or more windows for the robustness table', listOfEach(window))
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
    return inSession(command, work, { warm: true })
  }
}

export async function showRun(session: Session, run: Run, out: string | undefined): Promise<void> {
  await writeRun(session, run, out)
  await session.print(run, (abridgement) => formatRun(run, session.call, abridgement))
}

export async function writeRun({ call }: Session, run: Run, out: string | undefined): Promise<void> {
  if (out === undefined) return
  const { runFiles } = await import('../reports/run-files')
  await writeFiles(out, runFiles(run), () => call('versions.files', { versionId: run.version.id }))
}
