import { describe, expect, test } from 'vitest'
import { projectChanges } from '../../engine/kinds/story/revision/project-changes'
import { findEntries } from '../find-entries'
import { memoryFolder } from '../folder'
import { filesOf, problemsFrom } from '../testing/files'
import { play, read, RICH_VILLAGE, VILLAGE } from '../testing/projects'

describe('reading', () => {
  test.each([
    ['entries: [smith, bakr]', 'unknown-node', 18, /baker/],
    ['entires: [smith]', 'unknown-key', 1, /entries/],
    ['inputs: { glod: [1] }', 'unknown-variable', 11, /gold/],
    ['inputs: { gold: [lots] }', 'bad-value', 18, /holds a number/],
    ['inputs: { gold: [] }', 'bad-value', 17, /at least 1/],
    ['inputs: { gold: { from: 5, to: 1 } }', 'bad-value', 17, /backwards/],
    ['inputs: { next: [smit] }', 'bad-value', 18, /smith/],
    ['externals: { roll: [1] }', 'unknown-external', 14, /no external/],
    ['player: explorr', 'bad-value', 9, /explorer/],
    ['entries: [smith]\nignore: [smith]', 'ignored-node', 11, /left out/],
    ['accept: [{ at: smith }]', 'missing-key', 10, /code/],
  ])('%s is refused at its place', async (line, code, column, words) => {
    const files = {
      'a.ink': `VAR gold = 0\nVAR next = -> baker\n${VILLAGE}`,
      'game.yaml': `story: a.ink\n${line}`,
    }
    const [problem] = await problemsFrom(() => read(files))
    expect(problem).toMatchObject({ code, file: 'game.yaml', line: 2, column })
    expect(`${problem.message} ${problem.hint}`).toMatch(words)
  })

  test.each([
    ['vilage.ink', 'missing-file'],
    ['game.yaml', 'not-a-story'],
    ['../village.ink', 'outside-folder'],
  ])('the story %s is refused where it is named', async (path, code) => {
    const [problem] = await problemsFrom(() =>
      read({ 'village.ink': VILLAGE, 'game.yaml': `story: ${path}` }),
    )
    expect(problem).toMatchObject({ code, file: 'game.yaml', line: 1, column: 8 })
  })

  test('a version holds the project and all of its story, which may be named by its folder', async () => {
    const all = {
      'ink/main.ink': 'INCLUDE more.ink\n-> baker',
      'ink/more.ink': VILLAGE,
      'game.json': '{ "story": "ink" }',
    }
    const { spec, files } = await read(all, 'game.json')
    expect([spec.project.entry, files.map(({ path }) => path).sort()]).toEqual([
      'ink/main.ink',
      Object.keys(all).sort(),
    ])
  })

  test('a story of our own format may still have a key "story"', async () => {
    expect((await read({ 'game.yaml': 'story: A tale\nbeats: [{ act: 1, tension: 2 }]' })).spec.kind).toBe(
      'story',
    )
  })

  test('among dropped files, a project stands for its story', async () => {
    const files = {
      'a.ink': 'INCLUDE b.ink\n-> baker',
      'b.ink': VILLAGE,
      'c.ink': 'Hi.',
      'a.yaml': 'story: a.ink',
      'tool.json': '{"story": "Once"}',
    }
    expect(await findEntries(memoryFolder(filesOf(files)), Object.keys(files))).toEqual([
      { entry: 'a.yaml' },
      { entry: 'c.ink' },
    ])
  })

  test('its edits are listed as changes', async () => {
    const before = await play(RICH_VILLAGE, 'entries: [smith]\ninputs: { gold: [1] }')
    const after = await play(RICH_VILLAGE, 'entries: [smith, baker]\ninputs: { gold: { from: 1, to: 3 } }')
    expect(projectChanges(before.project, after.project)).toMatchObject([
      { path: 'project.entries.baker', before: null, after: 'baker' },
      { path: 'project.inputs.gold', before: [1], after: '1 to 3' },
    ])
    expect(projectChanges(after.project, after.project)).toEqual([])
  })
})
