import { TRAINING_PATH } from '#shared/model/compare/change'
import type { Conclusion, DescribedDifference, Difference } from '#shared/model/compare/comparison'
import type { Run } from '#shared/model/run'
import { comparerOf } from '../kinds/comparers'
import { summariseChanges } from './change'
import { differingSettings, type Description } from './comparer'
import { runNames } from './names'

const MOST_CHANGES_TOLD = 3
const OTHER_TRAINING =
  'Playgauge trained the players of these runs in different ways, which alone can move their answers. Run the older version again to see what your edit did.'

export function describeDifference(before: Run, after: Run, difference: Difference): DescribedDifference {
  const { effects, details = [], warnings } = descriptionOf(before, after, difference)
  const told = changePhrases(after, difference, MOST_CHANGES_TOLD).join('; ')
  const noCause = before.kind === after.kind ? 'nothing changed in spec or settings' : ''
  const otherSettings = before.kind === after.kind && differingSettings(difference).length > 0
  return {
    ...conclude(effects.join('; '), told || noCause),
    ...difference,
    details,
    warnings: [
      ...(difference.changes.some(({ path }) => path === TRAINING_PATH) ? [OTHER_TRAINING] : []),
      ...(warnings ??
        (otherSettings ? ['The runs have different settings, which alone can move their answers.'] : [])),
    ],
  }
}

/** What changed on the way to this run, in at most so many phrases. */
export function changePhrases({ kind }: Run, difference: Difference, most: number): string[] {
  const tally = comparerOf(kind).tallyChanges?.(difference)
  return tally === undefined ? summariseChanges(difference.changes, most) : [tally]
}

/** Of several runs, the last one leads: it is usually the newest. */
export function conclusionOf(runs: readonly Run[], differences: readonly DescribedDifference[]): Conclusion {
  const { effect, cause } = differences.at(-1)!
  const names = runNames(runs)
  const isPlain = runs.length === 2 || runs[0]!.kind !== runs.at(-1)!.kind
  return conclude(isPlain ? effect : `From ${names[0]!} to ${names.at(-1)!}: ${effect}`, cause)
}

function conclude(effect: string, cause: string): Conclusion {
  return { sentence: cause ? `${effect}; ${cause}.` : `${effect}.`, effect, cause }
}

function descriptionOf(before: Run, after: Run, difference: Difference): Description {
  if (before.kind !== after.kind)
    return { effects: ['The runs answer different questions, and are shown side by side'] }
  const comparer = comparerOf(after.kind)
  const obstacle = comparer.obstacle?.(before, after)
  return obstacle
    ? { effects: [`The two cannot be laid over each other: ${obstacle}`] }
    : comparer.describe(before, after, difference)
}
