import { expect, test } from 'vitest'
import { closureOf, entryOf, Numbering } from './collections'

test('an entry is made once, even if it is falsy', () => {
  const table = new Map()
  expect(entryOf(table, 'a', () => 0)).toBe(0)
  expect(entryOf(table, 'a', () => 1)).toBe(0)
})

test('a numbering lists what is numbered while it is walked', () => {
  const numbering = new Numbering(['a', 'b', 'a'])
  expect(Array.from(numbering, (name) => [name, numbering.of('c')])).toEqual([
    ['a', 2],
    ['b', 2],
    ['c', 2],
  ])
})

test('a closure lists the nearest first, and ends on a loop', () => {
  const links = { a: ['b', 'c'], b: ['d'], c: [], d: ['a'], e: ['a'] }
  expect([...closureOf(['a'], (name) => links[name])]).toEqual(['a', 'b', 'c', 'd'])
})
