import { expect, test } from 'vitest'
import { scaleFor } from './scale'
import { drawSvg } from './svg'

test.each([
  [[1, 9999], {}],
  [[0.5, 2, null], { fractional: true }],
  [[0.01, 100], { logarithmic: true }],
  [[0, 0.01, 100], { fractional: true }],
  [[0, 0.01, 10_000], { logarithmic: true }],
  [[-1, 1, 1e9], {}],
  [[0, null], {}],
])('%j gets the scale %j', (values, scale) => {
  expect(scaleFor(values)).toEqual(scale)
})

const ticksOf = (y, axis = { logarithmic: true }) => {
  const svg = drawSvg({
    kind: 'line',
    name: 'gold',
    title: '',
    description: '',
    x: { label: '', categories: y.map(() => '') },
    y: { label: 'gold', ...axis },
    series: [{ label: 'gold', tone: 0, x: [...y.keys()], y }],
  })
  return [...svg.matchAll(/<text[^>]*>([^<]+)</g)].map(([, text]) => text)
}

test('a logarithmic axis is marked at powers of ten, with zero on its floor', () => {
  expect(ticksOf([2, 30_000])).toEqual(['gold (log scale)', '1', '10', '100', '1,000', '10,000', '100,000'])
  expect(ticksOf([0, 1e13, 5e20]).slice(1)).toEqual(['0', '1e14', '1e16', '1e18', '1e20', '1e22'])
})

test('an axis writes all of its ticks in one way', () => {
  expect(ticksOf([2e8, 5e12]).slice(1)).toEqual(['1e8', '1e9', '1e10', '1e11', '1e12', '1e13'])
  expect(ticksOf([2e-8, 5e-4]).slice(1)).toEqual(['1e-8', '1e-7', '1e-6', '1e-5', '1e-4', '1e-3'])
  expect(ticksOf([0, 1.9e12], {}).slice(1)).toEqual(['0', '5e11', '1e12', '1.5e12', '2e12'])
  expect(ticksOf([2e11, 5e15], { logarithmic: true, unit: 'milli' }).slice(1, 3)).toEqual(['1e8', '1e9'])
})

test('a rate near 100% ends its axis there', () => {
  const axis = { unit: 'permille', format: (permille) => `${permille / 10}%` }
  expect(ticksOf([696, 998], axis).slice(1)).toEqual(['0%', '25%', '50%', '75%', '100%'])
})

test('thousandths are scaled as the numbers that they stand for', () => {
  expect(scaleFor([0, 0.8, 22_000], 'milli')).toEqual({ fractional: true })
  expect(scaleFor([0, 0.8, 22_000_000], 'milli')).toEqual({ logarithmic: true })
})
