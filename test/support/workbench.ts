import { onTestFinished } from 'vitest'
import { callerOf } from '#shared/api/connection'
import { unwrap } from '#shared/model/problem'
import { openWorkbench } from '../../src/main/workbench/workbench'
import { APP } from './app'
import { Scratch } from './scratch'

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const scratch = new Scratch()
  onTestFinished(() => scratch.remove())
  return scratch
}

/** A real workbench, with the built worker threads and a store of its own, until the test ends. */
export async function testWorkbench({ scratch = scratchFolder(), workers = 1, watch = false, ...more } = {}) {
  const storeFile = scratch.path('store.db')
  const window = watch ? { waitingPaths: [] } : undefined
  const workbench = await openWorkbench({ storeFile, appRoot: APP, workers, window, ...more })
  onTestFinished(() => workbench.close())
  const call = callerOf(workbench)

  /** As a drop of one spec does. Gives its run, and the id of the one to set beside it. */
  async function drop(...paths: string[]) {
    const [opening] = await call('specs.open', { source: { from: 'disk', paths } })
    const { runId, baselineRunId } = unwrap(opening.outcome)
    return { ...(await call('runs.get', { runId })), baselineRunId }
  }

  const nextEvent = (wanted) =>
    new Promise((resolve) => {
      const stop = workbench.onEvent((event) => {
        if (!wanted(event)) return
        stop()
        resolve(event)
      })
    })

  return { workbench, call, drop, nextEvent, scratch, storeFile }
}
