import { expect, test } from 'vitest'
import { proposedRange } from './ranges'

test.each([
  [
    { type: 'integer', value: 75 },
    { from: 40, to: 110, step: 5 },
  ],
  [
    { value: 1.15, places: 2 },
    { from: 0.6, to: 1.7, step: 0.05 },
  ],
  [
    { value: 1, min: 0.5, max: 2, step: 0.1, places: 1 },
    { from: 0.5, to: 2, step: 0.1 },
  ],
  [
    { value: 0.9, places: 2, percent: true },
    { from: 0.45, to: 1, step: 0.05 },
  ],
  [
    { type: 'integer', value: 40, min: 1, max: 100 },
    { from: 5, to: 100, step: 5 },
  ],
  [
    { type: 'integer', value: 23, min: 14, max: 30, step: 4 },
    { from: 15, to: 27, step: 4 },
  ],
  [
    { value: 0.33, min: 0, max: 1, places: 2 },
    { from: 0.03, to: 0.98, step: 0.05 },
  ],
])('the proposed range of %j takes in its value, without binary noise', (knob, range) => {
  expect(proposedRange({ name: 'x', type: 'number', ...knob })).toEqual(range)
})
