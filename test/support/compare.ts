import { NO_PAIRING } from '#shared/model/compare/comparison'
import { describeDifference } from '#shared/presentation/compare/describe'
import { exhibitsOf } from '#shared/presentation/compare/present'
import { runChanges } from '../../src/main/engine/compare/changes/run-changes'
import { pairRuns } from '../../src/main/engine/compare/paired/pair-runs'
import { counterInThread } from '../../src/main/engine/compare/testing/runs'
import { contrastRuns } from '../../src/main/engine/kinds/comparers'
import { resolveStorySettings } from '../../src/main/engine/story/settings'
import { analyse } from '../../src/main/engine/story/testing/analyse-text'
import { filesOf, readFiles } from '../../src/main/specs/testing/files'
import { findContrast } from '../../src/main/workbench/compare/spec-tasks'

/** What the workbench does with two stored runs, in one thread. */
export async function compared(before, after) {
  const { overlap, pairing: known, ...contrast } = contrastRuns(before, after)
  const pairing = known ?? (await pairRuns({ overlap, plays: [before, after] }, counterInThread))
  return describeDifference(before.run, after.run, {
    changes: runChanges(before, after),
    ...pairing,
    ...contrast,
  })
}

/** Runs two stories, each given as its files with the main one first, and compares them as the workbench does. */
export async function comparedStories(before, after, settings = [{}, {}]) {
  const measured = async (contents, overrides) => {
    const { spec } = await readFiles(contents)
    const { result, findings } = await analyse(spec, { samples: 2000, ...overrides })
    return {
      run: { kind: 'story', settings: resolveStorySettings(spec, overrides), result, findings, checks: [] },
      snapshot: { entry: Object.keys(contents)[0], files: filesOf(contents), encoding: null },
    }
  }
  const sides = [await measured(before, settings[0]), await measured(after, settings[1])]
  return describeDifference(sides[0].run, sides[1].run, { ...(await findContrast(sides)), ...NO_PAIRING })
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
