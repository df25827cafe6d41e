import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineFollower, mergeTexts } from './line-changes'

const lines = (letters) => [...letters].join('\n')

test.each([
  ['neighbouring lines', 'aXcd', 'abYd', { text: lines('aXYd') }],
  ['an insertion and a deletion', 'Xabcd', 'abc', { text: lines('Xabc') }],
  ['the same change twice', 'aXcd', 'aXcY', { text: lines('aXcY') }],
  ['one line in two ways', 'abXd', 'abYd', { clashAt: 3 }],
  ['two insertions at one place', 'aXbcd', 'aYbcd', { clashAt: 2 }],
  ['a change inside a deletion', 'ad', 'abYd', { clashAt: 3 }],
])('merging %s', (_, mine, theirs, expected) => {
  expect(mergeTexts(lines('abcd'), lines(mine), lines(theirs))).toEqual(expected)
})

test('a merge with no change on one side, or the same on both, is that change', () => {
  const text = fc.array(fc.constantFrom('a', 'b', 'c', '')).map((each) => each.join('\n'))
  const holds = fc.property(text, text, (original, changed) => {
    for (const sides of [
      [changed, original],
      [original, changed],
      [changed, changed],
    ])
      expect(mergeTexts(original, ...sides)).toEqual({ text: changed })
  })
  fc.assert(holds, { seed: 1, numRuns: 300 })
})

test('a line is followed past insertions, deletions and its own rewriting', () => {
  expect([1, 2, 3, 4, 5, 6].map(lineFollower(lines('abcdef'), lines('XXacYf')))).toEqual([3, 4, 4, 5, 5, 6])
})
