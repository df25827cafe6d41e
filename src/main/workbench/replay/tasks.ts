import { lazy } from '../workers/lazy'

export const replayTasks = {
  replayPlay: lazy(async () => (await import('./replay-task')).replayPlay),
  scriptSetup: lazy(async () => (await import('./replay-task')).scriptSetup),
  trackSeries: lazy(async () => (await import('./replay-task')).trackSeries),
}
