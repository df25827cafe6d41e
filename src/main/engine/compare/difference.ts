import { NO_PAIRING, type Difference, type Pairing } from '#shared/model/compare/comparison'
import type { Measured } from '#shared/model/run'
import { storyDifference } from '../kinds/story/difference'
import { runChanges, type RunWithSpec } from './changes/run-changes'
import { differenceSentence } from './sentence'
import { warningsOf } from './warnings'

/** `paired` is given for two scans, whose plays are in the store. */
export function differenceBetween(baseline: RunWithSpec, other: RunWithSpec, paired?: Pairing): Difference {
  const [before, after] = [baseline.run, other.run]
  const changes = runChanges(baseline, other)
  const pairing = paired ?? { ...NO_PAIRING, unpaired: whyUnpaired(before, after) }
  const difference = {
    changes,
    warnings: warningsOf(before, after, changes, pairing),
    ...pairing,
    ...(before.kind === 'story' &&
      after.kind === 'story' && { story: storyDifference(before.result, after.result) }),
  }
  return { ...differenceSentence(before, after, difference), ...difference }
}

function whyUnpaired(before: Measured, after: Measured): string | null {
  if (before.kind !== after.kind) return 'They are different kinds of run.'
  if (before.kind === 'story') return null
  return before.kind === 'readings'
    ? 'Readings that were measured elsewhere have no plays to pair.'
    : 'Only the plays of scans are paired.'
}
