import { expect, test } from 'vitest'
import { gateStory, scanned, SLOPE, told } from '../compare/testing/runs'
import { figuresOf } from './analyses'

const byKey = ({ run }) => Object.fromEntries(figuresOf(run).map((figure) => [figure.key, figure]))

test('a scan gives its critical point, exponents and readings, under keys that outlast a change of range', async () => {
  const [wide, narrow] = [byKey(await scanned(SLOPE)), byKey(await scanned(SLOPE, { from: 3, to: 7 }))]
  expect(wide['critical-point/x']).toMatchObject({ range: { low: 5, high: 6 }, featured: true })
  expect(wide['exponent/twice']).toMatchObject({ value: 1000, unit: 'milli' })
  expect(wide['reading/twice at x 4'].value).toBe(8)
  expect(narrow['reading/win at x 4']).toEqual(wide['reading/win at x 4'])
})

test('a very long scan offers only some of its values', async () => {
  const keys = Object.keys(byKey(await scanned(SLOPE, { to: 1000, seeds: 1 })))
  expect(keys.filter((key) => key.startsWith('reading/win'))).toHaveLength(101)
})

test('a story gives exact figures, and after a cut-off search intervals or none', () => {
  expect(byKey(told(gateStory()))).toMatchObject({
    'odds/dawn': { value: 500_000, unit: 'ppm' },
    'depth/mean': { value: 1500 },
    'share/2': { value: 750 },
    'tension/2': { value: 3333 },
    states: { value: 5 },
  })
  const cutOff = byKey(told(gateStory(), { maxStates: 2 }))
  expect(cutOff.states.value).toBeNull()
  expect(cutOff['odds/dawn'].range.low).toBeLessThan(cutOff['odds/dawn'].value)
})
