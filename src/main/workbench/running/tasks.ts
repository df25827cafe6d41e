import { lazy } from '../workers/lazy'

export const runningTasks = {
  prepareToRead: async (): Promise<void> => {
    await import('./load-spec')
    await import('../../specs/text/read-document')
    await import('../../specs/balance/read-balance')
    await import('../../engine/game/compile-game')
  },
  prepareToPlay: async (): Promise<void> => {
    await import('./play-task')
  },
  findOrigins: lazy(async () => (await import('./find-origins')).findOrigins),
  loadSpec: lazy(async () => (await import('./load-spec')).loadSpec),
  analyseStory: lazy(async () => (await import('./story-task')).analyseStoredStory),
  playBatch: lazy(async () => (await import('./play-task')).playCachedBatch),
}
