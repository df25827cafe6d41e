import { describe, expect, it } from 'vitest'
import { sentenceOf } from '#shared/presentation/kinds/presenters'
import { problemsFrom } from '../../../specs/testing/files'
import { curve, tip } from '../testing/games'
import { tipFindings } from './analysis'
import { resolveTipSettings } from './settings'

const RISK = {
  params: { attackers: 10, defenders: 50 },
  rules: `
    function dice(count) {
      const rolled = []
      for (let i = 0; i < count; i++) rolled.push(roll(1, 6))
      rolled.sort((a, b) => b - a)
      return rolled
    }
    let a = attackers
    let d = defenders
    while (a > 0 && d > 0) {
      const attack = dice(min(3, a))
      const defence = dice(min(2, d))
      for (let i = 0; i < min(attack.length, defence.length); i++) {
        if (attack[i] > defence[i]) d--
        else a--
      }
    }
    return { won: d === 0 }`,
  scan: { param: 'attackers', from: 1, to: 100 },
}

describe('the tipping point', () => {
  it('of Risk against 50 defenders is 43 to 44, at under a fifth of the full grid', async () => {
    const run = await tip(RISK)
    const { crossings, plays, gridPlays, mostSeeds } = run.result
    expect(crossings).toEqual([{ from: 43, to: 44 }])
    expect(gridPlays).toBe(100 * mostSeeds)
    expect(plays).toBeLessThan(gridPlays / 5)
    expect(run.batches.reduce((sum, { seedCount }) => sum + seedCount, 0)).toBe(plays)
    expect(sentenceOf(run)).toBe('Wins climb to 50% between attackers 43 and 44.')
  })

  it('gives both crossings of a curve that rises and falls', async () => {
    const run = await tip(curve('915 - 30 * abs(x - 60)'))
    expect(run.result.crossings).toEqual([
      { from: 46, to: 47 },
      { from: 73, to: 74 },
    ])
    expect(sentenceOf(run)).toBe(
      'Wins climb to 50% between x 46 and 47, then fall below it between 73 and 74.',
    )
  })

  it('gives none for a flat curve', async () => {
    const run = await tip(curve('700'))
    expect(run.result).toMatchObject({ crossings: [], steepest: null, mostSeeds: 1000 })
    expect(sentenceOf(run)).toBe('Wins stay at or above 50% from x 1 to 100.')
  })

  it('takes no noise for a crossing where every value is a fair coin of its own', async () => {
    const rules = 'for (let i = 0; i < x; i++) rand(2)\nreturn { won: chance(1, 2) }'
    const run = await tip(curve('', { rules }), { maxSeeds: 4000 })
    expect(run.result.crossings).toEqual([])
    expect(tipFindings(run.result, run.settings)).toMatchObject([{ code: 'too-close-to-call' }])
  })

  it('spans the values that sit on the threshold', async () => {
    const { result } = await tip(curve('(x < 38 ? 900 : x > 52 ? 100 : 500)'), { maxSeeds: 4000 })
    expect(result.crossings).toEqual([{ from: 37, to: 53 }])
  })

  it('gives the steepest step apart, though it crosses nothing', async () => {
    const { result } = await tip(curve('(x < 38 ? 990 : 640) - x'))
    expect(result.crossings).toEqual([])
    expect(result.steepest).toMatchObject({ from: 37, to: 38, clear: true })
  })

  it('follows another reading and threshold, on a stepped range', async () => {
    const rules = 'return { won: true, gold: x + rand(2) }'
    const { result } = await tip(curve('', { rules }), { reading: 'gold', threshold: 32, from: -20, step: 3 })
    expect(result.crossings).toEqual([{ from: 31, to: 34 }])
  })

  it.each([
    ['1000 - rate(won)', 395, { from: 60, to: 61 }],
    ['rate(won) * 100 / (x + 100)', 335, { from: 50, to: 51 }],
  ])('resamples seeds for the formula %s', async (formula, threshold, exact) => {
    const { result } = await tip(curve('10 * x', { readings: { odd: formula } }), { threshold })
    const [found] = result.crossings
    expect(result.crossings).toHaveLength(1)
    expect(found.from).toBeLessThanOrEqual(exact.from)
    expect(found.to).toBeGreaterThanOrEqual(exact.to)
    expect(found.to - found.from).toBeLessThanOrEqual(3)
    expect(result.mostSeeds).toBeGreaterThan(1000)
  })

  it('is not sure of a formula just because a rare event has not happened yet', async () => {
    const spec = curve('3', { readings: { safe: '1000 - rate(won)' } })
    const { result } = await tip(spec, { seeds: 32, threshold: 999, to: 2 })
    expect(result.probes.map(({ side }) => side)).toEqual(['below', 'below'])
  })

  it('is not sure of a mean just because its jackpot has not come up yet', async () => {
    const rules = 'return { gold: rand(10000, "loot") < 10 * x + 5 ? 1000 : 0 }'
    const { result } = await tip(curve('', { rules }), { seeds: 32, threshold: 8, to: 16, maxSeeds: 16_000 })
    expect(result.crossings).toHaveLength(1)
    expect(result.crossings[0].from).toBeLessThanOrEqual(7)
    expect(result.crossings[0].to).toBeGreaterThanOrEqual(8)
  })

  it('searches a range far too long to scan', async () => {
    const { result } = await tip(curve('(x < 76_543_210 ? 900 : 100)'), { to: 100_000_000, seeds: 32 })
    expect(result.crossings).toEqual([{ from: 76_543_209, to: 76_543_210 }])
    expect(result.probes.length).toBeLessThan(250)
  })

  it('is the same, play for play, with any number of lanes', async () => {
    const [one, four] = await Promise.all([1, 4].map((lanes) => tip(curve('9 * x'), {}, lanes)))
    expect(four.result).toEqual(one.result)
    expect(four.batches).toEqual(one.batches)
    expect(new Set(one.batches.map(({ point, firstSeed }) => `${point} ${firstSeed}`)).size).toBe(
      one.batches.length,
    )
    expect(resolveTipSettings(one.game, one.settings)).toEqual(one.settings)
  })

  it.each([
    [{ reading: 'wno' }, {}, /no reading "wno"/],
    [{ from: 5, to: 5 }, {}, /two values of x/],
    [{ to: 2e9 }, {}, /1,000,000,000 values/],
    [{ maxSeeds: 3 }, {}, /most seeds/],
    [{}, { scan: undefined }, /needs a parameter/],
  ])('refuses %j %j', async (choices, more, message) => {
    const [problem] = await problemsFrom(tip(curve('x', more), choices))
    expect(problem.message).toMatch(message)
  })
})
