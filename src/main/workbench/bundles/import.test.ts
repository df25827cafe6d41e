import { expect, test } from 'vitest'
import { duel } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'

/** Six versions, in each of which `power` is its number. */
async function colleague() {
  const { call, drop, scratch } = await testWorkbench()
  const runs = []
  for (const power of [1, 2, 3, 4, 5, 6]) runs.push(await drop(scratch.write('duel.yaml', duel({ power }))))
  await call('library.annotate', { item: { kind: 'spec', id: runs[0].spec.id }, label: 'Final duel' })
  const bundleOf = async (numbers, compare = false) => {
    const runIds = numbers.map((number) => runs[number - 1].id)
    return { name: 'a.zip', bytes: (await call('bundles.export', { runIds, compare })).bytes }
  }
  return { runs, pair: await bundleOf([6, 2], true), all: await bundleOf([1, 2, 3, 4, 5, 6]) }
}

let made
const theirs = () => (made ??= colleague())

async function mine(...powers) {
  const bench = await testWorkbench()
  const { call, drop, scratch } = bench
  for (const power of powers) await drop(scratch.write('duel.yaml', duel({ power })))
  /** Each version's number, and the power in its file. */
  async function listed() {
    const [{ id: specId }] = await call('library.specs', {})
    const told = []
    for (const { version } of (await call('library.history', { specId, limit: 100 })).points) {
      const [{ text }] = await call('versions.files', { versionId: version.id })
      told.push(`v${version.number}=${/power: (\d+)/.exec(text)[1]}`)
    }
    return told.join(' ')
  }
  return { ...bench, listed }
}

test("versions keep their numbers, their spec's name and their comparison, and later ones fill the gaps", async () => {
  const { runs, pair, all } = await theirs()
  const { call, listed } = await mine()
  expect((await call('bundles.import', pair)).comparedRunIds).toEqual([runs[5].id, runs[1].id])
  expect(await listed()).toBe('v2=2 v6=6')
  expect(await call('library.specs', {})).toMatchObject([{ name: 'Final duel', files: [] }])

  expect(await call('bundles.import', all)).toMatchObject({
    addedVersions: 4,
    renumberedVersions: 0,
    comparedRunIds: [],
  })
  expect(await listed()).toBe('v1=1 v2=2 v3=3 v4=4 v5=5 v6=6')
  expect((await call('runs.baseline', { runId: runs[5].id })).id).toBe(runs[4].id)
})

test('where numbers are taken, the order holds, and the file keeps its version', async () => {
  const { pair, all } = await theirs()
  const { call, listed } = await mine(11, 12, 13)
  await call('bundles.import', pair)
  expect(await listed()).toBe('v1=11 v2=12 v3=13 v4=2 v6=6')
  await call('bundles.import', all)
  expect(await listed()).toBe('v1=11 v2=12 v3=13 v4=1 v5=2 v6=3 v7=4 v8=5 v9=6')
  expect(await call('library.specs', {})).toMatchObject([
    { name: 'Duel', files: [{ state: { version: { number: 3 } } }] },
  ])
})

test('the history of a file that was passed on goes before what was made of it', async () => {
  const { call, listed } = await mine(6, 20)
  expect(await call('bundles.import', (await theirs()).all)).toMatchObject({ renumberedVersions: 2 })
  expect(await listed()).toBe('v1=1 v2=2 v3=3 v4=4 v5=5 v6=6 v7=20')
})

test('a deleted version that is imported again has its number back', async () => {
  const { runs, all } = await theirs()
  const { call, listed } = await mine()
  await call('bundles.import', all)
  const { version } = await call('runs.get', { runId: runs[2].id })
  await call('library.delete', { item: { kind: 'version', id: version.id } })
  expect(await call('bundles.import', all)).toMatchObject({ addedRuns: 1, addedVersions: 1 })
  expect(await listed()).toBe('v1=1 v2=2 v3=3 v4=4 v5=5 v6=6')
})
