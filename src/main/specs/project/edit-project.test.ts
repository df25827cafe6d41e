import { expect, test } from 'vitest'
import { readDocument } from '../text/read-document'
import { editProjectText, newProjectText } from './edit-project'

const ending = (name, isListed = true) => ({ set: 'endings', name, isListed })
const beat = (node, tension, place) => ({ set: 'beat', node, beat: { act: 1, tension, place } })
const edited = (text, ...edits) => editProjectText('p.yaml', text, edits)

const BY_HAND = `# Ours.
story:   quay.ink   # the main file

endings:
    - sunk    # sad
    - 007

# The game's side.
ignore: [debug, cheat]
inputs:
beats:
- node: a   # first
  act: 1
  tension: 1
- { node: b, act: 1, tension: 2 }
`

test.each([
  [ending('home'), '- 007\n', '- 007\n    - home\n'],
  [ending('sunk'), '', ''],
  [ending('007', false), '    - 007\n', ''],
  [{ set: 'ignore', name: 'a, b', isListed: true }, 'cheat]', 'cheat, "a, b"]'],
  [{ set: 'ignore', name: 'debug', isListed: false }, 'debug, ', ''],
  [{ set: 'ignore', name: 'cheat', isListed: false }, ', cheat', ''],
  [{ set: 'inputs', name: 'gold', values: [0, 5] }, 'inputs:\n', 'inputs:\n  gold: [0, 5]\n'],
  [beat('b', 5, 1), '{ node: b, act: 1, tension: 2 }', '{node: b, act: 1, tension: 5}'],
  [beat('c', 3, 1), '- { node: b', '- {node: c, act: 1, tension: 3}\n- { node: b'],
  [{ set: 'beat', node: 'a', beat: null }, '- node: a   # first\n  act: 1\n  tension: 1\n', ''],
])('%j changes nothing else', (edit, before, after) => {
  expect(edited(BY_HAND, edit)).toBe(BY_HAND.replace(before, after))
})

const AWKWARD = ['true', '12', '- x', 'a: b # c', '[x]', 'it\'s "so"', 'two\nlines', '雾 ', '*', '__proto__']

test.each([
  ['p.yaml', newProjectText('a: b.ink')],
  ['p.yaml', '{ story: "a: b.ink" }'],
  ['p.json', '{\n  // Ours.\n  "story": "a: b.ink"\n}\n'],
])('any text survives in %s, and taking it out restores %j', (file, text) => {
  const all = (isListed) =>
    AWKWARD.flatMap((name) => [
      ending(name, isListed),
      { set: 'walkthrough', name, walkthrough: isListed ? { choices: AWKWARD, reaches: name } : null },
      { set: 'accept', finding: { code: 'stuck', at: name, because: name }, isListed },
    ])
  const full = editProjectText(file, text, all(true))
  expect(readDocument(file, full).value).toEqual({
    story: 'a: b.ink',
    endings: AWKWARD,
    walkthroughs: Object.fromEntries(AWKWARD.map((name) => [name, { choices: AWKWARD, reaches: name }])),
    accept: AWKWARD.map((name) => ({ code: 'stuck', at: name, because: name })),
  })
  expect(editProjectText(file, full, all(false))).toBe(text)
})

test('a beat moves to its new place', () => {
  const { value } = readDocument('p.yaml', edited(BY_HAND, beat('a', 4, 1)))
  expect(value.beats.map(({ node, tension }) => [node, tension])).toEqual([
    ['b', 2],
    ['a', 4],
  ])
})

test('a list that is shared through an anchor is left to the writer', () => {
  const text = 'story: a.ink\nendings: &same [a, b]\nentries: *same\n'
  expect(() => edited(text, ending('c'))).toThrow(/cannot change safely/)
})
