import { once } from 'node:events'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { loadSqlite } from '../src/main/store/sqlite'
import { REPOSITORY } from './support/app'
import { signalledAt, startCommand } from './support/command'
import { duel, longScan } from './support/specs'
import { scratchFolder, testWorkbench } from './support/workbench'

async function connect(file) {
  const db = new (await loadSqlite())(file)
  onTestFinished(() => db.close())
  return db
}

const idsIn = async (file) => (await connect(file)).prepare('SELECT id FROM runs').pluck().all()

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  test('ends a run that sums up millions of values, which stores nothing and leaves no file', async () => {
    const scratch = scratchFolder()
    const spec = scratch.write('gold.yaml', "rules: 'return { gold: rand(1000000000) }'")
    const store = scratch.path('store.db')
    const running = startCommand(store, ['run', spec, '--seeds', '500000000', '--workers', '1', '--json'])
    const { status, json } = await signalledAt(scratch.root, /tmp$/, 'SIGINT', running)
    expect([status, json.error.code]).toEqual([130, 'cancelled'])
    expect(readdirSync(scratch.root)).toEqual(['gold.yaml', 'store.db'])
    expect(await idsIn(store)).toEqual([])
  })

  test('ends a command that is stuck on its reader, and names the run that it had stored', async () => {
    const scratch = scratchFolder()
    const store = scratch.path('store.db')
    const { child, ended } = startCommand(store, ['run', scratch.write('long.yaml', longScan()), '--json'])
    await once(child.stdout, 'data')
    child.stdout.pause()
    child.kill('SIGINT')
    await once(child, 'exit')
    const { status, stderr } = await ended
    expect(status).toBe(130)
    expect(stderr).toContain(`stored as ${(await idsIn(store)).join()}.`)
  })

  test('ends the upgrade of a large store, which stays as it was', async () => {
    const scratch = scratchFolder()
    const store = scratch.path('store.db')
    copyFileSync(join(REPOSITORY, 'test/fixtures/store-8-bundle-3/store.db'), store)
    const db = await connect(store)
    // The lock keeps the upgrade inside SQLite for as long as the test likes.
    db.exec("INSERT INTO blobs VALUES ('ballast', zeroblob(9000000)); BEGIN IMMEDIATE")
    const { status } = await signalledAt(scratch.root, /backup$/, 'SIGINT', startCommand(store, ['runs']))
    expect([status, db.pragma('user_version', { simple: true })]).toEqual([130, 8])
    db.close()
    expect(readdirSync(scratch.root)).toEqual(['store.db'])
  })
})

test('a run is named before its commit, so that a command stopped at any later moment can tell of it', async () => {
  const named = []
  const onCommitting = (id) => named.push({ id, visible: listIds.all() })
  const { drop, scratch, storeFile } = await testWorkbench({ onCommitting })
  const listIds = (await connect(storeFile)).prepare('SELECT id FROM runs').pluck()
  const { id } = await drop(scratch.write('duel.yaml', duel()))
  expect(named).toEqual([{ id, visible: [] }])
  expect(listIds.all()).toEqual([id])
})

describe('a job that waits for a locked store can be cancelled', () => {
  test.each(['Playing', 'Erasing'])('after %s', async (phase) => {
    const { call, drop, scratch, storeFile, nextEvent } = await testWorkbench()
    const { id } = await drop(scratch.write('duel.yaml', duel()))
    await call('library.delete', { item: { kind: 'run', id } })
    ;(await connect(storeFile)).exec('BEGIN IMMEDIATE')
    const begun = nextEvent(({ jobs }) => jobs?.[0]?.progress?.phase === phase)
    const job = phase === 'Erasing' ? call('space.eraseDeleted', {}) : drop(scratch.path('duel.yaml'))
    const [{ id: jobId }] = (await begun).jobs
    // Later, so that it finds the job at the lock.
    setTimeout(() => call('jobs.cancel', { jobId }), 300)
    await expect(job).rejects.toMatchObject({ problems: [{ code: 'cancelled' }] })
    expect(await idsIn(storeFile)).toEqual([id])
  })
})
