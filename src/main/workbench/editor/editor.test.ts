import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { duel } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'
import { refusals } from '../../specs/testing/files'

const WHOLE = { seeds: 1_000_000, stride: 1 }
const textsOf = (changes) => changes.map(({ path, text }) => ({ path, text }))

const RAID = `params: { bonus: 1, armour: 0, wall: 9 }
tables: { dice: [{ sides: 6 }, { sides: 6 }], gear: [{ id: axe, edge: 1 }] }
rules: |
  return { won: sum(dice.map((die) => roll(1, die.sides))) + bonus + gear[0].edge > wall + armour }
readings: { win: rate(won), margin: rate(won) - bonus }
scan: { param: wall, from: 1, to: 20, seeds: 300, fixed: { armour: 2 } }
checks: [win is 0 to 100 at wall 12]
`

test('a whole preview is what its values give as a version, yet stores and compiles nothing', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const path = scratch.write('raid.yaml', RAID)
  const run = await drop(path)
  const values = { bonus: 3, armour: 1, 'dice.#2.sides': 12, 'gear.axe.edge': 2 }

  const rough = await call('editor.preview', {
    runId: run.id,
    values: { bonus: 2 },
    size: { seeds: 8, stride: 5 },
  })
  expect(rough).toMatchObject({
    isWhole: false,
    checks: [],
    result: { seedCount: 8, values: [1, 6, 11, 16] },
  })
  const whole = await call('editor.preview', { runId: run.id, values, size: WHOLE })
  expect(whole).toMatchObject({ isWhole: true, compiles: 1, checks: [{ status: 'fail' }] })
  expect(await call('runs.list', {})).toHaveLength(1)

  const versionId = run.version.id
  const texts = textsOf(await call('editor.applyValues', { versionId, values }))
  const kept = await call('editor.keep', { versionId, texts, scan: { ...run.settings, fixed: {} } })
  expect(kept.version.number).toBe(2)
  expect((await call('runs.get', { runId: kept.id })).result).toEqual(whole.result)
  expect(whole.result.readings).not.toEqual(run.result.readings)
  expect(readFileSync(path, 'utf8')).toBe(RAID)
  expect((await call('editor.preview', { runId: kept.id, values: {}, size: WHOLE })).compiles).toBe(2)
})

test('a newer preview takes the place of an older one, and a fault names its line', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const run = await drop(scratch.write('duel.yaml', duel()))
  const preview = (values) => call('editor.preview', { runId: run.id, values, size: WHOLE })
  const [older, newer] = await Promise.all([preview({ power: 9 }), preview({})])
  expect([older, newer.result]).toEqual([null, run.result])
  expect(await refusals(preview({ power: 0 }))).toEqual([expect.stringMatching(/^duel\.yaml:6:/)])
  expect(await refusals(preview({ powder: 1 }))).toEqual(['unknown-parameter'])
})

test('a simulator is not previewed, and an edited command needs consent again', async () => {
  const { call, scratch } = await testWorkbench()
  scratch.write(
    'sim.cjs',
    `require('readline').createInterface(process.stdin).on('line', () => console.log('{"won":true}'))`,
  )
  const command = [process.execPath, 'sim.cjs']
  const spec = (words) =>
    JSON.stringify({ params: { hp: 1 }, simulator: { command: words }, scan: { seeds: 2 } })
  const source = { from: 'disk', paths: [scratch.write('game.json', spec(command))] }
  const [{ outcome }] = await call('specs.open', { source, allowCommand: command })
  const { id: runId, version } = await call('runs.get', { runId: outcome.value.runId })
  expect(await refusals(call('editor.preview', { runId, values: {}, size: WHOLE }))).toEqual([
    'no-live-tuning',
  ])

  const edits = { versionId: version.id, texts: [{ path: 'game.json', text: spec([...command, '--hard']) }] }
  expect((await call('editor.review', edits)).problems).toEqual([])
  expect(await refusals(call('editor.keep', edits))).toEqual([
    expect.stringMatching(/command-needs-consent$/),
  ])
})

test('a review places errors, knows names in spite of them, and finds a newly named file', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const { version } = await drop(scratch.write('duel.yaml', duel()))
  const edits = (text) => ({ versionId: version.id, texts: [{ path: 'duel.yaml', text }] })
  const review = (text) => call('editor.review', edits(text))

  const misspelt = await review(duel().replace('2, power', '2, powr'))
  expect(misspelt.problems).toMatchObject([{ file: 'duel.yaml', line: 6, column: 23 }])
  expect(misspelt.vocabulary.params.map(({ name }) => name)).toEqual(['power', 'threat'])
  expect((await review(duel().replace('param: threat', 'param: treat'))).problems).toMatchObject([
    { line: 10 },
  ])

  const withTable = duel({ extra: 'tables: { cards: cards.csv }' })
  expect((await review(withTable)).problems).toMatchObject([{ code: 'missing-file', line: 11 }])
  scratch.write('cards.csv', 'id,cost\nzap,1\n')
  expect(await review(withTable)).toMatchObject({ problems: [], vocabulary: { tables: [{ name: 'cards' }] } })
  const kept = await call('editor.keep', edits(withTable))
  const files = await call('versions.files', { versionId: kept.version.id })
  expect(files.map(({ path }) => path)).toEqual(['duel.yaml', 'cards.csv'])
})

test('a new spec runs clean, has no file to save to, and cannot take a name that is in use', async () => {
  const { call } = await testWorkbench()
  for (const blank of ['balance', 'story']) {
    const request = { template: { blank }, name: `My ${blank}` }
    const files = await call('editor.newFiles', request)
    const [{ outcome }] = await call('specs.open', { source: { from: 'bytes', files } })
    const { findings, version } = await call('runs.get', { runId: outcome.value.runId })
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([])
    expect(await refusals(call('editor.newFiles', request))).toEqual(['name-taken'])
    const saving = call('editor.save', { versionId: version.id, changes: [], ifChanged: 'stop' })
    expect(await refusals(saving)).toEqual(['no-file'])
  }
})
