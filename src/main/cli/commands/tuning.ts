import type { Command } from 'commander'
import type { SweepChoices } from '#shared/model/game/sweep'
import type { PhaseMapChoices } from '#shared/model/kinds/phase-map/types'
import { assignment, decimal, listOfEach, positiveDecimal, positiveInteger } from '../option-values'
import { addScanOptions, fileCommand, givenOnly, runFile, scanChoicesOf, type ScanOptions } from '../run-file'

type SweepOptions = ScanOptions & { reading?: string }

interface MapOptions extends SweepOptions {
  by: string
  byFrom?: number
  byTo?: number
  byStep?: number
  byOptions?: string[]
}

const READING = ['--reading <name>', 'the reading to follow (default: the first)'] as const
/** Taken, so that a scan's command line can be reused, but they only shape exponents. */
const EXPONENT_FLAGS = ['--tolerance', '--window', '--windows']

export function addTuningCommands(program: Command): void {
  sweepCommand(program, 'tip', 'find where a reading crosses its threshold, in few plays')
    .option('--max-seeds <count>', 'the most seeds at one value (default: 64000)', positiveInteger)
    .action((file: string, options: SweepOptions & { maxSeeds?: number }, command: Command) => {
      const choices = givenOnly({
        ...sweepChoicesOf(options),
        seeds: options.seeds,
        maxSeeds: options.maxSeeds,
      })
      return runFile(command, file, [{ kind: 'tip', choices }])
    })

  sweepCommand(program, 'map', 'measure a game over two parameters')
    .requiredOption('--by <name>', 'the second parameter or table cell: one row for each of its values')
    .option('--by-from <value>', 'its first value', decimal)
    .option('--by-to <value>', 'its last value', decimal)
    .option('--by-step <size>', 'the distance between its values', positiveDecimal)
    .option('--by-options <a,b>', 'or else a list of its values', (text) =>
      text.split(',').map((each) => each.trim()),
    )
    .action((file: string, options: MapOptions, command: Command) =>
      runFile(command, file, [{ kind: 'phase-map', choices: mapChoicesOf(options) }]),
    )

  fileCommand(program, 'sensitivity', 'rank parameters and table cells by how far they move a reading')
    .option(...READING)
    .option('--seeds <count>', 'play the seeds 1 to this at each nudge', positiveInteger)
    .option(
      '--set <name=value>',
      'start a parameter or table cell from here (repeatable)',
      listOfEach(assignment),
    )
    .option('--nudge <percent>', 'how far to nudge; never less than one step (default: 10)', positiveInteger)
    .action((file: string, options: SweepOptions & { nudge?: number }, command: Command) => {
      const { seeds, fixed, reading } = sweepChoicesOf(options)
      const choices = givenOnly({ seeds, fixed, reading, nudgePercent: options.nudge })
      return runFile(command, file, [{ kind: 'sensitivity', choices }])
    })
}

function sweepCommand(program: Command, name: string, description: string): Command {
  const command = addScanOptions(fileCommand(program, name, description)).option(...READING)
  for (const option of command.options) option.hideHelp(EXPONENT_FLAGS.includes(option.long ?? ''))
  return command
}

function sweepChoicesOf(options: SweepOptions): SweepChoices {
  const { param, from, to, step, seeds, threshold, reading } = options
  return givenOnly({ param, from, to, step, seeds, fixed: scanChoicesOf(options).fixed, threshold, reading })
}

function mapChoicesOf(options: MapOptions): PhaseMapChoices {
  const { by, byFrom: from, byTo: to, byStep: step, byOptions } = options
  return {
    ...sweepChoicesOf(options),
    by: { param: by, ...givenOnly({ from, to, step, options: byOptions }) },
  }
}
