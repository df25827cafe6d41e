import { expect, test } from 'vitest'
import { Pace } from '../../../renderer/screens/editor/tune/pace'
import { sliderRange, suits } from './dials'

const integer = (value, bounds = {}) => ({ name: 'n', type: 'integer', value, ...bounds })

test.each([
  [integer(5, { min: 1, max: 7, step: 2 }), [], { min: 1, max: 7, step: 2 }],
  [integer(70), [], { min: 0, max: 140, step: 1 }],
  [integer(0), [-3, 50], { min: -3, max: 50, step: 1 }],
  [integer(-30), [], { min: -60, max: 0, step: 1 }],
  [integer(0, { max: 0 }), [], { min: -10, max: 0, step: 1 }],
])('the slider of %o', (dial, typed, range) => {
  expect(sliderRange(dial, ...typed)).toEqual(range)
})

test('a value suits a dial only within its type and bounds', () => {
  const tried = [1, 7, 0, 8, 1.5, NaN, '3', true]
  expect(tried.filter((value) => suits(integer(5, { min: 1, max: 7 }), value))).toEqual([1, 7])
})

const previewOf = (seedCount, values, elapsedMs) => ({
  elapsedMs,
  result: { seedCount, values: Array(values) },
})

test('rough previews shrink for a slow game and grow for a quick one', () => {
  const pace = new Pace({ from: 1, to: 1000, step: 1, seeds: 100 })
  const after = (elapsedMs) => (pace.noteRough(previewOf(pace.rough.seeds, 63, elapsedMs)), pace.rough.seeds)
  expect(pace.rough).toEqual({ seeds: 32, stride: 16 })
  expect([90, 12, 1, 1, 1, 1].map(after)).toEqual([16, 16, 32, 64, 100, 100])
})

test('refining goes on up to all the seeds, unless it would take very long', () => {
  const pace = new Pace({ from: 1, to: 10, step: 1, seeds: 2000 })
  expect(pace.finerThan(previewOf(32, 10, 5))).toEqual({ seeds: 256, stride: 1 })
  expect(pace.finerThan(previewOf(256, 10, 40))).toEqual({ seeds: 2000, stride: 1 })
  expect(pace.finerThan(previewOf(256, 10, 4000))).toBeUndefined()
})

test.each([
  [
    { value: 1.15, places: 2 },
    { min: 0, max: 2.3, step: 0.01 },
  ],
  [
    { value: 0.07, places: 2, percent: true },
    { min: 0, max: 0.17, step: 0.01 },
  ],
  [
    { value: 0.8, places: 2, percent: true },
    { min: 0, max: 1, step: 0.01 },
  ],
  [{ value: 1e18 }, { min: 0, max: 2e18, step: 1 }],
])('the slider of %j has no binary noise', (written, range) => {
  const dial = { name: 'x', type: 'number', ...written }
  expect(sliderRange(dial)).toEqual(range)
  expect([0.125, NaN, '1'].filter((value) => suits(dial, value))).toEqual([0.125])
})
