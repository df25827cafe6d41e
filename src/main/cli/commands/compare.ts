import type { Command } from 'commander'
import type { Comparison } from '#shared/model/compare/comparison'
import { inSession } from '../session'

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('say what changed between runs, and whether it is more than chance')
    .argument('<baseline>', "a run's id, or the beginning of it")
    .argument('<runs...>', 'one to five runs to set beside it')
    .action((baseline: string, others: string[], _options: unknown, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const comparison = await call('compare.runs', { runIds: [baseline, ...others] })
        await print({ result: resultOf(comparison) }, async (abridgement) =>
          (await import('../text/comparison')).formatComparison(comparison, abridgement),
        )
      }),
    )
}

/** The difference itself for two runs, and for more a list of such under `differences`. */
function resultOf({ sentence, differences }: Comparison): object {
  const printed = differences.map((difference) => ({
    ...difference,
    changes: difference.changes.map(({ path, before, after }) => ({ path, before, after })),
  }))
  return printed.length === 1 ? printed[0]! : { sentence, differences: printed }
}
