import { expect, test } from 'vitest'
import { compared, overlaid } from '../../../../../test/support/compare'
import { map } from '../testing/games'

const BY_Y = { by: { param: 'y', from: 1, to: 4 } }
const edge = (bonus, more = {}) => ({
  params: { x: 1, y: 1, bonus },
  rules: 'return { luck: rand(7), won: rand(100) < 40 + x + y + (y > 2 ? bonus : 0) }',
  readings: { win: 'rate(won)', odds: '100 * rate(won) / (1000 - rate(won))' },
  scan: { param: 'x', from: 1, to: 5, seeds: 1000 },
  ...more,
})

test.each(['win', 'odds'])(
  'an effect on %s that the two intervals hide is found, in the cells that have it',
  async (reading) => {
    const [before, after] = [
      await map(edge(0), { ...BY_Y, reading }),
      await map(edge(2), { ...BY_Y, reading }),
    ]
    const [was, is] = [before, after].map(({ result }) =>
      result.rows.flatMap(({ estimates }) => estimates[reading]),
    )
    expect(is.filter(({ low }, at) => low > was[at].high)).toEqual([])
    const { readings, rows, effect } = await compared(before, after)
    expect(Object.keys(readings)).toEqual([reading])
    expect(readings[reading].verdicts).toEqual(rows.map((y) => (y > 2 ? 'higher' : 'identical')))
    expect(effect).toMatch(/ higher at 10 of 20 places on the map/)
    expect((await overlaid(before, after)).charts[0].legend).toMatchObject([{ label: 'More than chance' }])
  },
)

test('cells are paired by their values, wherever each map has them', async () => {
  const after = await map(edge(5), { by: { param: 'y', from: 2, to: 6 }, from: 4, to: 7, seeds: 500 })
  expect(await compared(await map(edge(0), BY_Y), after)).toMatchObject({
    values: [4, 5, 4, 5, 4, 5],
    rows: [2, 2, 3, 3, 4, 4],
    seedCount: 500,
    readings: { win: { verdicts: ['identical', 'identical', 'higher', 'higher', 'higher', 'higher'] } },
  })
})

test('maps that cannot be paired say why, and claim no verdict', async () => {
  const before = await map(edge(0), BY_Y)
  const reworded = await compared(
    before,
    await map(edge(0, { readings: { win: 'rate(won && luck > 0)' } }), BY_Y),
  )
  expect(reworded).toMatchObject({
    unpaired: expect.stringContaining('same formula'),
    effect: expect.stringMatching(/^Wins read lower at 20 of 20 places/),
    details: [expect.stringContaining('may be chance')],
  })
  const simulated = {
    ...before,
    run: { ...before.run, result: { ...before.result, outputs: undefined } },
    spec: { ...before.spec, play: { kind: 'simulator', command: ['sim'] } },
  }
  expect((await compared(simulated, before)).unpaired).toMatch(/simulator's outputs/)
})

test('equivalent games raise a false alarm on at most 10 of 100 maps', async () => {
  const coins = (stream, seeds) => {
    const rules = `for (let i = 0; i < 5 * y + x; i++) rand(2, "${stream}")\nreturn { won: chance(1, 2, "${stream}") }`
    return map(edge(0, { rules }), { ...BY_Y, seeds })
  }
  let [alarms, withAnIntervalOffZero] = [0, 0]
  for (let turn = 0; turn < 100; turn++) {
    const seeds = Array.from({ length: 200 }, (_, at) => 200 * turn + at + 1)
    const { win } = (await compared(await coins('dice', seeds), await coins('bones', seeds))).readings
    alarms += Number(win.verdicts.some((verdict) => verdict !== 'undecided'))
    withAnIntervalOffZero += Number(win.estimates.some(({ low, high }) => low > 0 || high < 0))
  }
  expect(alarms).toBeLessThanOrEqual(10)
  expect(withAnIntervalOffZero).toBeGreaterThan(40)
})
