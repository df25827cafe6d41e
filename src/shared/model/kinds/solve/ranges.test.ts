import { expect, test } from 'vitest'
import { rangeToSolve } from './ranges'

test.each([
  [{ value: 30 }, [10, 90, 1]],
  [{ value: 1 }, [0, 6, 1]],
  [{ value: 0 }, [0, 5, 1]],
  [{ value: -12 }, [-36, -4, 1]],
  [{ value: 30, min: 20 }, [20, 90, 1]],
  [{ value: 100, step: 25 }, [0, 300, 25]],
  [{ value: 1.2, places: 1 }, [0.4, 3.6, 0.01]],
  [{ value: 0.6, places: 2, percent: true }, [0.2, 1, 0.01]],
  [{ value: 0.05, places: 2, percent: true }, [0, 0.15, 0.001]],
  [{ value: 1, min: 0.5, max: 2, step: 0.25, places: 2 }, [0.5, 2, 0.25]],
])('%j may move over %j', (knob, [from, to, step]) => {
  expect(rangeToSolve({ name: 'x', type: 'number', ...knob })).toEqual({ param: 'x', from, to, step })
})
