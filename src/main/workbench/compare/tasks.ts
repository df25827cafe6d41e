import { lazy } from '../workers/lazy'

export const compareTasks = {
  findOverlap: lazy(async () => (await import('./pair-tasks')).findOverlap),
  summariseBlocks: lazy(async () => (await import('./pair-tasks')).summariseBlocks),
  testPoints: lazy(async () => (await import('./pair-tasks')).testPoints),
  findFlips: lazy(async () => (await import('./pair-tasks')).findFlipsInBlock),
  listChanges: lazy(async () => (await import('./spec-tasks')).listChanges),
  tellDifference: lazy(async () => (await import('./spec-tasks')).tellDifference),
  diffSnapshots: lazy(async () => (await import('./text-task')).diffSnapshots),
}
