import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { duel } from '../../../test/support/specs'
import { scratchFolder, testWorkbench } from '../../../test/support/workbench'
import { listDiskFiles } from './disk-files'
import { deleteItem, listDeleted } from './deletion'
import { eraseDeleted, eraseExpired } from './erasing'
import { migrate, MIGRATIONS } from './migrate'
import { openStore } from './open-store'
import { Recording, sweepAbandonedRecordings } from './recordings'
import { loadSqlite } from './sqlite'
import { getVersion, openVersion } from './versions'

async function opened(file = scratchFolder().path('store.db')) {
  const db = await openStore(file)
  onTestFinished(() => db.close())
  return db
}

const rows = (db, table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()

test('a store is logged ahead and fully synchronous', async () => {
  const db = await opened()
  expect(
    ['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys'].map((name) =>
      db.pragma(name, { simple: true }),
    ),
  ).toEqual(['wal', 2, 1, 1])
})

test('a migration comes after a backup, and one that fails changes nothing', async () => {
  const db = await opened()
  db.exec("INSERT INTO specs (kind) VALUES ('story')")
  expect(() => migrate(db, [...MIGRATIONS, 'DELETE FROM specs; nonsense'])).toThrow('syntax error')
  expect([rows(db, 'specs'), db.pragma('user_version', { simple: true })]).toEqual([1, MIGRATIONS.length])

  migrate(db, [...MIGRATIONS, 'DELETE FROM specs'])
  expect([rows(db, 'specs'), db.pragma('user_version', { simple: true })]).toEqual([0, MIGRATIONS.length + 1])
  expect(rows(await opened(`${db.name}.format-${MIGRATIONS.length}.backup`), 'specs')).toBe(1)
})

test('a store of format 2 gains the file that each spec last came from, and a live spec wins a path', async () => {
  const file = scratchFolder().path('store.db')
  const old = new (await loadSqlite())(file)
  migrate(old, MIGRATIONS.slice(0, 2))
  old.exec(`
    INSERT INTO specs (kind, deleted_at) VALUES ('balance', NULL), ('balance', '9999'), ('balance', NULL);
    INSERT INTO versions (spec_id, number, hash, name, entry, path, opened, created_at) VALUES
      (1, 1, 'moved', 'A', 'a.yaml', '/old/a.yaml', 1, ''), (1, 2, 'saved', 'A', 'a.yaml', '/a.yaml', 2, ''),
      (1, 3, 'dropped', 'A', 'a.yaml', NULL, 3, ''), (2, 1, 'deleted', 'B', 'a.yaml', '/a.yaml', 4, ''),
      (3, 1, 'example', 'C', 'c.yaml', NULL, 5, '');
    INSERT INTO blobs VALUES ('blob', x'');
    INSERT INTO version_files VALUES (2, 'a.yaml', 'blob'), (2, 'cards.csv', 'blob')`)
  old.close()
  const db = await opened(file)
  expect(listDiskFiles(db)).toMatchObject([
    { path: '/a.yaml', specId: 1, parts: ['a.yaml', 'cards.csv'], state: { version: { number: 2 } } },
  ])
  expect(rows(db, 'versions')).toBe(5)
})

test('a newer, foreign or damaged store is refused and left as it is', async () => {
  const scratch = scratchFolder()
  const newer = await openStore(scratch.path('newer.db'))
  newer.pragma('user_version = 99')
  newer.close()
  new (await loadSqlite())(scratch.path('foreign.db')).exec('CREATE TABLE recipes (name)').close()
  scratch.write('damaged.db', readFileSync(scratch.path('newer.db')).fill(0xff, 100, 4096))
  scratch.write('text.db', 'These are my notes, and no database at all.')

  const refusals = {
    newer: 'store-too-new',
    foreign: 'not-a-store',
    damaged: 'store-damaged',
    text: 'store-damaged',
  }
  for (const [name, code] of Object.entries(refusals)) {
    const file = scratch.path(`${name}.db`)
    const before = readFileSync(file)
    await expect(openStore(file)).rejects.toMatchObject({ problems: [{ code, hint: expect.any(String) }] })
    expect(readFileSync(file).equals(before), name).toBe(true)
  }
})

test('pending plays are swept away only when their process is gone', async () => {
  const db = await opened()
  for (const point of [0, 1]) {
    const recording = new Recording(db)
    recording.add({ point, firstSeed: 0, packed: new Uint8Array(4) })
    recording.flush()
  }
  const NO_SUCH_PROCESS = 2 ** 30
  db.prepare('UPDATE recordings SET owner_pid = ? WHERE id = 1').run(NO_SUCH_PROCESS)
  await sweepAbandonedRecordings(db)
  expect(db.prepare('SELECT point FROM plays').pluck().all()).toEqual([1])
})

test('a discarded recording goes a slice at a time, and no other with it', async () => {
  const db = await opened()
  const [discarded] = [250, 1].map((chunks) => {
    const recording = new Recording(db)
    for (let point = 0; point < chunks; point++)
      recording.add({ point, firstSeed: 0, packed: new Uint8Array(4) })
    recording.flush()
    return recording
  })
  discarded.discard()
  expect(rows(db, 'plays')).toBe(151)
  await expect.poll(() => [rows(db, 'recordings'), rows(db, 'plays')], { timeout: 60_000 }).toEqual([1, 1])
})

test('what was deleted is erased, with its plays and files, only after 30 days', async () => {
  const { call, drop, scratch, storeFile } = await testWorkbench()
  const { spec } = await drop(scratch.write('duel.yaml', duel()))
  await call('library.delete', { item: { kind: 'spec', id: spec.id } })
  const db = await opened(storeFile)
  const leftAfter = async (days) => {
    await eraseExpired(db, Date.now() + days * 86_400_000)
    return ['runs', 'results', 'plays', 'blobs'].map((table) => rows(db, table))
  }
  expect(await leftAfter(29)).toEqual([1, 1, 12, 1])
  expect(await leftAfter(31)).toEqual([0, 0, 0, 0])
})

test('a spec whose rows shared their pages with others leaves no trace once it is erased', async () => {
  const db = await opened()
  const names = ['Aardvark', 'Zanzibar', 'Quetzal']
  db.transaction(() => {
    for (let save = 0; save < 900; save++) {
      const name = names[save % 3]
      const files = [{ path: name, bytes: Buffer.from(`${name}${save}`.repeat(1 + (save % 300))) }]
      const snapshot = { entry: name, encoding: null, files }
      openVersion(db, { kind: 'story', name, path: `/${name}`, hash: `${save}`, isOnDisk: true, snapshot })
    }
  })()
  deleteItem(db, { kind: 'spec', id: getVersion(db, 1).specId })
  await eraseDeleted(db, new Date())
  const bytes = Buffer.concat([readFileSync(db.name), readFileSync(`${db.name}-wal`)])
  expect(names.map((name) => bytes.includes(name))).toEqual([false, true, true])
})

test('erasing that is interrupted before the file is written afresh is finished by the next start', async () => {
  const db = await opened()
  db.exec("INSERT INTO specs (kind, deleted_at) VALUES ('story', '2001')")
  const exec = db.exec.bind(db)
  db.exec = (sql) => exec(sql === 'VACUUM' ? 'interrupted' : sql)
  await expect(eraseDeleted(db, new Date())).rejects.toThrow('interrupted')
  expect(listDeleted(db)).toEqual([])
  // Each VACUUM raises it.
  const rebuilds = () => db.pragma('schema_version', { simple: true })
  const before = rebuilds()
  for (let start = 0; start < 2; start++) await opened(db.name)
  expect([rebuilds() - before, rows(db, 'specs')]).toEqual([1, 0])
})
