import { expect, test } from 'vitest'
import { problemsFrom } from '../../specs/testing/files'
import { defaultReadings } from '../formulas/reading'
import { scan } from '../kinds/balance/scan'
import { settingsOf } from './testing/games'
import { gameWith, playerOf } from './testing/plays'

const scanOf = (game, play, choices) =>
  scan(playerOf(play), game, settingsOf(game, { param: 'x', seeds: 4, ...choices }))

test('a sweep in decimals has no binary noise', async () => {
  const { values, estimates } = await scanOf(gameWith({ n: 'mean(n)' }, { x: 0 }), (_, { x }) => ({ n: x }), {
    from: 0.1,
    to: 0.7,
    step: 0.1,
  })
  expect(values).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7])
  expect(estimates.n.map(({ value }) => value)).toEqual(values)
})

test('an output that first comes late in a scan gets its default reading, with gaps before', async () => {
  const game = {
    ...gameWith({}, { x: 0 }),
    readings: defaultReadings([{ name: 'won', type: 'boolean' }], {}),
  }
  const play = (seed, { x }) => ({ won: x > 0, ...(x > 1 && seed > 1 && { day: seed / 2 }) })
  const result = await scanOf(game, play, { from: 0, to: 2 })
  expect(result.outputs).toEqual([
    { name: 'won', type: 'boolean' },
    { name: 'day', type: 'number', optional: true },
  ])
  expect(result.estimates.day).toMatchObject([
    { value: null, plays: 0 },
    { value: null },
    { value: 1.5, plays: 3 },
  ])
  expect(result.distributions.day).toMatchObject([
    null,
    null,
    { mean: 1.5, count: 3, isWhole: false, max: 2 },
  ])
  expect(result.orderParameters.map(({ reading }) => reading)).toEqual(['won'])
})

test('lists and records are described item by item, and a list that starts empty takes its type later', async () => {
  const play = (seed, { x }) => ({
    hits: [seed, 2 * seed],
    deck: x ? ['jab', 'jab'] : [],
    uses: seed > 2 ? { jab: seed } : {},
  })
  const result = await scanOf(gameWith({ hits: 'mean(hits)' }, { x: 0 }), play, { from: 0, to: 1 })
  expect(result.outputs.map(({ type }) => type)).toEqual(['numbers', 'names', 'record'])
  expect(result.distributions).toMatchObject({
    hits: [{ count: 8, mean: 3.75 }, {}],
    'uses.jab': [{ count: 2, mean: 3.5 }, {}],
  })
  expect(result.shares.deck).toEqual([[], [{ name: 'jab', count: 4, permille: 1000 }]])
})

test('an output that changes its type along a scan is refused', async () => {
  const scanning = scanOf(
    gameWith({ win: 'rate(won)' }, { x: 0 }),
    (_, { x }) => ({ won: true, end: x ? 'early' : 3 }),
    { from: 0, to: 1 },
  )
  expect(await problemsFrom(scanning)).toMatchObject([
    { code: 'output-type-varies', message: expect.stringContaining('"end"') },
  ])
})
