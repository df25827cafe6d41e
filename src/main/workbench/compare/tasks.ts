import { lazy } from '../workers/lazy'

const pairing = () => import('../../engine/compare/paired/pair-plays')

export const compareTasks = {
  summariseBlocks: lazy(async () => (await pairing()).summariseBlocks),
  testPoints: lazy(async () => (await pairing()).testPoints),
  flipsIn: lazy(async () => (await pairing()).flipsIn),
  listChanges: lazy(async () => (await import('./spec-tasks')).listChanges),
  findContrast: lazy(async () => (await import('./spec-tasks')).findContrast),
  diffSnapshots: lazy(async () => (await import('./text-task')).diffSnapshots),
}
