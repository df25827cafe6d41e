import { describe, expect, test } from 'vitest'
import { resolveAnalysisSettings } from '../game/resolve-settings'
import { analyseCurves, analyseReadings } from './curves'
import { curveFindings } from './findings'

/** The readings are taken at 10, 10 + step, … */
function analyse(columns, { step = 1, ...choices } = {}) {
  const readings = Object.entries(columns).map(([name, values]) => ({ name, values }))
  const values = readings[0].values.map((_, at) => 10 + at * step)
  const settings = resolveAnalysisSettings({ values, readings }, [{ choices, places: {} }])
  const result = analyseReadings({ param: 'x', values, readings }, settings)
  return { ...result, warnings: curveFindings(result, settings) }
}

/** Rests at 0 up to 12, and is `rise(distance)` for twelve values after that. */
const after12 = (rise) => [0, 0, 0, ...Array.from({ length: 12 }, (_, at) => rise(at + 1))]

describe('the critical point', () => {
  test.each([
    ['a fall', [900, 500, 499, 0], 12],
    ['a rise, which has crossed on reaching the threshold', [0, 499, 500], 12],
    ['a start on the threshold, which counts as above', [500, 600, 499], 12],
    ['several crossings', [900, 100, 900, 100], 11],
    ['no crossing', [950, 600, 500], null],
    ['one value', [900], null],
  ])('of %s', (_, win, expected) => expect(analyse({ win }).criticalPoint).toBe(expected))

  test('is that of the first reading, at the chosen threshold', () => {
    expect(analyse({ turns: [3, 5, 8], win: [900, 0, 0] }, { threshold: 6 }).criticalPoint).toBe(12)
  })

  test('is bracketed by the nearest values whose intervals clear the threshold', () => {
    const bracket = (win) => {
      const estimates = { win: win.map((value) => ({ value, low: value - 50, high: value + 50 })) }
      const table = { values: [...win.keys()], readingInfo: [{ name: 'win' }], readings: { win }, estimates }
      return analyseCurves(table, resolveAnalysisSettings({ values: [], readings: [] }, []), 1)
        .criticalBracket
    }
    expect(bracket([900, 550, 549, 450, 449, 0])).toEqual({ from: 1, to: 4 })
    expect(bracket([480, 520])).toEqual({ from: null, to: null })
  })
})

describe('an order parameter', () => {
  test('is the distance from the measured baseline, positive in the direction that the reading goes', () => {
    const { baseline, curves } = analyse({ win: [968, 980, 900], loss: [-5, -5, 20], back: [4, 1, 4] })
    expect(baseline).toEqual({ win: 968, loss: -5, back: 4 })
    expect(curves).toEqual({ phi_win: [0, -12, 68], phi_loss: [0, 0, 25], phi_back: [0, -3, 0] })
  })

  test('takes its sign from a direction that is given', () => {
    expect(analyse({ back: [4, 1, 4] }, { direction: { back: 'falls' } }).curves.phi_back).toEqual([0, 3, 0])
  })

  test.each([
    [0, 12],
    [2, 13],
    [3, 14],
    [99, 15],
  ])('has its zero point, at a tolerance of %i, at %i', (tolerance, expected) => {
    expect(analyse({ a: [0, 1, 0, 2, -3, 50] }, { tolerance }).zeroPoint.phi_a).toBe(expected)
  })
})

describe('an exponent', () => {
  const exponent = (a, choices) => analyse({ a }, choices).betaPermille.phi_a

  test.each([0, 1, 2, 3])('of a power %i is that power, on a window of powers of two', (power) => {
    expect(
      exponent(
        after12((distance) => 5 * distance ** power),
        { window: [2, 8] },
      ),
    ).toBe(1000 * power)
  })

  test('is measured on [1, 6] by default, in whole logarithms', () => {
    expect(exponent(after12((distance) => distance ** 2))).toBe(2500)
    expect(exponent([0, 1, 9, 9, 9, 9, 2 ** 50 - 1])).toBe(24_500)
  })

  test('rounds down, also below zero', () => {
    expect(
      exponent(
        after12((distance) => (distance < 8 ? 1 : 2)),
        { window: [1, 8] },
      ),
    ).toBe(333)
    expect(
      exponent(
        after12((distance) => (distance < 8 ? 2 : 1)),
        { window: [1, 8] },
      ),
    ).toBe(-334)
  })

  test('counts its window in units of the parameter', () => {
    expect(exponent([0, 1, 4, 9, 16], { step: 2, window: [2, 8] })).toBe(2000)
  })

  test.each([
    ['an end is past the scan', after12(Number), { window: [1, 13] }],
    ['an end that was asked for lies between steps', after12(Number), { step: 2, window: [1, 6] }],
    ['the curve is negative there', after12((distance) => 2 * distance - 3), {}],
    ['the ends have the same bit length', after12(Number), { window: [4, 7] }],
  ])('is null if %s', (_, curve, choices) => expect(exponent(curve, choices)).toBeNull())
})

describe('robustness', () => {
  const squares = after12((distance) => distance ** 2)

  test('gives the exponent on each default window, and their spread', () => {
    expect(analyse({ a: squares }).robustness).toEqual([
      {
        orderParameter: 'phi_a',
        zeroPoint: 12,
        betas: [2000, 2500, 2000, 2000, 2000, 2000],
        spread: 500,
        drifts: false,
      },
    ])
  })

  test('leaves nulls out of the spread', () => {
    const rowOn = (...windows) => analyse({ a: squares }, { windows }).robustness[0]
    expect(rowOn([1, 4], [1, 99], [1, 6])).toMatchObject({ betas: [2000, null, 2500], spread: 500 })
    expect(rowOn([1, 99])).toMatchObject({ spread: 0, drifts: false })
  })

  test.each([
    ['drift', squares, { driftWarnPermille: 499 }, 'exponent-drift', 'phi_a'],
    [
      'a curve that leaves zero and returns',
      [0, -7, 3, ...squares],
      {},
      'noisy-zero-point',
      'tolerance of 7',
    ],
    [
      'a curve that never rests at zero',
      squares.slice(2).map((each) => 4 * each),
      {},
      'noisy-zero-point',
      'tolerance of 4',
    ],
    ['a second crossing', [0, 0, 600, 400], {}, 'several-crossings', '2 times'],
  ])('warns of %s', (_, a, choices, code, words) => {
    expect(analyse({ a }, choices).warnings).toEqual([
      { code, severity: 'warning', message: expect.stringContaining(words) },
    ])
  })

  test('is silent on a clean curve, and once the suggested tolerance is set', () => {
    expect(analyse({ a: squares }).warnings).toEqual([])
    expect(analyse({ a: [0, -7, 3, ...squares] }, { tolerance: 7 }).warnings).toEqual([])
  })
})
