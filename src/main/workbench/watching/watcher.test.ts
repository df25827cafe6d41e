import { readFileSync, renameSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { duel, writeDeck } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'

async function watching() {
  const bench = await testWorkbench({ watch: true })
  async function afterSave(save) {
    const noticed = bench.nextEvent(({ type }) => type === 'file-saved')
    save()
    return (await noticed).opening.outcome
  }
  return { ...bench, afterSave }
}

test('saving a table that the spec refers to makes a version and a run', async () => {
  const { afterSave, call, drop, scratch } = await watching()
  const first = await drop(writeDeck(scratch))
  const cards = readFileSync(scratch.path('deck/cards.csv'), 'utf8').replace('strike,4,1,6', 'strike,4,1,5')
  const { value } = await afterSave(() => scratch.write('deck/cards.csv', cards))
  expect(value.baselineRunId).toBe(first.id)
  expect(await call('runs.get', { runId: value.runId })).toMatchObject({
    version: { number: 2 },
    settings: first.settings,
  })
})

test('a save and a drop are set beside the pinned baseline, until it is unpinned', async () => {
  const { afterSave, call, drop, scratch } = await watching()
  const first = await drop(scratch.write('duel.yaml', duel()))
  const save = async (power) => (await afterSave(() => scratch.write('duel.yaml', duel({ power })))).value
  await save(3)
  await call('library.pin', { specId: first.spec.id, runId: first.id })
  expect((await save(4)).baselineRunId).toBe(first.id)
  const dropped = await drop(scratch.write('copy/duel.yaml', duel({ power: 5 })))
  expect(dropped.baselineRunId).toBe(first.id)
  await call('library.pin', { specId: first.spec.id, runId: null })
  expect((await drop(scratch.write('other/duel.yaml', duel({ power: 9 })))).baselineRunId).toBe(dropped.id)
})

test('saves by rename keep working, and a half-typed file keeps the last good run', async () => {
  const { afterSave, call, drop, scratch } = await watching()
  await drop(scratch.write('duel.yaml', duel()))
  const saveByRename = (text) =>
    afterSave(() => renameSync(scratch.write('.duel.tmp', text), scratch.path('duel.yaml')))

  const second = await saveByRename(duel({ power: 5 }))
  expect(await saveByRename(duel().replace('roll(2, power)', 'roll(2,'))).toMatchObject({
    problems: [{ file: 'duel.yaml' }],
  })
  expect(await call('runs.list', {})).toHaveLength(2)
  expect(await saveByRename(duel({ power: 4 }))).toMatchObject({
    value: { baselineRunId: second.value.runId },
  })
})

test('a table that is newly named, mended, deleted or back with its folder is noticed', async () => {
  const { afterSave, drop, scratch } = await watching()
  const spec = duel({ extra: 'tables: { foes: data/foes.csv }' })
  const saveTable = (hp) => scratch.write('game/data/foes.csv', `id,hp\nrat,${hp}`)
  const codeAfter = async (save) => (await afterSave(save)).problems?.[0].code ?? 'ok'
  await drop(scratch.write('game/duel.yaml', duel()))

  expect(await codeAfter(() => scratch.write('game/duel.yaml', spec))).toBe('missing-file')
  expect(await codeAfter(() => saveTable('"1'))).toMatch(/csv|quote|syntax/)
  expect(await codeAfter(() => saveTable(1))).toBe('ok')
  expect(await codeAfter(() => rmSync(scratch.path('game/data/foes.csv')))).toBe('missing-file')
  expect(await codeAfter(() => saveTable(2))).toBe('ok')
  expect(await codeAfter(() => rmSync(scratch.path('game'), { recursive: true }))).toBe('missing-file')
  expect(await codeAfter(() => [saveTable(3), scratch.write('game/duel.yaml', spec)])).toBe('ok')
})

test('a new file that matches the patterns of a Yarn project makes a version', async () => {
  const { afterSave, call, drop, scratch } = await watching()
  scratch.write('tale/tale.yarnproject', '{ "excludeFiles": ["old/"] }')
  const first = await drop(scratch.write('tale/a.yarn', 'title: Start\n---\n<<jump Hall>>\n==='))
  expect(first.findings).toMatchObject([{ code: 'broken-link' }])
  // The watch begins a moment after the run.
  await afterSave(() => scratch.write('tale/a.yarn', 'title: Start\n---\n<<jump Attic>>\n==='))
  scratch.write('tale/old/b.yarn', 'Not Yarn at all.')
  const { value } = await afterSave(() => scratch.write('tale/new/b.yarn', 'title: Attic\n---\nDust.\n==='))
  expect(await call('runs.get', { runId: value.runId })).toMatchObject({
    version: { number: 3 },
    findings: [],
  })
})

test('a file that is added to a folder of Twee files makes a version', async () => {
  const { afterSave, call, drop, scratch } = await watching()
  scratch.write('tale/a.twee', ':: Start\n[[Hall]]')
  scratch.write('tale/b.twee', ':: Hall')
  await drop(scratch.path('tale'))
  await afterSave(() => scratch.write('tale/b.twee', ':: Hall\n[[Attic]]'))
  const { value } = await afterSave(() => scratch.write('tale/c.twee', ':: Attic'))
  expect(await call('runs.get', { runId: value.runId })).toMatchObject({
    version: { number: 3 },
    findings: [],
  })
})
