import { describe, expect, test } from 'vitest'
import { problemsFrom } from '../../../specs/testing/files'
import { heldFindings } from '../../game/held-findings'
import { unpackPlays } from '../../game/packed-plays'
import { seriesBands } from '../../game/series-bands'
import { gameOf, makerInThread, scanOf, settingsOf } from '../../game/testing/games'
import { playByReference } from '../../rules/testing/reference'
import { INPUTS, machineFor } from '../../rules/testing/rules'
import { scan } from './scan'

const RAID = {
  params: {
    guard: { value: 4, min: 2, max: 12, step: 5 },
    bonus: 0,
    style: { value: 'calm', options: ['calm', 'wild'] },
  },
  tables: { weapons: [{ id: 'axe', sides: 8 }] },
  rules: `const hit = roll(2, weapons[0].sides) + bonus
    return { won: hit > guard, loot: 3 * (hit - guard) - 7, mood: hit > 12 ? "bold" : style }`,
  scan: { param: 'guard', from: 8, to: 13, step: 2, seeds: 37 },
}

describe('a scan', () => {
  test.each([[37], [[9, 0, 2 ** 53 - 1]]])(
    'of the seeds %j sums up the plays at each value',
    async (seeds) => {
      const game = await gameOf(RAID)
      const result = await scanOf(RAID, { seeds })
      const list = Array.isArray(seeds) ? seeds : Array.from({ length: seeds }, (_, at) => at + 1)
      expect(result.values).toEqual([8, 10, 12])
      result.values.forEach((value, at) => {
        const inputs = { ...game.inputs, params: [...game.inputs.params, { name: 'guard', value }] }
        const plays = list.map((seed) => playByReference(RAID.rules, inputs, seed).outputs)
        const sum = (output) => plays.reduce((total, play) => total + play[output], 0)
        const per = (scale, amount) => Math.floor((scale * amount) / plays.length)
        const loots = plays.map(({ loot }) => loot).sort((a, b) => a - b)
        const calm = plays.filter(({ mood }) => mood === 'calm').length

        expect([result.totals.won[at], result.totals.loot[at]]).toEqual([
          String(sum('won')),
          String(sum('loot')),
        ])
        expect([result.readings.won[at], result.readings.loot[at]]).toEqual([
          per(1000, sum('won')),
          per(1, sum('loot')),
        ])
        expect(result.rates.won.permille[at]).toBe(per(1000, sum('won')))
        expect(result.distributions.loot[at]).toMatchObject({
          meanMilli: String(per(1000, sum('loot'))),
          min: loots[0],
          p50: loots[(loots.length - 1) / 2],
          max: loots.at(-1),
        })
        expect(result.shares.mood[at]).toContainEqual({
          name: 'calm',
          count: calm,
          permille: per(1000, calm),
        })
      })
    },
  )

  test('gives intervals to plain rates and means, and lets a formula see the swept value', async () => {
    const readings = { win: 'rate(won)', loot: 'meanMilli(loot)', sum: 'guard + weapons.axe.sides' }
    const result = await scanOf({ ...RAID, readings }, { fixed: { 'weapons.axe.sides': 1 }, seeds: 32 })
    expect(result.readings).toEqual({ win: [0, 0, 0], loot: [-25_000, -31_000, -37_000], sum: [9, 11, 13] })
    // The Wilson interval of none in 32 ends at z² / (32 + z²) = 0.1072.
    expect(result.intervals).toEqual({
      win: { low: [0, 0, 0], high: [108, 108, 108] },
      loot: { low: result.readings.loot, high: result.readings.loot },
    })
  })

  test('keeps totals exact past 2^53, and measures one point if nothing is swept', async () => {
    const { values, totals, readings } = await scanOf({ rules: 'return { gold: 9007199254740991 }' })
    expect({ values, totals, readings }).toEqual({
      values: [0],
      totals: { gold: ['9007199254740991000'] },
      readings: { gold: [9007199254740991] },
    })
  })

  test('gives the same result and the same stored plays in whatever order the batches finish', async () => {
    const game = await gameOf(RAID)
    const recorded = async (maker) => {
      const chunks = []
      const result = await scan(maker, game, settingsOf(game, { seeds: 20_000 }), {
        onBatch: (batch) => chunks.push(batch),
      })
      const wins = chunks.map(({ packed }) => unpackPlays(packed).columns[0].cells.reduce((a, b) => a + b))
      return { result, wins, bytes: Buffer.concat(chunks.map(({ packed }) => packed)).toString('base64') }
    }
    const { result, wins, bytes } = await recorded(makerInThread(game))
    expect(await recorded(makerInThread(game, 5))).toEqual({ result, wins, bytes })
    expect(String(wins[0] + wins[1] + wins[2])).toBe(result.totals.won[0])
  })

  test('of a choice plays each option, and has no curve', async () => {
    const game = await gameOf(RAID)
    const settings = settingsOf(game, { param: 'style' })
    const result = await scan(makerInThread(game), game, settings)
    expect(result).toMatchObject({
      values: ['calm', 'wild'],
      isChoice: true,
      criticalPoint: null,
      orderParameters: [],
    })
    expect(result.shares.mood.map((shares) => shares[0].name)).toEqual(['calm', 'wild'])
    expect(settingsOf(game, settings)).toEqual(settings)
    const hard = await scanOf({
      params: { hard: false },
      rules: 'return { won: !hard }',
      scan: { param: 'hard' },
    })
    expect([hard.values, hard.readings.won]).toEqual([
      [false, true],
      [1000, 0],
    ])
  })

  test('finds the critical point by the estimates, where the integers would put it elsewhere', async () => {
    const spec = {
      params: { x: 0 },
      rules: 'return { turns: x, fights: chance(1, 100) ? 1 : 2 }',
      readings: { perFight: 'mean(turns) / mean(fights)' },
      scan: { param: 'x', from: 0, to: 20, threshold: 8 },
    }
    const { criticalPoint, readings } = await scanOf(spec)
    expect([criticalPoint, readings.perFight[8]]).toEqual([16, 8])
  })

  test.each([
    ['rate(won)', 625],
    ['1000 * rate(won) / rate(hit)', 625],
    ['rate(won) / rate(hit)', 0.625],
    ['100 * rate(won) / rate(hit)', 62.5],
  ])('of %s takes a threshold of 62.5%% as %d', async (formula, threshold) => {
    const game = await gameOf({ rules: 'return { won: true, hit: true }', readings: { it: formula } })
    expect(settingsOf(game, { threshold: '62.5%' }).threshold).toBe(threshold)
  })

  test('counts the default windows in steps where the step would miss them', async () => {
    const spec = (scale) => ({
      params: { x: 0 },
      rules: `const past = max(0, x / ${scale} - 3)\nreturn { cost: past * past }`,
      scan: { param: 'x', from: 0, to: 20 * scale, step: scale, seeds: 1 },
    })
    const exponents = ({ betaPermille, robustness }) => [betaPermille.phi_cost, ...robustness[0].betas]
    const inUnits = exponents(await scanOf(spec(1)))
    expect(inUnits).not.toContain(null)
    expect(exponents(await scanOf(spec(5)))).toEqual(inUnits)
    expect(exponents(await scanOf(spec(5), { window: [5, 20] }))).toEqual([2000, ...inUnits.slice(1)])
    expect((await scanOf(spec(5), { window: [1, 6] })).betaPermille.phi_cost).toBeNull()
  })

  test('reports the first fault, with its line, seed and value', async () => {
    const game = await gameOf(
      'params: { x: 0 }\nrules: |\n  const left = max(3 - x, 0)\n  return { n: 6 / left }',
    )
    const settings = settingsOf(game, { param: 'x', from: 1, to: 9, seeds: [42, 5] })
    expect(await problemsFrom(scan(makerInThread(game, 5), game, settings))).toMatchObject([
      { code: 'division-by-zero', line: 4, message: expect.stringContaining('seed 42 with x = 3') },
    ])
  })
})

describe('the settings of a scan', () => {
  test('come from flags before a plan before the spec, and the swept value wins over all', async () => {
    const game = await gameOf({
      ...RAID,
      scan: { ...RAID.scan, fixed: { bonus: 1, style: 'wild', 'weapons.axe.sides': 4 } },
    })
    const plan = { seeds: [3, 4], to: 20, fixed: { bonus: 2, 'weapons.axe.sides': 6 } }
    const { from, to, seeds, fixed } = settingsOf(game, plan, { to: 30, fixed: { bonus: '3', guard: '1' } })
    expect({ from, to, seeds, fixed }).toEqual({
      from: 8,
      to: 30,
      seeds: [3, 4],
      fixed: { bonus: 3, style: 'wild', 'weapons.axe.sides': 6 },
    })
  })

  test("take a parameter's own range in place of one written for another", async () => {
    const game = await gameOf({ ...RAID, scan: { param: 'bonus', from: 0, to: 1 } })
    expect(settingsOf(game, { param: 'guard' })).toMatchObject({ from: 2, to: 12, step: 5, seeds: 1000 })
    const stepless = await gameOf({
      ...RAID,
      params: { ...RAID.params, bonus: { value: 0, min: 0, max: 3 } },
    })
    expect(settingsOf(stepless, { param: 'bonus' })).toMatchObject({ from: 0, to: 3, step: 1 })
  })

  test.each([
    [1, ['guard is held at 1, below its min of 2.']],
    [2, []],
    [12, []],
    [120, ['guard is held at 120, above its max of 12.']],
  ])('may hold a parameter at %i, with the warnings %j', async (guard, messages) => {
    const game = await gameOf(RAID)
    const { fixed } = settingsOf(game, { param: null, fixed: { guard, bonus: -99 } })
    expect(heldFindings(game.inputs, fixed).map(({ message }) => message)).toEqual(messages)
  })

  test.each([
    [{ param: 'gaurd' }, '"guard"'],
    [{ param: 'style', from: 1 }, 'takes no range'],
    [{ step: 0.5 }, 'Only a script takes decimals'],
    [{ from: 14 }, 'lower end first'],
    [{ step: 0 }, '1 or more'],
    [{ to: 30_000 }, 'limit is 10,000'],
    [{ seeds: 400_000_000 }, 'limit is 1,000,000,000'],
    [{ seeds: [1, 2, 1] }, 'listed twice'],
    [{ fixed: { bonus: '1.5' } }, 'whole number'],
    [{ fixed: { style: 'clam' } }, '"calm"'],
    [{ window: [0, 4] }, 'no window'],
    [{ direction: { lot: 'falls' } }, '"loot"'],
  ])('refuse %j', async (choices, words) => {
    const game = await gameOf(RAID)
    const [{ message, hint }] = await problemsFrom(() => settingsOf(game, choices))
    expect(`${message} ${hint}`).toContain(words)
  })
})

test('the band of a series is taken over the plays that get that far', () => {
  const rules =
    'const draw = rand(100)\ntrack("luck", draw)\nif (draw < 30) track("luck", -1)\nreturn { draw }'
  const seeds = [...Array(20).keys()]
  const draws = seeds.map((seed) => playByReference(rules, INPUTS, seed).outputs.draw).sort((a, b) => a - b)
  const { machine } = machineFor(rules, { replay: true })
  expect(seriesBands((seed) => machine.replay(seed).series, seeds)).toMatchObject([
    {
      name: 'luck',
      plays: [20, draws.filter((draw) => draw < 30).length],
      p10: [draws[1], -1],
      p50: [draws[9], -1],
      p90: [draws[17], -1],
    },
  ])
})
