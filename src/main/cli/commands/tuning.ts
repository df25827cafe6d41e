import type { Command } from 'commander'
import type { SweepChoices } from '#shared/model/game/sweep'
import type { ImpactChoices } from '#shared/model/kinds/impact/types'
import type { PhaseMapChoices } from '#shared/model/kinds/phase-map/types'
import type { SensitivityChoices } from '#shared/model/kinds/sensitivity/types'
import type { TipChoices } from '#shared/model/kinds/tip/types'
import { givenOnly } from '#shared/model/records'
import { decimal, names, positiveDecimal, positiveInteger } from '../option-values'
import { addScanOptions, fileCommand, runFile } from '../run-file'
import { SET } from '../shared-options'

interface MapFlags extends SweepChoices {
  by: string
  byFrom?: number
  byTo?: number
  byStep?: number
  byOptions?: string[]
}

const READING = ['--reading <name>', 'the reading to follow (default: the first)'] as const
/** Taken, so that a scan's command line can be reused, but they only shape exponents. */
const EXPONENT_FLAGS = ['tolerance', 'window', 'windows']

export function addTuningCommands(program: Command): void {
  sweepCommand(
    program,
    'tip',
    'find the value at which a reading, such as the win rate, crosses its threshold',
  )
    .option('--max-seeds <count>', 'the most seeds at one value (default: 64000)', positiveInteger)
    .action(runFile((flags: TipChoices) => [{ kind: 'tip', choices: withoutExponents(flags) }]))

  sweepCommand(program, 'map', 'measure a game over two parameters, or find who beats whom')
    .requiredOption('--by <name>', 'the second parameter or table cell: one row for each of its values')
    .option('--by-from <value>', 'its first value', decimal)
    .option('--by-to <value>', 'its last value', decimal)
    .option('--by-step <size>', 'the distance between its values', positiveDecimal)
    .option('--by-options <a,b>', 'a list of its values, in place of a range', (text) =>
      text.split(',').map((each) => each.trim()),
    )
    .action(runFile((flags: MapFlags) => [{ kind: 'phase-map', choices: mapChoicesOf(flags) }]))

  fileCommand(program, 'sensitivity', 'rank parameters and table cells by how far they move a reading')
    .option(...READING)
    .option('--seeds <count>', 'play the seeds 1 to this at each nudge', positiveInteger)
    .option(...SET)
    .option(
      '--nudge <percent>',
      'how far to move each number; never less than one step (default: 10)',
      positiveInteger,
    )
    .option('--only <a,b>', 'nudge just these parameters, tables, rows, columns or cells (repeatable)', names)
    .action(
      runFile(({ nudge, ...choices }: SensitivityChoices & { nudge?: number }) => [
        {
          kind: 'sensitivity',
          choices: givenOnly({ ...choices, nudgePercent: nudge, skipsEmptyCells: true }),
        },
      ]),
    )

  fileCommand(program, 'impact', 'rank the rows of a table by what playing without each does to a reading')
    .option('--table <name>', 'the table (default: the only one)')
    .option(...READING)
    .option('--seeds <count>', 'play the seeds 1 to this without each row', positiveInteger)
    .option(...SET)
    .option(
      '--listed-in <output>',
      'the output that says which rows turned up (default: one that names rows)',
    )
    .action(runFile((choices: ImpactChoices) => [{ kind: 'impact', choices }]))
}

function sweepCommand(program: Command, name: string, description: string): Command {
  const command = addScanOptions(fileCommand(program, name, description)).option(...READING)
  for (const option of command.options) option.hideHelp(EXPONENT_FLAGS.includes(option.name()))
  return command
}

function withoutExponents<Choices extends object>(flags: Choices): Choices {
  return Object.fromEntries(
    Object.entries(flags).filter(([name]) => !EXPONENT_FLAGS.includes(name)),
  ) as Choices
}

function mapChoicesOf({ by, byFrom, byTo, byStep, byOptions, ...sweep }: MapFlags): PhaseMapChoices {
  const rows = givenOnly({ from: byFrom, to: byTo, step: byStep, options: byOptions })
  return { ...withoutExponents(sweep), by: { param: by, ...rows } }
}
