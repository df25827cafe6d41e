import { expect, test } from 'vitest'
import { formatQuantity } from './quantity'

const of = (unit, value, low = null, high = null, plays = 0) => ({ value, low, high, plays, unit })

test.each([
  ['62.5%', of('permille', 625)],
  ['62.297', of('milli', 62_297)],
  ['5.1234%', of('ppm', 51_234)],
  ['25%', of('fraction', 0.25)],
  ['7%', of('fraction', 0.07)],
  ['-1,234,567.891', of('milli', -1_234_567_891)],
  ['9,007,199,254,740,991', of('plain', Number.MAX_SAFE_INTEGER)],
  ['0.3', of('plain', 0.1 + 0.2)],
  ['33.3333%', of('fraction', 1 / 3, 1 / 3, 1 / 3)],
  ['333,333', of('plain', 1e6 / 3)],
  ['1e12', of('plain', 1e12)],
  ['3.33333e29', of('plain', 1e30 / 3)],
  ['2.5e-9', of('plain', 2.5e-9)],
  ['0', of('plain', -0)],
  ['none', of('plain', null)],
])('an exact figure reads %s', (text, quantity) => {
  expect(formatQuantity(quantity)).toBe(text)
})

test.each([
  ['62.5%', of('permille', 625.3, 603.4, 646.1)],
  ['63%', of('permille', 625.3, 556, 689)],
  ['62.53%', of('permille', 625.31, 624.4, 626.3)],
  ['60%', of('permille', 600, 578, 621)],
  ['9.9', of('plain', 9.9, 2, 18)],
  ['10.0', of('plain', 9.96, 9, 11)],
  ['123,000', of('plain', 123_456.7, 100_000, 150_000)],
  ['1.23e18', of('plain', 1.23456e18, 1.1e18, 1.4e18)],
  ['0.049%', of('permille', 0.488, 0.01, 30)],
  ['99.999%', of('permille', 999.99, 950, 1000)],
  ['0.3333', of('plain', 1 / 3, null, null, 3)],
  ['100%', of('permille', 1000, 981, 1000)],
])('an estimate reads %s', (text, quantity) => {
  expect(formatQuantity(quantity)).toBe(text)
})

test.each([
  ['about 1 in 2,000 (488 plays)', of('permille', 0.488, 0.446, 0.533, 1e6)],
  ['about 1 in 20,000 (1 play)', of('fraction', 0.00005, 0.00001, 0.0003, 20_000)],
  ['99.9512% (all but 488 plays)', of('permille', 999.512, 999.467, 999.554, 1e6)],
  ['0%', of('permille', 0, 0, 2, 2000)],
  ['0.05%', of('permille', 0.5)],
  ['0.0005', of('plain', 0.0005, 0.0001, 0.0009, 2000)],
])('in a sentence, it reads %s', (text, quantity) => {
  expect(formatQuantity(quantity, { inSentence: true })).toBe(text)
})

test.each([
  ['60.3% to 64.7%', of('permille', 625, 603.9, 646.1), { show: 'interval' }],
  ['62.5% (60.3% to 64.7%)', of('permille', 625, 603.9, 646.1), { show: 'both' }],
  ['8', of('plain', 8, 8, 8), { show: 'both' }],
  ['none', of('plain', 8), { show: 'interval' }],
  ['0.008% to 0.29%', of('permille', 0.5, 0.088, 2.83), { show: 'interval' }],
  ['99.71% to 99.992%', of('permille', 999.5, 997.17, 999.912), { show: 'interval' }],
  ['-2.4 to -1.1', of('plain', -2, -2.31, -1.19), { show: 'interval' }],
  ['+2.5 pts', of('permille', 25), { change: 'signed' }],
  ['−1.25', of('milli', -1250), { change: 'signed' }],
  ['0 pts', of('ppm', 0), { change: 'signed' }],
  ['+0.01 pts', of('permille', 0.13, -20, 20), { change: 'signed' }],
  ['1 point', of('permille', -10), { change: 'size', inSentence: true }],
  ['0.05 points', of('permille', 0.5, 0.1, 0.9, 2000), { change: 'size', inSentence: true }],
  ['−3.2 to +0.4 pts', of('permille', -14, -31.2, 3.1), { change: 'signed', show: 'interval' }],
])('intervals round outward, and rates change by points: %s', (text, quantity, style) => {
  expect(formatQuantity(quantity, style)).toBe(text)
})

test.each([
  ['49.996%', of('permille', 499.96, 478, 522), [500]],
  ['50%', of('permille', 500, 478, 522), [500]],
  ['9.004', of('plain', 9.004, 8, 10), [6, 9]],
  ['12.46', of('plain', 12.46, 11, 14), [12.48]],
  ['0.3', of('plain', 0.1 + 0.2, 0.1, 0.5), [0.3]],
  ['0.3333333', of('plain', 1 / 3), [0.333333, Infinity]],
])('%s is told apart from the bounds near it', (text, quantity, apartFrom) => {
  expect(formatQuantity(quantity, { apartFrom })).toBe(text)
})
