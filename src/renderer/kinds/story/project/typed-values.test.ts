import { expect, test } from 'vitest'
import { readValues, typeValues } from './typed-values'

test.each([
  ['0, -1.5, true, the inn', [0, -1.5, true, 'the inn']],
  ['"", "1", "true", "a, b", "1 to 2", "say \\"hi\\""', ['', '1', 'true', 'a, b', '1 to 2', 'say "hi"']],
  ['-2 to 5', { from: -2, to: 5 }],
])('%s is read as it is typed', (typed, values) => {
  expect([readValues(typed), typeValues(values)]).toEqual([values, typed])
})

test.each(['', ' ', '5 to 1', '1,,2', '"open', 'a "b"'])('%j is refused', (typed) => {
  expect(readValues(typed)).toBeUndefined()
})
