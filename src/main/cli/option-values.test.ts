import { expect, test } from 'vitest'
import { decimal, positiveDecimal, threshold } from './option-values'

test('flags take decimals and percentages, and a threshold keeps its percent sign', () => {
  expect(['0.5', '7%', '-1,000', '1_000', '5.1e9'].map(decimal)).toEqual([0.5, 0.07, -1000, 1000, 5.1e9])
  expect(['50%', '57.5%', '9.5'].map(threshold)).toEqual(['50%', '57.5%', 9.5])
})

test.each(['0', '0,500', 'lots', ''])('%j is no step', (text) => {
  expect(() => positiveDecimal(text)).toThrow('It must be')
})
