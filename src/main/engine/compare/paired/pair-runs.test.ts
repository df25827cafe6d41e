import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seedAt, seedCountOf } from '#shared/model/game/seeds'
import { compared } from '../../../../../test/support/compare'
import { counterInThread, pairable, scanned, scannerOf, SLOPE } from '../testing/runs'
import { blocksOf } from './blocks'
import { findFlips, pairRuns } from './pair-runs'

const pair = (before, after) => pairRuns(pairable(before, after), counterInThread)
const point = (rules, seeds) => scanned({ rules, scan: { seeds } })
const range = (first, length) => Array.from({ length }, (_, at) => first + at)

test('blocks pair each shared seed exactly once, however seeds are listed and chunked', () => {
  const seeds = fc.oneof(
    fc.integer({ min: 1, max: 30 }),
    fc.array(fc.integer({ min: -3, max: 30 }), { minLength: 1, size: 'medium' }),
  )
  const layout = fc.tuple(seeds, fc.integer({ min: 1, max: 9 })).map(([seeds, size]) => ({
    seeds,
    size,
    all: range(0, seedCountOf(seeds)).map((at) => seedAt(seeds, at)),
    chunkStarts: range(0, Math.ceil(seedCountOf(seeds) / size)).map((chunk) => chunk * size),
  }))
  const property = fc.property(layout, layout, (before, after) => {
    const paired = blocksOf(before, after).flatMap(({ chunkStarts, stretches }) =>
      stretches.flatMap(([a, b, length]) => {
        expect([a + length <= before.size, b + length <= after.size]).toEqual([true, true])
        const seedsFrom = (side, start) => side.all.slice(start, start + length)
        expect(seedsFrom(before, chunkStarts[0] + a)).toEqual(seedsFrom(after, chunkStarts[1] + b))
        return seedsFrom(before, chunkStarts[0] + a)
      }),
    )
    expect(paired.sort()).toEqual([...new Set(before.all)].filter((seed) => after.all.includes(seed)).sort())
  })
  fc.assert(property, { seed: 4, numRuns: 300 })
})

test('flips add up to the difference of the totals, across chunks', async () => {
  const scan = await scannerOf(SLOPE)
  const [before, after] = [
    await scan({ seeds: 20_000 }),
    await scan({ seeds: 20_000, fixed: { handicap: 3 } }),
  ]
  const { won, luck } = (await pair(before, after)).outputs
  const totals = ({ run }) => run.result.totals.won.map(Number)
  expect(won.lost).toEqual(totals(before).map((total, at) => total - totals(after)[at]))
  expect(won.gained).toEqual(Array(11).fill(0))
  expect(won.verdicts).toEqual([...Array(10).fill('lower'), 'identical'])
  expect(won.difference[0]).toBe(-won.lost[0] * 50)
  expect([won.low[0] < -30_000, won.high[0] > -30_000]).toEqual([true, true])
  expect(new Set(luck.verdicts)).toEqual(new Set(['identical']))

  const wanted = { value: 4, output: 'won', direction: 'lost', limit: 10_000 }
  const flips = await findFlips(pairable(before, after), wanted, counterInThread)
  expect(flips).toHaveLength(won.lost[4])
  const { seed } = flips.at(-1)
  expect(flips.at(-1)).toEqual({ seed, before: true, after: false })
  expect([40, 41, 42]).toContain(Number((await scan({ seeds: [seed] })).run.result.totals.luck[0]))
  expect(
    await findFlips(pairable(before, after), { ...wanted, direction: 'gained' }, counterInThread),
  ).toEqual([])
})

test('runs are paired on the seeds and values that they share, in any order', async () => {
  const scan = await scannerOf(SLOPE)
  const difference = await compared(
    await scan({ seeds: 9000 }),
    await scan({ seeds: [9001, 8500, 7, 3], from: 8, to: 12, step: 2 }),
  )
  expect(difference).toMatchObject({ values: [8, 10], seedCount: 3, unpaired: null })
  expect(difference.outputs.luck.verdicts).toEqual(['identical', 'identical'])
  expect(difference.warnings).toEqual([
    expect.stringContaining('An exponent only compares steepness under the same settings'),
    'Verdicts rest on the 3 seeds and 2 values that both runs share.',
  ])
})

test.each([
  [{ param: 'handicap', from: 0, to: 3 }, 'One sweeps x and the other sweeps handicap.'],
  [{ from: 11, to: 12 }, 'They have no value of x in common.'],
  [{ seeds: [5000] }, 'They have no seed in common.'],
])('runs that cannot be paired say why: %j', async (choices, reason) => {
  const scan = await scannerOf(SLOPE)
  expect(await pair(await scan(), await scan(choices))).toMatchObject({ unpaired: reason, outputs: {} })
})

test('the same difference on every seed is decided from six seeds on', async () => {
  for (const [seeds, verdict] of [
    [1, 'undecided'],
    [5, 'undecided'],
    [6, 'higher'],
  ]) {
    const spec = (more) => ({
      ...SLOPE,
      readings: undefined,
      rules: `return { n: rand(9) + ${more}, on: ${more} > 0 }`,
    })
    const { outputs } = await pair(await scanned(spec(0), { seeds }), await scanned(spec(2), { seeds }))
    expect(new Set([...outputs.n.verdicts, ...outputs.on.verdicts])).toEqual(new Set([verdict]))
    expect([outputs.n.difference[0], outputs.n.low[0]]).toEqual([2000, seeds < 6 ? null : 2000])
  }
})

test('differences too large to square in floating point stay exact', async () => {
  const before = await point('return { n: 0 - 4000000000000 - rand(2) }', 8)
  const after = await point('return { n: 4000000000000 - rand(2) }', 8)
  expect((await pair(before, after)).outputs.n).toMatchObject({
    verdicts: ['higher'],
    low: [8e15],
    high: [8e15],
  })
})

test('names are paired by their text, and the share of each is tested', async () => {
  const before = await point('const r = rand(10)\nreturn { r, end: r < 5 ? "__proto__" : "=1+1" }', 500)
  const after = await point('const r = rand(10)\nreturn { end: r >= 3 ? "=1+1" : "__proto__", r }', 500)
  const { end, r } = (await pair(before, after)).outputs
  expect([r.verdicts, end.verdicts]).toEqual([['identical'], ['different']])
  expect(Object.entries(end.shares).map(([name, { verdicts }]) => [name, ...verdicts])).toEqual([
    ['=1+1', 'higher'],
    ['__proto__', 'lower'],
  ])
  expect(end.changed).toEqual(end.shares['=1+1'].gained)
})

test("versions that differ only in a stream's name raise a false alarm in at most 18 of 200 sweeps", async () => {
  // The draws depend on the swept value, so that every value is a fresh chance of a false alarm.
  const versionWith = (stream) =>
    scannerOf({
      params: { armour: 0 },
      rules: `for (let i = 0; i < 4 * armour; i++) rand(2, "${stream}")
        const damage = roll(3, 20, "${stream}")
        return { won: damage > 22 + armour, damage, mood: pick(["calm", "wild", "grim"], "${stream}") }`,
      scan: { param: 'armour', from: 1, to: 16 },
    })
  const [older, newer] = [await versionWith('dice'), await versionWith('bones')]
  const alarms = { won: 0, damage: 0, mood: 0 }
  let sweepsWithAnIntervalOffZero = 0
  for (let sweep = 0; sweep < 200; sweep++) {
    const seeds = range(1 + 300 * sweep, 300)
    const { outputs } = await pair(await older({ seeds }), await newer({ seeds }))
    for (const name in alarms)
      alarms[name] += Number(outputs[name].verdicts.some((each) => each !== 'undecided'))
    sweepsWithAnIntervalOffZero += Number(
      outputs.damage.low.some((low, at) => low > 0 || outputs.damage.high[at] < 0),
    )
  }
  for (const raised of Object.values(alarms)) expect(raised).toBeLessThanOrEqual(18)
  // Without the correction, these sweeps would raise alarms in plenty.
  expect(sweepsWithAnIntervalOffZero).toBeGreaterThan(80)
})

test('a reading that is more than a plain output is tested too, if both runs mean the same by it', async () => {
  const version = (bonus, readings) =>
    scanned({
      params: { bonus },
      rules:
        'const played = chance(1, 4)\nreturn { played, won: rand(100) < (played ? 50 + bonus : 50), turns: roll(2, 6) }',
      readings: {
        whenPlayed: 'rate(won where played)',
        middle: 'median(turns)',
        scaled: 'bonus + 0 * mean(turns)',
        ...readings,
      },
      scan: { seeds: 4000 },
    })
  const before = await version(0, { late: 'rate(turns > 9)', ratio: 'rate(won)/rate(played)' })
  const after = await version(20, { late: 'rate(turns > 8)', ratio: 'rate(won) / rate(played)' })
  const { readings } = await pair(before, after)
  const verdicts = Object.entries(readings).map(([name, each]) => `${name} ${each.verdicts}`)
  expect(verdicts).toEqual(['whenPlayed higher', 'middle identical', 'scaled higher', 'ratio higher'])
  const levels = [before, after].map(({ run }) => run.result.estimates.whenPlayed[0])
  const [{ value, low, high, plays }] = readings.whenPlayed.estimates
  expect([value, plays]).toEqual([expect.closeTo(levels[1].value - levels[0].value, 9), levels[0].plays])
  expect([low < 200, high > 200]).toEqual([true, true])
  expect(readings.scaled.estimates).toMatchObject([{ value: 20, low: 20, high: 20 }])
})

test('equivalent versions raise few false alarms on resampled readings, a median on a knife edge included', async () => {
  const versionWith = (stream) =>
    scannerOf({
      params: { armour: 0 },
      rules: `for (let i = 0; i < 4 * armour; i++) rand(2, "${stream}")
        return { die: roll(1, 6, "${stream}"), won: chance(1, 2, "${stream}"), played: chance(1, 3, "${stream}") }`,
      readings: {
        middle: 'median(die)',
        whenPlayed: 'rate(won where played)',
        ratio: 'stdev(die) / mean(die)',
      },
      scan: { param: 'armour', from: 1, to: 4 },
    })
  const [older, newer] = [await versionWith('dice'), await versionWith('bones')]
  const alarms = { middle: 0, whenPlayed: 0, ratio: 0 }
  for (let sweep = 0; sweep < 100; sweep++) {
    const seeds = range(1 + 300 * sweep, 300)
    const { readings } = await pair(await older({ seeds }), await newer({ seeds }))
    for (const name in alarms)
      alarms[name] += Number(readings[name].verdicts.some((each) => each !== 'undecided'))
  }
  for (const raised of Object.values(alarms)) expect(raised).toBeLessThanOrEqual(10)
})
