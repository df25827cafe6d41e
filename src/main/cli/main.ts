#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads'
import { Command, CommanderError } from 'commander'
import { ProblemError, problemsOf } from '#shared/model/problem'
import { PRODUCT_VERSION } from '#shared/model/product'
import { capitalise } from '#shared/model/words'
import { addBundleCommands } from './commands/bundles'
import { addCompareCommand } from './commands/compare'
import { addOpenCommand } from './commands/open'
import { addReplayCommand } from './commands/replay'
import { addRunCommand } from './commands/run'
import { addSolveCommand } from './commands/solve'
import { addSpaceCommand } from './commands/space'
import { addStoredRunCommands } from './commands/stored-runs'
import { addTuningCommands } from './commands/tuning'
import { EXIT } from './exit-codes'
import { positiveInteger, withWindowsApart } from './option-values'
import { printFailure } from './print-failure'
import { hasPrinted } from './standard-output'
import { joinSupervisor } from './supervised'

const EXAMPLES = `Examples:
  playgauge                                   open the window, which has examples to start from
  playgauge run game.yaml --set enemyHp=80    measure a game with one value changed
  playgauge run story.ink --out report        measure a story, and save its charts and tables
  playgauge help run                          list the flags of a command

The exit status is 0 if all is well, 1 if a check fails or the run finds an error, and 2 for unusable input.`

if (!isMainThread) joinSupervisor()

const program = new Command('playgauge')
  .description("Exact, repeatable answers about a game's numbers and its story.")
  .version(PRODUCT_VERSION)
  .option('--json', 'print one JSON value')
  .option('--verbose', 'print every table, row and finding, not only the main ones')
  .option('--store <file>', 'the store to use (or set PLAYGAUGE_STORE)')
  .option('--workers <count>', 'threads to play on (default: one a core)', positiveInteger)
  .addHelpText('after', `\n${EXAMPLES}`)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .exitOverride()

addOpenCommand(program)
addRunCommand(program)
addTuningCommands(program)
addSolveCommand(program)
addStoredRunCommands(program)
addCompareCommand(program)
addReplayCommand(program)
addBundleCommands(program)
addSpaceCommand(program)

process.stdout.on('error', ({ code = 'unknown' }: NodeJS.ErrnoException) => {
  // A reader that stops early, such as `head`, is no failure.
  if (code === 'EPIPE') return
  printFailure([{ code: 'cannot-write', message: `The output could not be written (${code}).` }], false)
  process.exitCode = EXIT.unusable
})
// A run must not be lost because nobody reads its progress.
process.stderr.on('error', () => undefined)

program.parseAsync(withWindowsApart(process.argv)).catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return
  const problems = problemsOf(error instanceof CommanderError ? usageError(error) : error)
  // Not from the parsed options: the failure may have come before --json was reached.
  printFailure(problems, process.argv.includes('--json') && !hasPrinted())
  process.exitCode = problems[0].code === 'cancelled' ? EXIT.interrupted : EXIT.unusable
})

function usageError({ code, message }: CommanderError): ProblemError {
  const reason =
    code === 'commander.help'
      ? 'There is no such command.'
      : capitalise(message.replace(/^error: /, '').replace('\n', ' ')).replace(/(?<!\.|\?\))$/, '.')
  return new ProblemError({ code: 'usage', message: reason, hint: 'See playgauge --help.' })
}
