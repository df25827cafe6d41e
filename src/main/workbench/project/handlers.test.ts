import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { testWorkbench } from '../../../../test/support/workbench'
import { refusals } from '../../specs/testing/files'

const VILLAGE = '=== smith ===\nNails.\n-> DONE\n=== baker ===\nBread.\n-> DONE\n'
const entry = (name) => ({ set: 'entries', name, isListed: true })

async function bench() {
  const { call, ...rest } = await testWorkbench()
  async function edit({ version }, ...edits) {
    const saved = await call('project.edit', { versionId: version.id, edits })
    return { ...saved, ...(await call('runs.get', { runId: saved.outcome.value.runId })) }
  }
  return { call, edit, ...rest }
}

test("a new project carries on its story's history, and each edit can be taken back", async () => {
  const { call, drop, edit, scratch } = await bench()
  const story = scratch.write('village.ink', VILLAGE)
  const project = scratch.path('village.playgauge.yaml')
  const watched = async () =>
    (await call('library.specs', {})).map(({ files }) => files.map(({ path }) => path))
  const first = await drop(story)

  const second = await edit(first, entry('smith'))
  expect(second).toMatchObject({
    file: 'village.playgauge.yaml',
    spec: { id: first.spec.id },
    version: { number: 2 },
  })
  expect(await watched()).toEqual([[project]])
  const made = readFileSync(project, 'utf8')

  // From the old run, and after a change by hand.
  const byHand = `${made}# Mine.\n`.replaceAll('\n', '\r\n')
  scratch.write('village.playgauge.yaml', byHand)
  const third = await edit(first, entry('baker'))
  expect(third.result.project.says.entries).toEqual(['smith', 'baker'])
  expect(readFileSync(project, 'utf8')).toBe(byHand.replace('smith\r\n', 'smith\r\n  - baker\r\n'))

  expect(await refusals(call('project.undo', second.undo))).toHaveLength(1)
  await call('project.undo', third.undo)
  expect(readFileSync(project, 'utf8')).toBe(byHand)
  scratch.write('village.playgauge.yaml', made)
  expect(await call('project.undo', second.undo)).toMatchObject({ value: { runId: first.id } })
  expect([existsSync(project), await watched()]).toEqual([false, [[story]]])
})

test('nothing is written that would not read, or over a file that is there', async () => {
  const { drop, edit, scratch } = await bench()
  const run = await drop(scratch.write('village.ink', VILLAGE))
  await expect(edit(run, entry('miller'))).rejects.toThrow(/no node called "miller"/)
  expect(existsSync(scratch.path('village.playgauge.yaml'))).toBe(false)
  const mine = scratch.write('village.playgauge.yaml', 'mine')
  await expect(edit(run, entry('smith'))).rejects.toThrow(/already/)
  expect(readFileSync(mine, 'utf8')).toBe('mine')
})

test('a folder of Twee gets its project inside, and a story with no file keeps it in the library', async () => {
  const { call, drop, edit, scratch } = await bench()
  const ending = { set: 'endings', name: 'Hall', isListed: true }
  const start = ':: StoryData\n{"format": "SugarCube", "start": "Door"}\n:: Door\n[[Hall]]\n'
  scratch.write('house/door.twee', start)
  scratch.write('house/hall.twee', ':: Hall\n[[Door]]\n')
  expect(await edit(await drop(scratch.path('house')), ending)).toMatchObject({ version: { number: 2 } })
  expect(existsSync(scratch.path('house/story.playgauge.yaml'))).toBe(true)

  const files = [{ path: 'village.ink', bytes: new TextEncoder().encode(VILLAGE) }]
  const [{ outcome }] = await call('specs.open', { source: { from: 'bytes', files } })
  const first = await call('runs.get', { runId: outcome.value.runId })
  const third = await edit(await edit(first, entry('smith')), entry('baker'))
  expect(third).toMatchObject({ file: null, spec: { id: first.spec.id }, version: { number: 3 } })
  const back = await call('project.undo', third.undo)
  expect((await call('runs.get', { runId: back.value.runId })).version.number).toBe(2)
})

test('the editor never saves a story over its project, or a project over its story', async () => {
  const { call, drop, edit, scratch } = await bench()
  const dialogue = [{ id: 'door', choices: [{ goto: 'hall' }] }, { id: 'hall' }]
  const first = await drop(scratch.write('house.yaml', JSON.stringify({ dialogue })))
  const second = await edit(first, { set: 'endings', name: 'hall', isListed: true })
  expect(await call('editor.file', { versionId: first.version.id })).toBeNull()
  await call('project.undo', second.undo)
  expect(await call('editor.file', { versionId: second.version.id })).toBeNull()
})
