import { expect, test } from 'vitest'
import { readTyped } from './typed-number'

test.each([
  ['1.15', {}, 1.15],
  [' 7% ', {}, 0.07],
  ['5e9', { type: 'integer' }, 5_000_000_000],
  ['57', { percent: true }, 0.57],
  ['0.6 %', { percent: true }, 0.006],
])('%j in a field of %j is %d', (text, kind, value) => {
  expect(readTyped(text, kind)).toEqual({ value })
})

test.each([
  ['', {}, 'Type a number, such as 1.5.'],
  ['1,5', { percent: true }, 'Type a number, such as 12.5%.'],
  ['1.5', { type: 'integer' }, 'Type a whole number.'],
  ['80', { percent: true, max: 0.75 }, 'The most is 75%.'],
  ['-1', { min: 0 }, 'The least is 0.'],
])('%j in a field of %j is refused', (text, kind, advice) => {
  expect(readTyped(text, kind)).toEqual({ advice })
})
