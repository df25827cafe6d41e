import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { duel } from '../../../test/support/specs'
import { scratchFolder, testWorkbench } from '../../../test/support/workbench'
import { loadSqlite } from './sqlite'

async function makeStore() {
  const { drop, scratch, workbench, storeFile } = await testWorkbench()
  const runs = [
    await drop(scratch.write('duel.yaml', duel())),
    await drop(scratch.write('duel.yaml', duel({ power: 5 }))),
  ]
  await workbench.close()
  const db = new (await loadSqlite())(storeFile)
  const stored = db
    .prepare(
      `SELECT packed, contents, result, findings, settings, runs.created_at AS createdAt, blobs.bytes AS file
       FROM runs JOIN results ON run_serial = serial JOIN recordings ON recordings.id = runs.recording_id
         JOIN plays USING (recording_id) JOIN version_files USING (version_id) JOIN blobs ON hash = blob_hash
       WHERE runs.id = ? AND point = 5`,
    )
    .get(runs[1].id)
  db.close()
  return { runs, stored, bytes: readFileSync(storeFile) }
}

let made

/** A workbench on a store in which one bit of something has been turned, wherever the file has it. */
async function damaged(partOf) {
  const { runs, stored, bytes } = await (made ??= makeStore())
  const [copy, part] = [Buffer.from(bytes), Buffer.from(partOf(stored))]
  expect(copy.includes(part)).toBe(true)
  for (let at; (at = copy.indexOf(part)) >= 0;) copy[at + part.length - 1] ^= 1
  const scratch = scratchFolder()
  scratch.write('store.db', copy)
  return { ...(await testWorkbench({ scratch })), runIds: runs.map(({ id }) => id) }
}

const DAMAGED = { problems: [{ code: 'store-damaged', hint: expect.stringContaining('backup') }] }

test.each([
  ['a play', ({ packed }) => packed],
  ['the list of chunks', ({ contents }) => contents.slice(0, 12)],
  ['a digit of a result', ({ result }) => /"totals":.{60,}?\d/.exec(result)[0]],
  ['the settings', ({ settings }) => /^.*"seeds":\d/.exec(settings)[0]],
  ['the time of a run', ({ createdAt }) => createdAt],
  ["a version's file", ({ file }) => file],
])('damage to %s is told by whatever reads it', async (_name, partOf) => {
  const { call, runIds } = await damaged(partOf)
  await expect(call('bundles.export', { runIds: [runIds[1]], compare: false })).rejects.toMatchObject(DAMAGED)
  await expect(call('compare.runs', { runIds })).rejects.toMatchObject(DAMAGED)
  await expect(call('runs.verify', { runId: runIds[1] })).rejects.toMatchObject(DAMAGED)
})

test('damaged plays are named, and keep nobody from their result or from another run', async () => {
  const { call, runIds } = await damaged(({ packed }) => packed)
  const list = (runId) => call('plays.list', { runId, value: 6, filters: [], offset: 0, limit: 1 })
  await expect(list(runIds[1])).rejects.toThrow(`is damaged, in the plays of run ${runIds[1]}.`)
  expect((await list(runIds[0])).total).toBe(200)
  expect((await call('runs.get', { runId: runIds[1] })).result.seedCount).toBe(200)
})

test('a chunk of plays that is lost is damage too', async () => {
  const { runs, bytes } = await (made ??= makeStore())
  const scratch = scratchFolder()
  new (await loadSqlite())(scratch.write('store.db', bytes))
    .exec('DELETE FROM plays WHERE point = 11')
    .close()
  const { call } = await testWorkbench({ scratch })
  await expect(call('bundles.export', { runIds: [runs[0].id], compare: false })).rejects.toMatchObject(
    DAMAGED,
  )
})

test('opening a file again mends its damaged copy', async () => {
  const { call, drop, scratch, runIds } = await damaged(({ file }) => file)
  await drop(scratch.write('duel.yaml', duel({ power: 5 })))
  expect((await call('runs.verify', { runId: runIds[1] })).matches).toBe(true)
})

test('a run that damage has cut off from its version is not said to be unknown', async () => {
  const { runs, bytes } = await (made ??= makeStore())
  const scratch = scratchFolder()
  new (await loadSqlite())(scratch.write('store.db', bytes))
    .exec('PRAGMA foreign_keys = OFF; UPDATE runs SET version_id = 9 WHERE serial = 1')
    .close()
  const { call } = await testWorkbench({ scratch })
  await expect(call('runs.get', { runId: runs[0].id })).rejects.toMatchObject(DAMAGED)
})
