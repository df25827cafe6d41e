import { describe, expect, it } from 'vitest'
import { columnScan, rowScan } from '#shared/model/kinds/phase-map/types'
import { textOf } from '#shared/presentation/data-table'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { compared, overlaid } from '../../../../../test/support/compare'
import { problemsFrom } from '../../../specs/testing/files'
import { evaluateChecks } from '../../checks/evaluate'
import { parseChecks } from '../../checks/parse'
import { makerInThread, settingsOf } from '../../game/testing/games'
import { scan } from '../balance/scan'
import { map } from '../testing/games'
import { resolveMapSettings } from './settings'

const DUEL = {
  params: {
    attack: 5,
    hp: 20,
    luck: 0,
    policy: { value: 'calm', options: ['calm', 'wild'] },
    title: { value: 1, min: 0, max: 100 },
  },
  rules: `
    const left = hp + luck + (policy === "wild" ? 8 : 0) - 4 * attack - rand(3)
    return { won: left > 0, left }`,
  readings: { win: 'rate(won)', left: 'mean(left)', share: '100 * mean(left) / hp' },
  scan: { param: 'attack', from: 1, to: 10, seeds: 60, fixed: { hp: 30, luck: 1 } },
}
const BY_HP = { by: { param: 'hp', from: 12, to: 28, step: 8 } }

function scanOf(game, choices) {
  return scan(makerInThread(game), game, settingsOf(game, choices))
}

describe('a phase map', () => {
  it('has rows and columns that equal the scans of those slices', async () => {
    const { game, settings, result } = await map(DUEL, BY_HP, 3)
    expect(result.rows.map(({ value }) => value)).toEqual([12, 20, 28])
    for (const { value, readings, intervals, crossings } of result.rows) {
      const slice = await scanOf(game, rowScan(settings, value))
      expect({ readings, intervals }).toEqual({ readings: slice.readings, intervals: slice.intervals })
      expect(crossings[0].to).toBe(slice.criticalPoint)
    }
    const column = await scanOf(game, columnScan(settings, 5))
    expect(result.rows.map(({ readings }) => readings.share[4])).toEqual(column.readings.share)
    expect(resolveMapSettings(game, settings)).toEqual(settings)
  })

  it('keeps the plays of each cell under a point of its own', async () => {
    const { batches } = await map(DUEL, BY_HP, 3)
    expect(batches.map(({ point }) => point)).toEqual([...Array(30).keys()])
  })

  it('draws one curve for each option of a choice', async () => {
    const { sentence, charts } = presentRun(await map(DUEL, { by: { param: 'policy' } }))
    expect(sentence).toBe('Wins tip past 50% at attack 8 when policy is calm and at 10 when it is wild.')
    expect(charts[0].series.map(({ label }) => label)).toEqual(['calm', 'wild'])
  })

  it.each([
    ['hp', { from: 10, to: 30, step: 1 }],
    ['luck', { from: 0, to: 2, step: 1 }],
    ['title', { from: 0, to: 100, step: 5 }],
  ])('finds a range for %s', async (param, range) => {
    expect((await map(DUEL, { by: { param }, seeds: 1 })).settings.by).toEqual({ param, ...range })
  })

  it('gives a difference map over the points that two versions share', async () => {
    const before = await map(DUEL, BY_HP)
    const after = await map(DUEL, { by: { ...BY_HP.by, to: 36 }, from: 2, fixed: { luck: 5 } })
    const { charts, fullTables } = await overlaid(before, after)
    expect((await compared(before, after)).sentence).toMatch(/^Wins are higher at 6 of 27 places on the map/)
    expect(charts[0].stops).toHaveLength(27)
    expect(fullTables[0].rows.every((row) => row.at(-1) >= 0)).toBe(true)
    expect((await compared(before, before)).effect).toBe('Wins are the same at all 30 points')
    expect((await overlaid(before, before)).charts).toEqual([])
    expect((await compared(before, await map(DUEL, { by: { param: 'policy' } }))).sentence).toMatch(
      /different parameters/,
    )
  })

  it('takes no noise for a difference, where every cell is a fair coin of its own', async () => {
    const coins = (stream) =>
      map(
        {
          params: { x: 1, y: 1 },
          rules: `return { won: ((rand(1000000, "${stream}") * (20 * y + x)) / 1009) % 2 === 0 }`,
          scan: { param: 'x', from: 1, to: 20, seeds: 100 },
        },
        { by: { param: 'y', from: 1, to: 15 } },
      )
    expect(await compared(await coins('dice'), await coins('bones'))).toMatchObject({
      effect: 'Wins show no clear difference on the map',
      details: [expect.stringMatching(/^2\d\d places differ/)],
    })
  })

  it.each([
    [undefined, /needs a second parameter/],
    [{ param: 'attack' }, /both sides/],
    [{ param: 'hq' }, /no parameter or table cell "hq"/],
    [{ param: 'policy', from: 1 }, /takes no range/],
    [{ param: 'policy', options: ['clam'] }, /one of its options/],
    [{ param: 'hp', from: 9, to: 3 }, /from 9 down to 3/],
    [{ param: 'hp', from: 1, to: 1e12 }, /the limit is 20,000/],
  ])('refuses the rows %j', async (by, message) => {
    expect((await problemsFrom(map(DUEL, { by })))[0].message).toMatch(message)
  })
})

describe('a map over a choice', () => {
  const options = ['sure', 'never', 'tips', 'late', 'also']
  const game = {
    params: { x: 1, plan: { value: 'sure', options }, foe: { value: 'weak', options: ['weak', 'strong'] } },
    rules: `return { won: foe === "weak" && plan !== "never" && x < (plan === "tips" ? 3 : plan === "late" ? 4 : 9) }`,
    scan: { param: 'x', from: 1, to: 4, seeds: 50 },
  }

  it.each([
    [['sure', 'never'], 'Wins stay at 100% when plan is sure and at 0% when it is never.'],
    [['sure', 'also'], 'Wins stay at 100% for every plan on the map.'],
    [
      options,
      'Wins tip past 50% at x 3 when plan is tips and at 4 when it is late, and stay at 100% when it is sure or also and at 0% when it is never.',
    ],
  ])('tells always from never among %j', async (options, sentence) => {
    expect(presentRun(await map(game, { by: { param: 'plan', options } })).sentence).toBe(sentence)
  })

  it('has no boundary if the choice runs across', async () => {
    const { sentence, tables } = presentRun(
      await map(game, { param: 'foe', by: { param: 'x', from: 1, to: 2 } }),
    )
    expect(sentence).toBe('Wins run from 0% with foe strong and x 1 to 100% with foe weak and x 2.')
    expect(tables[0].rows.map((row) => row.map(textOf))).toEqual([
      ['weak', '100%', '100%'],
      ['strong', '0%', '0%'],
    ])
  })

  it.each([
    ['won is 100% everywhere', 'fail', /^won is 0% at x 1 and plan never, and misses in 6 more places/],
    ['won is 100%', 'fail', /misses in 6 more places/],
    ['won is 100% at plan sure', 'pass', /at x 1 and plan sure/],
    ['won is 100% at x 1 to 2 and plan tips', 'pass', /stays within/],
    ['won is 100% at x 2', 'fail', /at x 2 and plan never\./],
    ['won is 100% at x 1 to 9 and plan sure', 'unmeasured', /does not measure x at all of 1 to 9/],
    ['won is 0% at foe strong', 'unmeasured', /holds foe at weak/],
    ['critical point is 2 to 3', 'fail', /That is where plan is sure/],
    ['exponent is 1 to 2', 'unmeasured', /no exponents/],
  ])('judges "%s" on its cells: %s', async (text, status, detail) => {
    const made = await map({ ...game, checks: [text] }, { by: { param: 'plan' } })
    const { results, findings } = evaluateChecks(parseChecks(made.spec.checks, made.game), made.run)
    expect(results).toMatchObject([{ status, detail: expect.stringMatching(detail) }])
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([])
  })
})
