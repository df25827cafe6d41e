import { expect, it } from 'vitest'
import { seriesBands } from './series-bands'

const upTo = (length) => Array.from({ length }, (_, at) => at + 1)
const bandsOf = (seriesOf) =>
  seriesBands((seed) => Object.entries(seriesOf(seed)).map(([name, values]) => ({ name, values })), upTo(10))

it('draws along a first series that counts alike in every play, however soon some end', () => {
  const bands = bandsOf((seed) => {
    const days = [0, 7, 14].slice(0, seed > 4 ? 3 : 2)
    return { day: days, gold: days.map((day) => day * seed), finds: [seed] }
  })
  expect(bands).toMatchObject([
    { name: 'gold', along: 'day', steps: [0, 7, 14], plays: [10, 10, 6], p10: [0, 7, 70], p90: [0, 63, 140] },
    { name: 'finds', along: null, steps: [1] },
  ])
})

it.each([
  ['differs between plays', (seed) => [1, 2, 3 + (seed % 2)]],
  ['takes uneven steps', () => [1, 2, 4]],
  ['falls', () => [3, 2, 1]],
])('has no clock if the first series %s', (_, first) => {
  const bands = bandsOf((seed) => ({ first: first(seed), gold: [1, 1, 1] }))
  expect(bands.map(({ along }) => along)).toEqual([null, null])
})

it('keeps a long series to its end, at fewer steps', () => {
  const [{ steps, p50, plays }] = bandsOf((seed) => ({ gold: upTo(seed === 10 ? 2000 : 600) }))
  expect(steps).toEqual(upTo(500).map((at) => 4 * at))
  expect(p50).toEqual(steps)
  expect([plays[149], plays[150]]).toEqual([10, 1])
})
