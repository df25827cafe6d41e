import { readFileSync, renameSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MOST_WATCHED_FILES } from '#shared/model/library'
import { duel } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'
import { refusals } from '../../specs/testing/files'

const BROKEN = duel().replace('roll(2, power)', 'roll(2,')
const PATIENCE = { timeout: 60_000 }

async function openWindow(scratch?) {
  const bench = await testWorkbench({ scratch, watch: true })
  const files = async () => (await bench.call('library.specs', {})).flatMap((spec) => spec.files)
  const told = ({ name, state, isWatched }) =>
    `${name} ${isWatched ? (state.version ? `v${state.version.number}` : state.is) : 'unwatched'}`
  const expectFiles = (...expected) =>
    expect.poll(async () => (await files()).map(told), PATIENCE).toEqual(expected)
  async function restart(meanwhile = () => undefined) {
    await bench.workbench.close()
    meanwhile()
    return openWindow(bench.scratch)
  }
  const write = (power) => bench.scratch.write('duel.yaml', duel({ power }))
  return { ...bench, files, expectFiles, restart, write }
}

test('a file that gets an earlier text back holds that version', async () => {
  const { drop, write, expectFiles, call } = await openWindow()
  for (const power of [6, 5, 4]) await drop(write(power))
  await expectFiles('duel.yaml v3')
  write(6)
  await expectFiles('duel.yaml v1')
  expect(await call('runs.list', {})).toHaveLength(3)
})

test('what happened while Playgauge was closed is found at the start', async () => {
  let window = await openWindow()
  const { write, scratch } = window
  await window.drop(write(6))
  for (const [meanwhile, expected] of [
    [() => write(5), 'v2'],
    [() => write(6), 'v1'],
    [() => scratch.write('duel.yaml', BROKEN), 'broken'],
    [() => rmSync(scratch.path('duel.yaml')), 'missing'],
    [() => write(5), 'v2'],
  ]) {
    window = await window.restart(meanwhile)
    await window.expectFiles(`duel.yaml ${expected}`)
  }
})

test("a broken file's problems are kept in the store until it is mended", async () => {
  const { drop, write, scratch, expectFiles, files } = await openWindow()
  await drop(write(6))
  scratch.write('duel.yaml', BROKEN)
  await expectFiles('duel.yaml broken')
  const other = await testWorkbench({ scratch })
  expect((await other.call('library.specs', {}))[0].files).toMatchObject([
    { isWatched: false, state: { problems: [{ file: 'duel.yaml', line: 8 }] } },
  ])
  write(6)
  await expectFiles('duel.yaml v1')
  expect((await files())[0].state.problems).toBeUndefined()
})

test('a mended file whose run is cancelled is no longer broken, but changed and not yet run', async () => {
  const { drop, write, scratch, call, workbench, nextEvent, expectFiles } = await openWindow()
  await drop(write(6))
  scratch.write('duel.yaml', BROKEN)
  await expectFiles('duel.yaml broken')
  workbench.onEvent(({ jobs: [job] = [] }) => {
    if (job?.progress && job.progress.phase !== 'Reading') void call('jobs.cancel', { jobId: job.id })
  })
  const saved = nextEvent(({ opening }) => opening?.outcome.problems?.[0].code === 'cancelled')
  scratch.write('duel.yaml', duel({ seeds: 1_000_000 }))
  await saved
  await expectFiles('duel.yaml changed')
})

test('two files with one name are both watched, and a copy without a path displaces neither', async () => {
  const { drop, scratch, call, expectFiles } = await openWindow()
  await drop(scratch.write('a.yaml', duel({ power: 6 })))
  await drop(scratch.write('b.yaml', duel({ power: 5 })))
  const files = [{ path: 'a.yaml', bytes: Buffer.from(duel({ power: 9 })) }]
  await call('specs.open', { source: { from: 'bytes', files } })
  await expectFiles('b.yaml v2', 'a.yaml v1')
  scratch.write('a.yaml', duel({ power: 4 }))
  await expectFiles('a.yaml v4', 'b.yaml v2')
  scratch.write('b.yaml', duel({ power: 3 }))
  await expectFiles('b.yaml v5', 'a.yaml v4')

  await call('library.forgetFile', { path: scratch.path('a.yaml') })
  await expectFiles('b.yaml v5')
})

test('a file that is moved is missing, until it is opened in its new place', async () => {
  const { drop, write, scratch, expectFiles } = await openWindow()
  const { spec } = await drop(write(6))
  renameSync(scratch.path('duel.yaml'), scratch.path('fight.yaml'))
  await expectFiles('duel.yaml missing')
  expect((await drop(scratch.path('fight.yaml'))).spec.id).toBe(spec.id)
  await expectFiles('fight.yaml v2')
})

test('deleting the version on disk is told, and is not undone by a restart', async () => {
  const first = await openWindow()
  await first.drop(first.write(6))
  const item = { kind: 'version', id: (await first.drop(first.write(5))).version.id }
  await first.call('library.delete', { item })
  await first.expectFiles('duel.yaml deleted')
  await first.drop(first.scratch.write('other.yaml', duel({ name: 'Other' })))
  await first.drop(first.scratch.write('other.yaml', duel({ name: 'Other', power: 2 })))

  // Once the other file has caught up, the start is over.
  const second = await first.restart(() => void first.scratch.write('other.yaml', duel({ name: 'Other' })))
  await second.expectFiles('other.yaml v1', 'duel.yaml deleted')
  await second.call('library.restore', { item })
  await second.expectFiles('other.yaml v1', 'duel.yaml v2')
})

test('a file that the command ran is watched by a window that was open already', async () => {
  const { scratch, write, expectFiles } = await openWindow()
  const command = await testWorkbench({ scratch })
  await command.call('runs.file', { path: write(6), orders: [{ kind: 'balance', choices: {} }] })
  await expectFiles('duel.yaml v1')
  write(5)
  await expectFiles('duel.yaml v2')
})

test('a folder of Twee files is checked at the start, and watched after it has been made anew', async () => {
  const first = await openWindow()
  const { scratch } = first
  const writeTale = (hall) => [
    scratch.write('tale/a.twee', ':: Start\n[[Hall]]'),
    scratch.write('tale/b.twee', hall),
  ]
  writeTale(':: Hall')
  await first.drop(scratch.path('tale'))
  const { expectFiles } = await first.restart(() => void scratch.write('tale/c.twee', ':: Attic'))
  await expectFiles('tale v2')
  rmSync(scratch.path('tale'), { recursive: true })
  await expectFiles('tale missing')
  writeTale(':: Hall')
  await expectFiles('tale v1')
  scratch.write('tale/b.twee', ':: Hall\nDust.')
  await expectFiles('tale v3')
})

test('a file past the limit says that it is not watched', async () => {
  const { scratch, drop, files } = await openWindow()
  for (let index = 0; index <= MOST_WATCHED_FILES; index++)
    await drop(scratch.write(`${index}.yaml`, duel({ name: `Duel ${index}`, seeds: 1 })))
  expect((await files()).filter(({ isWatched }) => !isWatched)).toMatchObject([{ name: '0.yaml' }])
})

describe('Save to file', () => {
  const SPEC = duel({ extra: 'tables: { foes: foes.csv }' }).replace('> threat', '> threat + foes[0].hp')

  /** v1, then v2 with another table and other seeds, which is on disk. */
  async function withTwoVersions() {
    const window = await openWindow()
    const { scratch, drop, call } = window
    scratch.write('foes.csv', 'hp\n1')
    const old = await drop(scratch.write('duel.yaml', SPEC))
    scratch.write('foes.csv', 'hp\n3')
    await drop(scratch.write('duel.yaml', SPEC.replace('seeds: 200', 'seeds: 90')))
    const [versionId, values] = [old.version.id, { power: 9 }]
    const changes = await call('editor.applyValues', { versionId, values })
    const save = (ifChanged, more?) => call('editor.save', { versionId, changes, ifChanged, ...more })
    return { ...window, old, values, changes, save, read: (name) => readFileSync(scratch.path(name), 'utf8') }
  }

  test('from an older version asks, and then makes one version with the result of the preview', async () => {
    const { call, old, values, save, read, expectFiles, write } = await withTwoVersions()
    expect(await refusals(save('stop'))).toEqual([expect.stringMatching(/changed-outside$/)])
    const preview = await call('editor.preview', { runId: old.id, values, size: { seeds: 200, stride: 1 } })
    const { outcome } = await save('replace', { scan: old.settings })
    expect((await call('runs.get', { runId: outcome.value.runId })).result).toEqual(preview.result)
    expect([read('duel.yaml'), read('foes.csv')]).toEqual([SPEC.replace('power: 6', 'power: 9'), 'hp\n1'])
    await expectFiles('duel.yaml v3')
    write(2)
    await expectFiles('duel.yaml v4')
    expect(await call('runs.list', {})).toHaveLength(4)
  })

  test('a merge makes one version, which is all that is on disk', async () => {
    const { call, save, read, expectFiles } = await withTwoVersions()
    const { outcome } = await save('merge')
    expect(await call('runs.get', { runId: outcome.value.runId })).toMatchObject({
      version: { number: 3 },
      result: { seedCount: 90 },
    })
    expect([read('duel.yaml'), read('foes.csv')]).toEqual([expect.stringContaining('power: 9'), 'hp\n3'])
    await expectFiles('duel.yaml v3')
  })

  test('text that no version holds is not replaced, and is overwritten only on request', async () => {
    const { scratch, save, read, expectFiles } = await withTwoVersions()
    scratch.write('duel.yaml', BROKEN)
    await expectFiles('duel.yaml broken')
    expect(await refusals(save('replace'))).toEqual([expect.stringMatching(/changed-outside$/)])
    expect(read('duel.yaml')).toBe(BROKEN)
    await save('overwrite')
    await expectFiles('duel.yaml v3')
  })

  test('a version that was kept, and kept again, is written after a restart and a renaming', async () => {
    const first = await openWindow()
    let versionId = (await first.drop(first.write(6))).version.id
    for (const power of [5, 4]) {
      const texts = [{ path: 'duel.yaml', text: duel({ power }) }]
      versionId = (await first.call('editor.keep', { versionId, texts })).version.id
    }
    await first.expectFiles('duel.yaml v1')
    const { call, drop, scratch, expectFiles } = await first.restart()
    await call('editor.save', { versionId, changes: [], ifChanged: 'stop' })
    await expectFiles('duel.yaml v3')

    renameSync(first.write(6), scratch.path('fight.yaml'))
    await drop(scratch.path('fight.yaml'))
    await call('editor.save', { versionId, changes: [], ifChanged: 'replace' })
    expect(readFileSync(scratch.path('fight.yaml'), 'utf8')).toBe(duel({ power: 4 }))
  })
})
