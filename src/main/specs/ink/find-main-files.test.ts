import { expect, test } from 'vitest'
import { memoryFolder } from '../folder'
import { RecordingTexts } from '../spec-texts'
import { filesOf } from '../testing/files'
import { findInkEntries } from './find-main-files'

const entriesOf = (files) =>
  findInkEntries(new RecordingTexts(memoryFolder(filesOf(files))), Object.keys(files))

test('the main file of a folder is the one that includes the others', async () => {
  const project = {
    'main.ink': 'INCLUDE Parts\\quay.ink',
    'parts/quay.ink': 'INCLUDE parts/sea.ink',
    'parts/sea.ink': '-> END',
  }
  const compiled = { 'main.ink.json': '{"inkVersion": 21}' }
  expect(await entriesOf({ ...project, ...compiled })).toEqual(['main.ink'])
  expect(await entriesOf({ ...compiled, 'notes.json': '{}' })).toEqual(['main.ink.json'])
})

test('stories that share a file are each opened, but not a small trial of a large one', async () => {
  const parts = { 'dice.ink': '', 'a.ink': '', 'b.ink': '', 'c.ink': '' }
  const including = (...paths) => paths.map((path) => `INCLUDE ${path}`).join('\n')
  const trial = including('dice.ink')
  expect(
    await entriesOf({ ...parts, 'trial.ink': trial, 'main.ink': including(...Object.keys(parts)) }),
  ).toEqual(['main.ink'])
  expect(await entriesOf({ 'dice.ink': '', 'one.ink': trial, 'two.ink': trial })).toEqual([
    'one.ink',
    'two.ink',
  ])
})

test.for([
  ['has only knots', 'INCLUDE quay.ink', '== storm\nRain.\n-> END'],
  ['is empty', 'INCLUDE quay.ink', '\uFEFF'],
  ['only declares', 'INCLUDE quay.ink', 'VAR next = -> storm\nLIST moods = calm,\n  wild'],
  ['shares an include', 'INCLUDE quay.ink\nINCLUDE sea.ink', 'INCLUDE ../quay.ink\n== storm\n-> END'],
  ['is commented out', '  //INCLUDE parts/storm.ink', '-> storm\n== storm\n-> END'],
  ['is misspelt', 'INCLUDE parts/strom.ink', '-> storm\n== storm\n-> END'],
  ['has been moved', 'INCLUDE storm.ink', '-> storm\n== storm\n-> END'],
])('a part that no INCLUDE reaches is no story of its own if it %s', async ([, includes, part]) => {
  const files = { 'main.ink': `${includes}\n-> quay`, 'parts/storm.ink': part }
  expect(await entriesOf(files)).toEqual(['main.ink'])
})

test('a whole story beside a project is opened, and so are knots that belong to none', async () => {
  const project = { 'big/main.ink': 'INCLUDE a.ink\n-> a', 'big/a.ink': '== a\n-> END' }
  const others = {
    'big/short.ink': '* [Go] -> END',
    'big/prose.ink': 'Rain.',
    'barks.ink': '== bark\n-> DONE',
  }
  expect(await entriesOf({ ...project, ...others })).toEqual(['big/main.ink', ...Object.keys(others)])
})
