import { expect, test } from 'vitest'
import { describeChange } from '#shared/presentation/compare/change'
import { comparedStories } from '../../../../test/support/compare'

const INN = `title: Start
position: 0,0
tension: 2
---
<<declare $gold = 2>>
You come in from the rain.
-> Sit by the fire
    <<set $gold += 1>>
-> Stand at the bar
    It is sticky.
He whispers about the smugglers.
-> Ask about the boat <<if $gold >= 3>>
    <<jump Boat>>
-> Go to bed
===
title: Boat
---
You row away into the fog.
===
`

const after = (...pairs) =>
  comparedStories(
    { 'inn.yarn': INN },
    { 'inn.yarn': pairs.reduce((text, [old, fresh]) => text.replaceAll(old, fresh), INN) },
  )

test.each([
  [['the rain', 'the snow'], 'dialogue.Start.text', '"You come in from the snow."'],
  [['$gold = 2', '$gold = 5'], 'state.vars.$gold', 'went from 2 to 5'],
  [['+= 1', '-= 1'], 'dialogue.Start.logic', '-= 1'],
  [['Go to bed', 'Turn in'], 'dialogue.Start#Turn in.text', '"Turn in"'],
  [['>= 3', '>= 2'], 'dialogue.Start#Ask about the boat.when', '$gold >= 2'],
  [['    It is sticky', 'It is sticky'], 'dialogue.Start.logic', '› It is sticky.'],
  [['tension: 2', 'tension: 4'], 'dialogue.Start.tags', 'tension: 4'],
  [['Boat', 'Skiff'], 'dialogue.Skiff.id', 'Skiff'],
])('%j is one change, at %s', async (pair, path, words) => {
  const { changes } = await after(pair)
  expect(changes.map((change) => [change.path, describeChange(change)])).toEqual([
    [path, expect.stringContaining(words)],
  ])
})

test('comments, line tags, spellings and the layout of an editor are no change', async () => {
  const pairs = [
    ['0,0', '40,80'],
    ['rain.', 'rain. #line:a1 // wet'],
    ['$gold >= 3', '($gold gte 3)'],
    ['+= 1', 'to $gold + 1'],
    ['    ', '\t'],
  ]
  expect((await after(...pairs)).changes).toEqual([])
})

test('a jump that has lost its node is a new broken link', async () => {
  expect((await after(['jump Boat', 'jump Bat'])).story.newFaults).toMatchObject([
    { kind: 'broken-link', cause: 'Bat' },
  ])
})
