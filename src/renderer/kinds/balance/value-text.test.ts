import { expect, test } from 'vitest'
import { valueCell, valueText } from './value-text'

test.each([
  [0.1 + 0.2, '0.3'],
  [null, '–'],
  [[], 'empty'],
  [['jab', 1.5, false], 'jab, 1.5, false'],
  [{ hp: 9, moves: ['a', null], drop: { gold: 2 } }, 'hp: 9, moves: [a, –], drop: {gold: 2}'],
])('%j reads %j', (value, text) => {
  expect(valueText(value)).toBe(text)
})

test('a cell keeps its number, to be sorted by', () => {
  expect([12_000, null, [1]].map(valueCell)).toEqual([{ value: 12_000, text: '12,000' }, null, '1'])
})
