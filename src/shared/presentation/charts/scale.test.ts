import { expect, test } from 'vitest'
import { scaleFor } from './scale'
import { drawSvg } from './svg'

test.each([
  [[1, 9999], {}],
  [[0.5, 2, null], { fractional: true }],
  [[0, 0.01, 100], { logarithmic: true }],
  [[-1, 1, 1e9], {}],
  [[0, null], {}],
])('%j gets the scale %j', (values, scale) => {
  expect(scaleFor(values)).toEqual(scale)
})

const ticksOf = (y) => {
  const svg = drawSvg({
    kind: 'line',
    name: 'gold',
    title: '',
    description: '',
    x: { label: '', categories: y.map(() => '') },
    y: { label: 'gold', logarithmic: true },
    series: [{ label: 'gold', tone: 0, x: [...y.keys()], y }],
  })
  return [...svg.matchAll(/<text[^>]*>([^<]+)</g)].map(([, text]) => text)
}

test('a logarithmic axis is marked at powers of ten, with zero on its floor', () => {
  expect(ticksOf([2, 30_000])).toEqual(['gold (log scale)', '1', '10', '100', '1,000', '10,000', '100,000'])
  expect(ticksOf([0, 1e13, 5e20]).slice(1)).toEqual(['0', '1e14', '1e16', '1e18', '1e20', '1e22'])
})
