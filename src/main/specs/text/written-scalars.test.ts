import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatInteger } from '#shared/model/words'
import { parseInteger, whyNotInteger } from './written-scalars'

test.each([
  [' +12 ', 12],
  ['12.0', 12],
  ['12,00', 12],
  ['-0', 0],
  ['−7', -7],
  ['１２', 12],
  ['1,000', 1000],
  ['1,000.00', 1000],
  ['1.000.000', 1e6],
  ['1.000,00', 1000],
  ['1\u00a0000', 1000],
  ["1'000", 1000],
  ['1.50E+03', 1500],
  ['1200e-2', 12],
  ['0.000', 0],
])('%j is %i', (text, value) => {
  expect(parseInteger(text)).toBe(value)
})

test.each([
  ['1.5', 'not-an-integer'],
  ['1,5', 'not-an-integer'],
  ['0,500', 'not-an-integer'],
  ['5e-1', 'not-an-integer'],
  ['25%', 'not-an-integer'],
  ['10²', 'not-an-integer'],
  ['1 2', 'not-an-integer'],
  ['', 'not-an-integer'],
  ['3.0000000000000000001', 'not-an-integer'],
  ['1.000', 'ambiguous-number'],
  ['1.23457E+11', 'ambiguous-number'],
  ['9007199254740992', 'number-too-large'],
  ['1e999', 'number-too-large'],
])('%j is refused as %s', (text, code) => {
  expect(parseInteger(text)).toBeUndefined()
  expect(whyNotInteger('It', text).code).toBe(code)
})

test('1,000 is in doubt where decimals are written with a comma', () => {
  expect(parseInteger('1,000', ',')).toBeUndefined()
  expect(parseInteger('1,000,000', ',')).toBe(1e6)
})

test('every exact integer is read back, plain or grouped', () => {
  const readsBack = (value) =>
    [String(value), formatInteger(value), `${value}.0`].every((text) => parseInteger(text) === value)
  fc.assert(fc.property(fc.maxSafeInteger(), readsBack), { seed: 1, numRuns: 500 })
})
