import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { duel, writeDeck } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'

async function withThreeVersions() {
  const bench = await testWorkbench()
  const runs = []
  for (const power of [6, 5, 4])
    runs.push(await bench.drop(bench.scratch.write('duel.yaml', duel({ power }))))
  return { ...bench, runs, specId: runs[0].spec.id }
}

test('the history has a point for each version, with its figures and what changed', async () => {
  const { call, specId, runs } = await withThreeVersions()
  const { points: history } = await call('library.history', { specId, limit: 100 })
  expect(history.map(({ changes }) => changes.join())).toEqual([
    '',
    'power went from 6 to 5',
    'power went from 5 to 4',
  ])
  const critical = history.map(
    ({ figures }) => figures.find(({ label }) => /critical point/i.test(label)).value,
  )
  expect(critical).toEqual(runs.map(({ result }) => result.criticalPoint))
})

test('a history that is cut short says how many versions it leaves out', async () => {
  const { call, specId } = await withThreeVersions()
  expect(await call('library.history', { specId, limit: 2 })).toMatchObject({
    points: [{ version: { number: 2 } }, { version: { number: 3 } }],
    older: 1,
  })
})

test('a version without runs is neither shown in the history nor counted as left out', async () => {
  const { call, specId, runs } = await withThreeVersions()
  await call('library.delete', { item: { kind: 'run', id: runs[1].id } })
  const history = (limit) => call('library.history', { specId, limit })
  expect(await history(1)).toMatchObject({ points: [{ run: { id: runs[2].id } }], older: 1 })
  expect(await history(2)).toMatchObject({
    points: [{ run: { id: runs[0].id } }, { run: { id: runs[2].id } }],
    older: 0,
  })
})

test('the baseline is the version before, until one is pinned', async () => {
  const { call, specId, runs } = await withThreeVersions()
  const baseline = async ({ id }) => (await call('runs.baseline', { runId: id }))?.id
  expect([await baseline(runs[0]), await baseline(runs[2])]).toEqual([undefined, runs[1].id])
  await call('library.pin', { specId, runId: runs[0].id })
  expect(await baseline(runs[2])).toBe(runs[0].id)
  await call('library.delete', { item: { kind: 'run', id: runs[0].id } })
  expect(await baseline(runs[2])).toBe(runs[1].id)
})

test('search finds labels and notes, and takes its text as text', async () => {
  const { call, runs } = await withThreeVersions()
  await call('library.annotate', { item: { kind: 'run', id: runs[0].id }, label: "100% Ada's" })
  await call('library.annotate', { item: { kind: 'version', id: runs[1].version.id }, note: '太难了' })
  const found = async (text) => (await call('library.search', { text })).map(({ run }) => run.id)
  expect(await found("ADA'S duel")).toEqual([runs[0].id])
  expect(await found('难')).toEqual([runs[1].id])
  expect(await found('_')).toEqual([])
})

test('search minds neither case nor accents, in any script', async () => {
  const { call, runs } = await withThreeVersions()
  await call('library.annotate', {
    item: { kind: 'run', id: runs[0].id },
    note: 'Équilibre БАЛАНС Straße ΟΔΌΣ ガード',
  })
  const found = async (text) => (await call('library.search', { text })).map(({ run }) => run.id)
  for (const text of ['équilibre', 'e\u0301quilibre', 'EQUILIBRE', 'баланс', 'STRASSE', 'οδός', 'ｶﾞｰﾄﾞ'])
    expect(await found(text), text).toEqual([runs[0].id])
  expect(await found('カード')).toEqual([])
})

test('what was deleted is listed, and a run comes back with its version and its spec', async () => {
  const { call, specId, runs } = await withThreeVersions()
  const run = { kind: 'run', id: runs[1].id }
  const [version, spec] = [
    { kind: 'version', id: runs[1].version.id },
    { kind: 'spec', id: specId },
  ]
  for (const item of [run, version, spec]) await call('library.delete', { item })
  const deleted = await call('library.deleted', {})
  expect(deleted.map(({ item, specName, number, detail }) => [item, specName, number, detail])).toEqual(
    expect.arrayContaining([
      [spec, 'Duel', null, ''],
      [version, 'Duel', 2, ''],
      [run, 'Duel', 2, runs[1].sentence],
    ]),
  )
  expect(Date.parse(deleted[0].erasedAt) - Date.parse(deleted[0].deletedAt)).toBe(30 * 86_400_000)
  await call('library.restore', { item: run })
  expect(await call('library.deleted', {})).toEqual([])
  expect(await call('runs.list', {})).toHaveLength(3)
})

test('whatever is deleted can be restored', async () => {
  const { call, specId, runs } = await withThreeVersions()
  const before = await call('runs.list', {})
  const items = [
    [{ kind: 'run', id: runs[1].id }, 2],
    [{ kind: 'version', id: runs[2].version.id }, 2],
    [{ kind: 'spec', id: specId }, 0],
  ]
  for (const [item, left] of items) {
    await call('library.delete', { item })
    expect(await call('runs.list', {})).toHaveLength(left)
    await call('library.restore', { item })
    expect(await call('runs.list', {})).toEqual(before)
  }
})

test('a version that is moved to a spec of its own takes its file along', async () => {
  const { call, drop, scratch, specId, runs } = await withThreeVersions()
  const moved = await call('versions.move', { versionId: runs[2].version.id, specId: null })
  expect(moved.number).toBe(1)
  expect(await call('library.versions', { specId, limit: 1 })).toMatchObject({
    versions: [{ number: 2, runCount: 1 }],
    more: true,
  })
  expect((await drop(scratch.write('duel.yaml', duel({ power: 3 })))).spec.id).toBe(moved.specId)
})

test("a version's files are saved out as they were", async () => {
  const { call, drop, scratch } = await testWorkbench()
  const { version } = await drop(writeDeck(scratch))
  const cards = readFileSync(scratch.path('deck/cards.csv'))
  scratch.write('deck/cards.csv', 'changed since')
  expect(
    Buffer.from(unzipSync((await call('versions.save', { versionId: version.id })).bytes)['cards.csv']),
  ).toEqual(cards)
  expect(await call('versions.files', { versionId: version.id })).toMatchObject([
    { path: 'input.yaml' },
    { text: cards.toString() },
  ])
})

test('plays are listed by outcome, and each replays to what was stored', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const { id: runId, result } = await drop(scratch.write('duel.yaml', duel({ seeds: 9000 })))
  const filters = [{ output: 'won', is: '=', value: true }]
  const wins = Number(result.totals.won[result.values.indexOf(7)])
  const { total, plays } = await call('plays.list', { runId, value: 7, filters, offset: wins - 3, limit: 10 })
  expect([total, plays.length]).toEqual([wins, 3])
  for (const { seed, outputs } of plays) {
    expect(Object.values((await call('plays.replay', { runId, value: 7, seed })).outputs)).toEqual(outputs)
  }
  expect(await call('plays.bands', { runId, value: 7 })).toMatchObject({
    series: [{ name: 'hit', plays: [1000], p50: [7] }],
  })
})
