import { lazy } from '../workers/lazy'

export const compareTasks = {
  summariseBlocks: lazy(async () => (await import('../../engine/compare/paired/pair-plays')).summariseBlocks),
  testPoints: lazy(async () => (await import('../../engine/compare/paired/pair-plays')).testPoints),
  flipsIn: lazy(async () => (await import('../../engine/compare/paired/pair-plays')).flipsIn),
  listChanges: lazy(async () => (await import('./spec-tasks')).listChanges),
  findContrast: lazy(async () => (await import('./spec-tasks')).findContrast),
  diffSnapshots: lazy(async () => (await import('./text-task')).diffSnapshots),
}
