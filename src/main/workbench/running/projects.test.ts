import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, testWorkbench } from '../../../../test/support/workbench'
import { findOrigins } from './find-origins'

test('a dropped story opens its project, beside it or one folder up, unless it is wanted as it is', async () => {
  const scratch = scratchFolder()
  const [near, far, alone] = ['near.ink', 'ink/far.ink', 'alone.ink'].map((path) =>
    scratch.write(path, 'Hello.'),
  )
  scratch.write('near.yaml', 'story: near.ink')
  scratch.write('game.json', '{ "story": "ink/far.ink" }')
  const opened = async (paths, more = {}) =>
    (await findOrigins({ paths, ...more })).map(({ path }) => basename(path))

  expect(await opened([near])).toEqual(['near.yaml'])
  expect(await opened([far])).toEqual(['game.json'])
  expect(await opened([scratch.path('ink')])).toEqual(['game.json'])
  expect(await opened([alone])).toEqual(['alone.ink'])
  expect(await opened([scratch.root])).toEqual(['alone.ink', 'game.json', 'near.yaml'])
  expect(await opened([near], { asItIs: true })).toEqual(['near.ink'])
})

test('a project is watched with its story, and its bundle verifies without either file', async () => {
  const { call, drop, scratch, nextEvent } = await testWorkbench({ watch: true })
  const story = (test) => `VAR keys = 0\n{keys > ${test}: -> vault}\nLocked. -> END\n== vault\nGold. -> END`
  const project = (keys) => `story: ink/door.ink\ninputs: { keys: [${keys}] }`
  scratch.write('ink/door.ink', story(1))
  const first = await drop(scratch.write('door.yaml', project('0, 1')))
  async function runAfter(path, text) {
    const noticed = nextEvent(({ type }) => type === 'file-saved')
    scratch.write(path, text)
    return call('runs.get', { runId: (await noticed).opening.outcome.value.runId })
  }
  const second = await runAfter('ink/door.ink', story(0))
  const third = await runAfter('door.yaml', project('0'))
  expect([first, second, third].map(({ result }) => result.lines.files['ink/door.ink'].never)).toEqual([
    [5],
    [],
    [5],
  ])

  const { bytes } = await call('bundles.export', { runIds: [second.id], compare: false })
  const other = await testWorkbench()
  await other.call('bundles.import', { name: 'door.zip', bytes })
  expect(await other.call('runs.verify', { runId: second.id })).toEqual({ matches: true, differences: [] })
})
