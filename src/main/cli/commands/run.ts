import type { Command } from 'commander'
import type { ScanChoices } from '#shared/model/game/settings'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { ProblemError } from '#shared/model/problem'
import { givenOnly } from '#shared/model/records'
import type { RunOrder } from '#shared/model/run'
import { positiveInteger } from '../option-values'
import { addScanOptions, fileCommand, runFile } from '../run-file'

export function addRunCommand(program: Command): void {
  addScanOptions(
    fileCommand(program, 'run', 'measure a game, a story or a table of readings, and judge its checks'),
  )
    .option('--samples <count>', 'for a story: how many random playthroughs to make', positiveInteger)
    .option('--sample-seed <seed>', 'for a story: the seed of those playthroughs', positiveInteger)
    .option(
      '--max-states <count>',
      'for a story: the most situations to search before odds are estimated',
      positiveInteger,
    )
    .option(
      '--max-steps <count>',
      'for a story: the choices after which a playthrough counts as unfinished',
      positiveInteger,
    )
    .action(runFile(ordersOf))
}

/** Only for the kinds of spec that all the given flags apply to, so that none is silently ignored. */
function ordersOf(choices: ScanChoices & Partial<StorySettings>): RunOrder[] {
  const { samples, sampleSeed, maxStates, maxSteps, ...scan } = choices
  const story = givenOnly({ samples, sampleSeed, maxStates, maxSteps })
  const [forScan, forStory] = [scan, story].map((given) => Object.keys(given).length > 0)
  if (forScan && forStory) {
    throw new ProblemError({
      code: 'usage',
      message: 'Some of these flags are for games and some for stories.',
    })
  }
  const plays = [scan.param, scan.from, scan.to, scan.step, scan.seeds, scan.fixed].some(
    (given) => given !== undefined,
  )
  const orders: (RunOrder | false)[] = [
    !forStory && { kind: 'balance', choices: scan },
    !forStory && !plays && { kind: 'readings', choices: scan },
    !forScan && { kind: 'story', choices: story },
  ]
  return orders.filter((order) => order !== false)
}
