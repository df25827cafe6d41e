import { expect, test } from 'vitest'
import { orderOf } from '#shared/model/run'
import { overridesSentence } from '#shared/presentation/overrides'
import { testWorkbench } from '../../../../test/support/workbench'

const duel = ({ giant = 6, param = '[p1, p2]' } = {}) => `
name: Duel
params:
  p1: { value: imp, options: foes }
  p2: { value: imp, options: foes }
  luck: 6
tables:
  foes: [{ id: imp, power: 1 }, { id: orc, power: 3 }, { id: giant, power: ${giant} }]
rules: |
  let lead = rand(2 * luck) - luck
  for (const foe of foes) lead += (foe.id === p1 ? foe.power : 0) - (foe.id === p2 ? foe.power : 0)
  log(p1, "meets", p2)
  return { p1Wins: lead >= 0, winner: lead >= 0 ? p1 : p2 }
scan: { param: ${param}, seeds: 300 }
checks: [p1Wins is 30 to 70% everywhere]
`

const severities = ({ findings }) =>
  findings.flatMap(({ code, severity }) => (code === 'check-failed' ? severity : []))

test("a scan of two parameters is its file's own run, through forms, versions, history and plays", async () => {
  const { call, drop, scratch } = await testWorkbench()
  const path = scratch.write('duel.yaml', duel())
  const first = await drop(path)
  const versionId = first.version.id
  expect(first).toMatchObject({ kind: 'phase-map', overrides: [], checks: [{ status: 'fail' }] })
  expect(first.sentence).toMatch(/giant beats everyone; nobody should pick imp or orc\.$/)
  expect(severities(first)).toEqual(['error'])
  expect(await call('runs.verify', { runId: first.id })).toEqual({ matches: true, differences: [] })

  const cell = { runId: first.id, value: 'giant', row: 'orc' }
  const filters = [{ output: 'winner', is: '=', value: 'giant' }]
  const { total } = await call('plays.list', { ...cell, filters, offset: 0, limit: 1 })
  expect((1000 * total) / 300).toBe(first.result.rows[1].estimates.p1Wins[2].value)
  expect((await call('plays.replay', { ...cell, seed: 1 })).log[0].text).toBe('giant meets orc')
  await expect(call('plays.replay', { ...cell, row: undefined, seed: 1 })).rejects.toThrow(
    /need a value of p2/,
  )

  const size = { seeds: 300, stride: 1 }
  const preview = await call('editor.preview', { runId: first.id, values: { 'foes.giant.power': 2 }, size })

  const { kind, choices } = orderOf(first)
  const order = { kind, choices: { ...choices, seeds: 400 } }
  await call('runs.start', { versionId, order, formOf: first.id })
  const second = await drop(scratch.write('duel.yaml', duel({ giant: 2 })))
  expect(overridesSentence(second.overrides)).toBe('Differs from the file: 400 seeds instead of 300.')
  const released = await call('runs.release', { runId: second.id })
  expect(released.result).toEqual(preview.result)

  const question = { kind, choices: { by: { param: 'p2' }, fixed: { luck: 2 } } }
  const asked = await call('runs.file', { path, orders: [question] })
  expect(severities(asked)).toEqual(['warning'])
  const { points } = await call('library.history', { specId: first.spec.id, limit: 9 })
  expect(points[1].run.id).toBe(released.id)
  expect(points.map(({ figures }) => figures.find(({ key }) => key === 'pick/giant').value > 500)).toEqual([
    true,
    false,
  ])
})

test('to name one parameter, or to hold the second, gives a scan whose release gives the map', async () => {
  const { call, scratch } = await testWorkbench()
  const path = scratch.write('duel.yaml', duel())
  const run = (choices) => call('runs.file', { path, orders: [{ kind: 'balance', choices }] })
  const row = await run({ fixed: { p2: 'orc' } })
  expect(row).toMatchObject({ kind: 'balance', settings: { param: 'p1' } })
  const scan = await run({ param: 'luck', from: 2, to: 6, step: 2 })
  expect(scan.overrides.map(({ setting }) => setting)).toEqual(['sweep'])
  expect(await call('runs.release', { runId: scan.id })).toMatchObject({ kind: 'phase-map', overrides: [] })
})

test.each([
  ['[p1, p3]', /no parameter or table cell "p3"/, 21],
  ['[p1, p1]', /both sides/, 21],
  ['[p1, p2, luck]', /at most 2 items/, 16],
])('refuses scan.param %s at its place', async (param, message, column) => {
  const { drop, scratch } = await testWorkbench()
  await expect(drop(scratch.write('duel.yaml', duel({ param })))).rejects.toMatchObject({
    problems: [{ message: expect.stringMatching(message), line: 14, column }],
  })
})
