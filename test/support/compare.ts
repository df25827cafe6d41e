import { describeDifference } from '#shared/presentation/compare/describe'
import { exhibitsOf } from '#shared/presentation/compare/present'
import { runChanges } from '../../src/main/engine/compare/changes/run-changes'
import { pairRuns } from '../../src/main/engine/compare/paired/pair-runs'
import { counterInThread } from '../../src/main/engine/compare/testing/runs'
import { contrastRuns } from '../../src/main/engine/kinds/comparers'

/** What the workbench does with two stored runs, in one thread. */
export async function compared(before, after) {
  const { overlap, ...contrast } = contrastRuns(before, after)
  const pairing = await pairRuns({ overlap, plays: [before, after] }, counterInThread)
  return describeDifference(before.run, after.run, {
    changes: runChanges(before, after),
    ...pairing,
    ...contrast,
  })
}

export async function overlaid(baseline, ...others) {
  const differences = [undefined, ...(await Promise.all(others.map((other) => compared(baseline, other))))]
  return exhibitsOf(
    [baseline, ...others].map(({ run }, tone) => ({
      run,
      name: `v${tone + 1}`,
      tone,
      difference: differences[tone],
    })),
  )
}
