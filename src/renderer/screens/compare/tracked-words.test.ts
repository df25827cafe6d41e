import { expect, test } from 'vitest'
import { trackWords } from './tracked-words'

const SIGNS = { same: ['', ''], removed: ['[-', ']'], added: ['[+', ']'] }
const marked = (before, after) =>
  trackWords(before, after)
    .map(({ kind, text }) => SIGNS[kind].join(text))
    .join('')

test.each([
  ['a tame jackdaw.', 'a wild raven.', 'a [-tame jackdaw][+wild raven].'],
  ['gold >= 3', 'gold > 3', 'gold [->=][+>] 3'],
  ['', 'New.', '[+New.]'],
  ['他走了', '他来了', '他[-走][+来]了'],
])('%j to %j is marked in whole words', (before, after, expected) => {
  expect(marked(before, after)).toBe(expected)
})

test('a long stretch that is the same keeps only its ends', () => {
  const long = 'word '.repeat(200)
  expect(marked(`${long}old`, `${long}new`)).toMatch(/^(word ){14} … (word ){14}\[-old\]\[\+new\]$/)
})
