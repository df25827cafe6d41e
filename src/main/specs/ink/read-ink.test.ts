import { expect, test } from 'vitest'
import { analyseSpec, runtimeOf } from './testing/stories'
import { readFiles, refusals } from '../testing/files'

const PROJECT = {
  'main.ink': 'VAR fare = 2\n# title: The Crossing\nINCLUDE Parts\\quay.ink\n// INCLUDE gone.ink\n-> quay',
  'parts/quay.ink': 'INCLUDE parts/sea.ink\n== quay\n* {fare > 1} [Pay] -> sea\n* [Stay] -> END',
  'parts/sea.ink': '== sea\n{wave()}\n* [Sink] -> sea\n== function wave\nSplash.',
}

const analysed = async (files) => analyseSpec((await readFiles(files)).spec)

test('INCLUDEs resolve from the main file, and findings name the file as it is stored', async () => {
  const { spec, files } = await readFiles(PROJECT)
  expect([spec.name, ...files.map(({ path }) => path)]).toEqual(['The Crossing', ...Object.keys(PROJECT)])
  expect(analyseSpec(spec).findings[0]).toMatchObject({ code: 'stuck', file: 'parts/sea.ink', line: 1 })
})

test('beats are in the order of their acts, whichever file holds them', async () => {
  const knot = (name, tags) => `== ${name}\n${tags}\n${name}\n-> END\n`
  const { outline } = await analysed({
    'main.ink': `INCLUDE middle.ink\n-> a\n${knot('a', '# tension: 1')}${knot('c', '# act: 3 # tension: 5')}`,
    'middle.ink': knot('b', '# act: 2 # tension: 3'),
  })
  expect(outline.beats.map(({ id, act }) => `${id}${act}`)).toEqual(['a1', 'b2', 'c3'])
})

test('a byte-order mark and CRLF change nothing', async () => {
  const saved = Object.entries(PROJECT).map(([path, text]) => [
    path,
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ])
  expect(await analysed(Object.fromEntries(saved))).toEqual(await analysed(PROJECT))
})

test('a float may end in its point, and prose keeps its full stops', async () => {
  const { outline } = await analysed({ 'a.ink': 'VAR pace = 20.\n* {pace / 8. > 2} [Room 101.] -> END' })
  expect(outline.nodes[0].choices[0].text).toBe('Room 101.')
})

test('a bar in a tag shows a story to be from before Ink 1.1, when tags were plain text', async () => {
  const { spec, notes } = await readFiles({
    'a.ink': 'INCLUDE b.ink\n- # face: {sad}\n{true: a|b} # x\n-> b',
    'b.ink': '== b\nGood evening. #keeper|left\n-> END',
  })
  expect(notes).toMatchObject([{ code: 'ink-old-tags', file: 'b.ink', line: 2 }])
  expect(analyseSpec(spec).words.most.words).toBe(3)
  expect((await readFiles({ 'a.ink': 'Hi # {true: a|b} // # c|d\n-> END' })).notes).toEqual([])
})

test.each([
  '{\n- TURNS_SINCE(-> home) < 0: New here. #calm\n}\n-> home',
  'VAR next = -> home\n{\n- next == -> home: Home it is. #calm\n}\n-> next',
])('a tag after an arrow that is no divert is left alone: %j', async (opening) => {
  const { spec, notes } = await readFiles({ 'a.ink': `${opening}\n== home\n-> END` })
  expect(notes).toEqual([])
  expect(analyseSpec(spec).odds.endingsPpm).toEqual({ home: 1_000_000 })
})

test('a tag after a divert is read as it was in Ink 1.0', async () => {
  const source =
    '* [Stay] -> home # CLASS: player // see #2\n* Go -> away #far\n== home\n-> END # done\n== away\n-> END'
  const { spec, notes } = await readFiles({ 'a.ink': source })
  expect(notes).toMatchObject([{ code: 'ink-old-tags', line: 1 }])
  expect(analyseSpec(spec).odds.endingsPpm).toEqual({ home: 500_000, away: 500_000 })
})

test('a compiled story measures as its source does', async () => {
  const source = Object.values(PROJECT)
    .join('\n')
    .replace(/^INCLUDE.*/gm, '')
  const figures = ({ odds, verdicts, reach, words }) => ({ odds, verdicts, reach, words })
  const compiled = await analysed({ 'story.ink.json': `\uFEFF${runtimeOf(source).ToJson()}` })
  expect(figures(compiled)).toEqual(figures(await analysed({ 'story.ink': source })))
})

test('to-dos and warnings of the compiler are notes at their lines', async () => {
  const { notes } = await readFiles({ 'a.ink': '-> quay\n== quay\nTODO: name the boat\nRain.' })
  expect(notes).toMatchObject([
    { code: 'ink-todo', line: 3 },
    { code: 'ink-warning', file: 'a.ink' },
  ])
})

test.for([
  [
    { 'a.ink': 'INCLUDE b.ink\n-> nowhere', 'b.ink': '\n{gold}' },
    ['b.ink:2 ink-syntax', 'a.ink:2 ink-syntax'],
  ],
  [{ 'a.ink': 'Hello\nINCLUDE b.ink' }, ['a.ink:2 missing-file']],
  [{ 'a.ink': 'INCLUDE ../b.ink' }, ['a.ink:1 outside-folder']],
  [{ 'a.ink': 'INCLUDE /b.ink' }, ['a.ink:1 absolute-path']],
  [{ 'a.ink': 'INCLUDE b.ink', 'b.ink': 'INCLUDE b.ink' }, ['b.ink:1 ink-syntax']],
  [{ 'a.ink': ' \n' }, ['a.ink:1 empty-file']],
  [{ 'a.ink': `Hi\n{${'('.repeat(20_000)}1${')'.repeat(20_000)}}` }, ['a.ink ink-syntax']],
  [{ 'a.json': '{"inkVersion": 12}' }, ['a.json ink-version']],
  [{ 'a.json': '{"inkVersion": 21, "root": [[' }, ['a.json ink-json']],
])('bad story %# is refused with its place', async ([files, expected]) => {
  expect(await refusals(readFiles(files))).toEqual(expected)
})
