import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../../../test/support/workbench'
import { openPools } from './open-pools'

/** Real threads, whose every task tells the thread's limit. */
function poolsInElectron(workers) {
  const worker = scratchFolder().write(
    'worker.cjs',
    `module.exports = async () => {
      const megabytes = require('node:v8').getHeapStatistics().heap_size_limit / 2 ** 20
      return { ok: true, value: megabytes }
    }`,
  )
  process.versions.electron = '45.0.0'
  const pools = openPools(worker, workers)
  delete process.versions.electron
  onTestFinished(() => Promise.all(Object.values(pools).map((pool) => pool.close())))
  return pools
}

const heapOf = (pool) => pool.run('anything', undefined)

test.for([1, 64])(
  "the heaps of %i workers leave room for the main thread in Electron's 4 GB",
  async (workers) => {
    const pools = poolsInElectron(workers)
    let total = 0
    for (const pool of Object.values(pools)) total += pool.size * (await heapOf(pool))
    expect(total).toBeLessThan(4096 - 300)
    expect(await heapOf(pools.leadPool)).toBeGreaterThan(1024)
  },
)

test('work that needs more gets fewer threads, and the next job gets them all again', async () => {
  const { jobPool } = poolsInElectron(8)
  const total = 8 * (await heapOf(jobPool))
  jobPool.makeRoom(500)
  expect([jobPool.size, await heapOf(jobPool)]).toEqual([2, expect.closeTo(total / 2, -2)])
  jobPool.makeRoom(5000)
  expect(jobPool.size).toBe(1)
  jobPool.makeRoom()
  expect(jobPool.size).toBe(8)
})
