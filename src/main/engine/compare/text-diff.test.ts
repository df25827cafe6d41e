import { expect, test } from 'vitest'
import { diffFile } from './text-diff'

test('a text diff numbers its lines, and says what it leaves out', () => {
  expect(diffFile('a', 'one\ntwo\n', 'one\r\n二\r\nthree').hunks).toEqual([
    [
      { text: 'one', before: 1, after: 1 },
      { text: 'two', before: 2 },
      { text: '二', after: 2 },
      { text: 'three', after: 3 },
    ],
  ])
  expect(diffFile('a', 'one\n', 'one\r\n').omission).toMatch(/line endings/)
  expect(diffFile('a', null, null).omission).toMatch(/not text/)
  const added = diffFile('a', undefined, 'line\n'.repeat(2500))
  expect([added.status, added.hunks[0].length, added.omission]).toEqual([
    'added',
    2000,
    'The difference goes on for 500 more lines.',
  ])
})

test('a long line is cut between characters', () => {
  const [[{ text }]] = diffFile('faces.txt', undefined, '😀'.repeat(3000)).hunks
  expect(text).toBe(`${'😀'.repeat(2000)}…`)
})
