import { lazy } from '../workers/lazy'

export const watchingTasks = {
  holdsVersion: lazy(async () => (await import('./holds-version')).holdsVersion),
}
