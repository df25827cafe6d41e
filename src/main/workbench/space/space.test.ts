import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { REPOSITORY } from '../../../../test/support/app'
import { runCommand } from '../../../../test/support/command'
import { duel } from '../../../../test/support/specs'
import { scratchFolder, testWorkbench } from '../../../../test/support/workbench'
import { openWorkbench } from '../workbench'

/** Three versions of a duel, with plays enough to outweigh their results. */
async function threeVersions() {
  const bench = await testWorkbench()
  const runs = []
  for (const power of [6, 5, 4])
    runs.push(await bench.drop(bench.scratch.write('duel.yaml', duel({ power, seeds: 10_000 }))))
  const spaceOfSpec = async () => (await bench.call('space.measure', {})).specs[0]
  return { ...bench, runs, runIds: runs.map(({ id }) => id), spaceOfSpec }
}

async function withFirstFormat() {
  const scratch = scratchFolder()
  copyFileSync(join(REPOSITORY, 'test/fixtures/store-1-bundle-1/store.db'), scratch.path('store.db'))
  return testWorkbench({ scratch })
}

const holds = (scratch, text) =>
  readdirSync(scratch.root).some(
    (name) => name.startsWith('store.db') && readFileSync(scratch.path(name)).includes(text),
  )

test('dropping old plays shrinks the file, and spares the newest run and the pinned one', async () => {
  const { call, runs, runIds, storeFile, spaceOfSpec } = await threeVersions()
  await call('library.pin', { specId: runs[0].spec.id, runId: runIds[0] })
  const [{ bytes: wasInAll }, was] = [await call('space.measure', {}), await spaceOfSpec()]
  expect(was).toMatchObject({
    name: 'Duel',
    versions: 3,
    runs: 3,
    fileBytes: 3 * duel({ seeds: 10_000 }).length,
  })
  expect(was.oldPlayBytes / was.playBytes).toBeCloseTo(1 / 3, 1)

  expect(await call('space.dropPlays', {})).toEqual({ runs: 1, bytes: was.oldPlayBytes, keptRuns: 0 })
  expect(await spaceOfSpec()).toMatchObject({
    runs: 3,
    oldPlayBytes: 0,
    playBytes: was.playBytes - was.oldPlayBytes,
  })
  expect(statSync(storeFile).size + statSync(`${storeFile}-wal`).size).toBeLessThan(
    wasInAll - was.oldPlayBytes / 2,
  )
  expect((await call('runs.get', { runId: runIds[1] })).result).toEqual(runs[1].result)
  expect(await call('runs.verify', { runId: runIds[1] })).toEqual({
    matches: true,
    differences: [],
    arePlaysDropped: true,
  })
})

test('whatever needs dropped plays has them played again, and answers as it did', async () => {
  const { call, runIds, spaceOfSpec } = await threeVersions()
  const { playBytes } = await spaceOfSpec()
  const pair = [runIds[0], runIds[1]]
  const uses = {
    compare: () => Promise.all([pair, pair.toReversed()].map((ids) => call('compare.runs', { runIds: ids }))),
    list: () =>
      Promise.all(
        pair.map((runId) => call('plays.list', { runId, value: 6, filters: [], offset: 9000, limit: 5 })),
      ),
    async export() {
      const files = unzipSync((await call('bundles.export', { runIds: pair, compare: false })).bytes)
      return Object.entries(files).flatMap(([path, bytes]) =>
        path.endsWith('plays.bin') ? Buffer.from(bytes).toString('base64') : [],
      )
    },
  }
  for (const [name, use] of Object.entries(uses)) {
    const before = await use()
    expect((await call('space.dropPlays', {})).runs, name).toBe(2)
    expect(await use(), name).toEqual(before)
    expect((await spaceOfSpec()).playBytes, name).toBe(playBytes)
  }
})

test('a trained player is replayed as it played, after its policy was dropped with the plays', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const guess = (sides) => `players: { guesser: { goal: won } }
script: 'const guess = guesser.choose([0, 1, 2], {}); return { guess, won: guess === min(2, rand(${sides})) }'
scan: { seeds: 20 }`
  const { id, result } = await drop(scratch.write('guess.yaml', guess(9)))
  await drop(scratch.write('guess.yaml', guess(8)))
  const replay = () => call('plays.replay', { runId: id, value: result.values.at(-1), seed: 3 })
  const before = await replay()
  expect((await call('space.dropPlays', {})).runs).toBe(1)
  expect(await replay()).toEqual(before)
  expect((await call('space.measure', {})).specs[0].oldPlayBytes).toBeGreaterThan(0)
})

test("a simulator's plays are never dropped", async () => {
  const { call, scratch } = await testWorkbench()
  const script = `require('readline').createInterface(process.stdin).on('line', () => console.log('{"won":true}'))`
  const spec = { name: 'Own', simulator: { command: [process.execPath, '-e', script] }, scan: { seeds: 5 } }
  const order = {
    path: scratch.write('own.json', JSON.stringify(spec)),
    orders: [{ kind: 'balance', choices: {} }],
    allowCommand: true,
  }
  for (let run = 0; run < 2; run++) await call('runs.file', order)
  expect(await call('space.dropPlays', {})).toEqual({ runs: 0, bytes: 0, keptRuns: 1 })
})

test("the first release's runs are played again too", async () => {
  const { call } = await withFirstFormat()
  const [second, first] = (await call('runs.list', {})).filter(({ kind }) => kind === 'balance').slice(-2)
  const compare = () => call('compare.runs', { runIds: [first.id, second.id] })
  await call('library.pin', { specId: first.spec.id, runId: null })
  const before = await compare()
  expect((await call('space.dropPlays', { specId: first.spec.id })).runs).toBe(1)
  expect(await compare()).toEqual(before)
})

test('erasing leaves none of the text in any file of the store, and gives the space back', async () => {
  const { call, drop, scratch, storeFile } = await testWorkbench()
  const kept = await drop(scratch.write('kept.yaml', duel()))
  const { bytes: atFirst } = await call('space.measure', {})
  let run
  for (let power = 2; power < 6; power++) {
    run = await drop(
      scratch.write(
        'Zanzibar.yaml',
        duel({ name: 'Zanzibar', power, extra: `# ${'Zanzibar '.repeat(15_000)}` }),
      ),
    )
    await call('library.annotate', {
      item: { kind: 'run', id: run.id },
      label: 'Zanzibar',
      note: 'Zanzibar'.repeat(power * 200),
    })
  }
  await call('library.delete', { item: { kind: 'spec', id: run.spec.id } })
  expect((await call('space.measure', {})).deletedBytes).toBeGreaterThan(500_000)
  expect(holds(scratch, 'Zanzibar')).toBe(true)

  await call('space.eraseDeleted', {})
  expect(holds(scratch, 'Zanzibar')).toBe(false)
  expect(statSync(storeFile).size).toBeLessThan(atFirst * 1.1)
  expect([await call('library.deleted', {}), (await call('space.measure', {})).deletedBytes]).toEqual([[], 0])
  expect((await call('runs.verify', { runId: kept.id })).matches).toBe(true)
})

test('erasing is done all the same if its process cannot run', async () => {
  const { call, drop, scratch, storeFile } = await testWorkbench()
  const { spec } = await drop(scratch.write('duel.yaml', duel()))
  await call('library.delete', { item: { kind: 'spec', id: spec.id } })
  const withoutFiles = await openWorkbench({ storeFile, appRoot: scratch.root })
  expect(await withoutFiles.request('space.eraseDeleted', {})).toMatchObject({ ok: true })
  await withoutFiles.close()
  expect(await call('library.deleted', {})).toEqual([])
})

test('an older store can shrink too, and its backup goes with what is erased, or after 30 days', async () => {
  const { call, scratch, storeFile, workbench } = await withFirstFormat()
  const was = await call('space.measure', {})
  expect(was.backupBytes).toBe(statSync(`${storeFile}.format-1.backup`).size)
  const { id } = was.specs.find(({ name }) => name === '决斗')
  await call('library.delete', { item: { kind: 'spec', id } })
  await call('space.eraseDeleted', {})
  expect(holds(scratch, '决斗')).toBe(false)
  expect(statSync(storeFile).size).toBeLessThan(was.bytes)
  await workbench.close()

  const backups = [29, 31].map((days) => {
    const [path, madeAt] = [
      scratch.write(`store.db.format-${days}.backup`, ''),
      Date.now() / 1000 - days * 86_400,
    ]
    utimesSync(path, madeAt, madeAt)
    return path
  })
  await testWorkbench({ scratch })
  expect(backups.map((path) => existsSync(path))).toEqual([true, false])
})

test('the command shows the space, and drops the plays of a spec by its name', async () => {
  const { storeFile } = await threeVersions()
  expect((await runCommand(storeFile, ['space'])).stdout).toMatch(
    /Old plays\n.*\nDuel +3 .* KB\n\n--drop-plays/,
  )
  expect((await runCommand(storeFile, ['space', '--drop-plays', 'Dual'])).stderr).toContain(
    'Did you mean "Duel"?',
  )
  const { json } = await runCommand(storeFile, ['space', '--drop-plays', 'Duel', '--json'])
  expect(json).toMatchObject({ dropped: { runs: 2 }, specs: [{ name: 'Duel', oldPlayBytes: 0 }] })
})
