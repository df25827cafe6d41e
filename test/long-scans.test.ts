import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scanOf } from '../src/main/engine/game/testing/games'
import { loadSqlite } from '../src/main/store/sqlite'
import { REPOSITORY } from './support/app'
import { runCommand } from './support/command'
import { longScan } from './support/specs'
import { scratchFolder, testWorkbench } from './support/workbench'

function copyOfFixture() {
  const scratch = scratchFolder()
  copyFileSync(join(REPOSITORY, 'test/fixtures/result-lists.db'), scratch.path('store.db'))
  return scratch
}

test('a result that is kept in pieces is printed as one that was worked out in memory', async () => {
  const scratch = scratchFolder()
  const store = scratch.path('store.db')
  const { json } = await runCommand(store, ['run', scratch.write('long.yaml', longScan()), '--json'])
  expect(JSON.stringify(json.result) === JSON.stringify(await scanOf(longScan()))).toBe(true)
  const db = new (await loadSqlite())(store)
  expect(db.prepare('SELECT length(result) FROM results').pluck().get()).toBeLessThan(100_000)
  db.close()
})

test('one that was stored in format 9 is verified on a worker', async () => {
  const { call } = await testWorkbench({ scratch: copyOfFixture() })
  const [{ id: runId }] = await call('runs.list', {})
  expect((await call('runs.get', { runId })).result.distributions.d7).toHaveLength(400)
  expect(await call('runs.verify', { runId })).toEqual({ matches: true, differences: [] })
})

test.each([
  ['changed', "UPDATE result_lists SET packed = unhex(hex(packed) || '00') WHERE position = 9"],
  ['lost', 'DELETE FROM result_lists WHERE position = 9'],
])('a list that is %s is damage', async (_, sql) => {
  const scratch = copyOfFixture()
  new (await loadSqlite())(scratch.path('store.db')).exec(sql).close()
  const { call } = await testWorkbench({ scratch })
  const [{ id: runId }] = await call('runs.list', {})
  await expect(call('runs.get', { runId })).rejects.toMatchObject({ problems: [{ code: 'store-damaged' }] })
})
