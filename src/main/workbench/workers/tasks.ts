import type { Step } from '../../engine/observer'

type Task<Input, Output> = (input: Input, report: (step: Step) => void) => Output

/**
 * What a worker can be asked to do: `(input, report) => output`, on plain data. Each task imports its heavy
 * code when it is first called, so that a thread that only plays starts in a few milliseconds.
 */
export const tasks = {
  prepareToRead: async (): Promise<void> => {
    await import('../running/load-spec')
    await import('../../specs/text/read-document')
    await import('../../specs/balance/read-balance')
    await import('../../engine/game/compile-game')
  },
  prepareToPlay: async (): Promise<void> => {
    await import('../running/play-task')
  },
  findOrigins: lazy(async () => (await import('../running/find-origins')).findOrigins),
  loadSpec: lazy(async () => (await import('../running/load-spec')).loadSpec),
  analyseGame: lazy(async () => (await import('../running/analysis-task')).analyseGame),
  analyseStory: lazy(async () => (await import('../running/story-task')).analyseWithHelp),
  sampleStory: lazy(async () => (await import('../running/story-task')).sampleStory),
  playBatch: lazy(async () => (await import('../running/play-task')).playCachedBatch),

  decodeFiles: lazy(async () => (await import('../library/decode-files')).decodeFiles),
  scriptFiles: lazy(async () => (await import('../library/script-files')).scriptFiles),
  zipFiles: lazy(async () => (await import('../../reports/zip')).zipFiles),

  replayPlay: lazy(async () => (await import('../replay/replay-task')).replayPlay),
  scriptSetup: lazy(async () => (await import('../replay/replay-task')).scriptSetup),
  trackSeries: lazy(async () => (await import('../replay/replay-task')).trackSeries),
  trackOrder: lazy(async () => (await import('../replay/replay-task')).trackOrder),

  playRoute: lazy(async () => (await import('../playing/story-tasks')).playRoute),
  playKept: lazy(async () => (await import('../playing/story-tasks')).playKept),
  sampleOnward: lazy(async () => (await import('../playing/story-tasks')).sampleOnward),
  askStory: lazy(async () => (await import('../playing/story-tasks')).askStory),

  summariseBlocks: lazy(async () => (await import('../../engine/compare/paired/pair-plays')).summariseBlocks),
  testPoints: lazy(async () => (await import('../../engine/compare/paired/pair-plays')).testPoints),
  flipsIn: lazy(async () => (await import('../../engine/compare/paired/pair-plays')).flipsIn),
  findContrast: lazy(async () => (await import('../compare/spec-tasks')).findContrast),
  diffSnapshots: lazy(async () => (await import('../compare/text-task')).diffSnapshots),

  bundleParts: lazy(async () => (await import('../bundles/bundle-tasks')).bundlePartsTask),
  writeReport: lazy(async () => (await import('../bundles/bundle-tasks')).writeReportTask),
  readBundle: lazy(async () => (await import('../bundles/bundle-tasks')).readBundleTask),

  preview: lazy(async () => (await import('../editor/preview-task')).preview),
  applyValues: lazy(async () => (await import('../editor/edited-files')).applyValues),
  editedSnapshot: lazy(async () => (await import('../editor/edited-files')).editedSnapshot),
  reviewEdits: lazy(async () => (await import('../editor/review-task')).reviewEdits),
  saveChanges: lazy(async () => (await import('../editor/save-changes')).saveChanges),
  editedProject: lazy(async () => (await import('../project/project-task')).editedProject),
  newFiles: lazy(async () => (await import('../editor/new-files')).newFiles),

  holdsVersion: lazy(async () => (await import('../watching/holds-version')).holdsVersion),
}

export type TaskName = keyof typeof tasks
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0]
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>

/** A task whose module is loaded when it is first called. */
function lazy<Input, Output>(
  load: () => Promise<Task<Input, Output>>,
): Task<Input, Promise<Awaited<Output>>> {
  return async (input, report): Promise<Awaited<Output>> => await (await load())(input, report)
}
