import { expect, test } from 'vitest'
import { patternFor, searchNodes, splitAtMatches } from './search'

const node = (id, more = {}) => ({ id, choices: [], ...more })

test('the name itself comes first, then names that hold it, then prose and choices', () => {
  const nodes = [
    node('a', { text: 'Rain.', prose: 'Rain.\nThe Gate is shut' }),
    node('gatehouse'),
    node('gate'),
    node('b'),
    node('c', { choices: [{ text: 'Open the gate' }] }),
  ]
  expect(searchNodes(nodes, patternFor(' GATE '))).toEqual([2, 1, 0, 4])
  expect(searchNodes(nodes, patternFor(' '))).toEqual([])
})

test.for([
  ["don't go", 'Don’t go'],
  ['don’t go', "don't go"],
  ['"run," she said', '“Run,” she said'],
  ['the  old mill', 'the old\n\n  mill'],
  ['wait... no - yes', 'Wait… no — yes'],
  ['wait… no—yes', 'wait... no--yes'],
  ['雾很大', '雾\n很大'],
  ['Café', 'cafe\u0301'],
  ['ÉTÉ (1+1)? [$5] a\\b', 'été (1+1)? [$5] a\\b'],
])('%j finds and marks %j', ([typed, written]) => {
  expect(splitAtMatches(`Before ${written} after`, patternFor(typed))).toEqual(['Before ', written, ' after'])
})

test('words are not run together, and a point is only a point', () => {
  const nodes = [node('1', { prose: 'no table' }), node('2', { prose: 'notable' })]
  expect(['no table', 'notable', 'no.table'].map((typed) => searchNodes(nodes, patternFor(typed)))).toEqual([
    [0],
    [1],
    [],
  ])
})
