import { describe, expect, test } from 'vitest'
import { problemsOf } from '#shared/model/problem'
import { drawSvg } from '#shared/presentation/charts/svg'
import { comparerOf } from '#shared/presentation/kinds/comparers'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { evaluateChecks } from '../../checks/evaluate'
import { parseChecks } from '../../checks/parse'
import { compileGame } from '../../game/compile-game'
import { makerInThread, settingsOf, specOf } from '../../game/testing/games'
import { scan } from '../balance/scan'
import { mapPhases } from '../phase-map/phase-map'
import { resolveMapSettings } from '../phase-map/settings'
import { resolveSolveSettings } from './settings'
import { solve } from './solve'

const range = (value, min, max, step?) => ({ value, min, max, step })

async function solved(source, vary, lanes = 1) {
  const spec = await specOf({ scan: { seeds: 1000 }, ...source })
  const game = compileGame(spec)
  const checks = parseChecks(spec.checks, game)
  const maker = makerInThread(game, lanes)
  const settings = resolveSolveSettings(game, {
    vary: vary.map((each) => (each.param ? each : { param: each })),
  })
  const findings = []
  const observer = { onFindings: (found) => findings.push(...found) }
  const result = await solve(maker, game, settings, observer, checks)
  const run = { kind: 'solve', settings, result }
  /** What the file's own scan says of the checks once the answer is written to it. */
  const applied = async () => {
    const params = spec.params.map((param) => ({ ...param, value: result.values[param.name] ?? param.value }))
    const next = compileGame({ ...spec, params })
    const scanned = {
      kind: 'balance',
      settings: settingsOf(next),
      result: await scan(maker, next, settingsOf(next)),
    }
    return evaluateChecks(parseChecks(spec.checks, next), scanned).results.map(({ status }) => status)
  }
  return { ...result, result, run, game, maker, findings, applied, told: presentRun(run) }
}

const FIGHT = {
  params: { hp: range(12, 4, 40), hit: range(10, 2, 16) },
  rules: `
    let hero = 30
    let troll = hp
    let turns = 0
    while (hero > 0 && troll > 0) {
      turns++
      troll -= 1 + rand(6)
      if (troll > 0) hero -= 1 + rand(hit)
    }
    return { won: troll <= 0, turns }`,
  readings: { win: 'rate(won)', turns: 'mean(turns)' },
  checks: ['win is 45 to 65%', 'turns is 7 to 8'],
}

/** Won with the chance `permille`, a formula over the parameters. */
const odds = (params, permille, checks, more = {}) => ({
  params,
  rules: `return { won: rand(1000) < ${permille} }`,
  readings: { win: 'rate(won)' },
  checks,
  ...more,
})

/** Leaves nothing to chance: each reading is a formula over the parameters. */
const sums = (params, formulas, checks) => ({
  params,
  rules: `return { ${Object.entries(formulas).map(([name, formula]) => `${name}: ${formula}`)} }`,
  readings: Object.fromEntries(Object.keys(formulas).map((name) => [name, `mean(${name})`])),
  scan: { seeds: 10 },
  checks,
})

describe('against the full grid', () => {
  test('the answer is among the nearest that pass, and the region agrees wherever it was played', async () => {
    const { found, values, region, game, maker, applied, told } = await solved(FIGHT, ['hp', 'hit'])
    const grid = resolveMapSettings(game, { param: 'hp', step: 1, by: { param: 'hit', step: 1 } })
    const { rows } = await mapPhases(maker, game, grid, {})
    const passes = (hp, hit) => {
      const [win, turns] = ['win', 'turns'].map((name) => rows[hit - 2].estimates[name][hp - 4].value)
      return win >= 450 && win <= 650 && turns >= 7 && turns <= 8
    }
    const distance = (hp, hit) => Math.abs(hp - 12) / 36 + Math.abs(hit - 10) / 14
    const cells = region.y.flatMap((hit, row) => region.x.map((hp, column) => ({ hp, hit, row, column })))
    const all = Array.from({ length: 37 * 15 }, (_, at) => [4 + (at % 37), 2 + Math.floor(at / 37)])
    const nearest = Math.min(
      ...all.filter(([hp, hit]) => passes(hp, hit)).map(([hp, hit]) => distance(hp, hit)),
    )

    expect(found).toBe(true)
    expect(distance(values.hp, values.hit)).toBeLessThanOrEqual(nearest + 1 / 36)
    expect(await applied()).toEqual(['pass', 'pass'])
    const wrong = cells.filter(
      ({ hp, hit, row, column }) => passes(hp, hit) !== (region.misses[row][column].length === 0),
    )
    expect(wrong).toEqual([])
    expect(region.played.flat()).toContain(false)
    for (const chart of told.charts) expect(drawSvg(chart)).not.toContain('NaN')
  })

  test.each([
    ['a product', { area: 'a * b' }, ['area is 1200 to 1210'], (a, b) => a * b >= 1200 && a * b <= 1210],
    [
      'stairs',
      { hits: '(b * 5 + a - 1) / a' },
      ['hits is exactly 3'],
      (a, b) => Math.ceil((b * 5) / a) === 3,
    ],
    [
      'two goals that cross',
      { sum: '3 * a + 2 * b', gap: 'a - b' },
      ['sum is 200 to 203', 'gap is 20 to 22'],
      (a, b) => 3 * a + 2 * b >= 200 && 3 * a + 2 * b <= 203 && a - b >= 20 && a - b <= 22,
    ],
    [
      'a hill, whose slope leads the long way round',
      { height: 'max(0, 500 - (a - 17) * (a - 17) * 4 - (b - 30) * (b - 30))' },
      ['height is 100 to 140'],
      (a, b) => Math.abs(380 - (a - 17) ** 2 * 4 - (b - 30) ** 2) <= 20,
    ],
  ])('%s', async (_, formulas, checks, passes) => {
    const params = { a: range(15, 1, 61), b: range(30, 1, 61) }
    const { found, values } = await solved(sums(params, formulas, checks), ['a', 'b'])
    const distance = ([a, b]) => Math.abs(a - 15) + Math.abs(b - 30)
    const all = Array.from({ length: 61 * 61 }, (_, at) => [1 + (at % 61), 1 + Math.floor(at / 61)])
    expect(found && passes(values.a, values.b)).toBe(true)
    expect(distance([values.a, values.b])).toBeLessThanOrEqual(
      Math.min(...all.filter(([a, b]) => passes(a, b)).map(distance)) + 1,
    )
  })
})

describe('the search', () => {
  test('gives the same digits on any number of lanes', async () => {
    const [one, four] = [await solved(FIGHT, ['hp', 'hit']), await solved(FIGHT, ['hp', 'hit'], 4)]
    expect(four.result).toEqual(one.result)
  })

  test('finds a narrow slope between 100% and 0% in a wide range', async () => {
    const { found, values } = await solved(
      odds({ x: range(10, 0, 100_000) }, '500 - 5 * (x - 7300)', ['win is 40 to 60%']),
      ['x'],
    )
    expect(found).toBe(true)
    expect(Math.abs(values.x - 7300)).toBeLessThanOrEqual(20)
  })

  test('moves only those of ten numbers that do the most', async () => {
    const names = [...'abcdefghij']
    const params = Object.fromEntries(names.map((name) => [name, range(50, 0, 100)]))
    const game = sums(params, { attack: '9 * a + b + c + d', guard: '2 * d + e + 8 * f + g' }, [
      'attack is 780 to 790',
      'guard is at most 520',
    ])
    const { found, numbers } = await solved(game, names)
    expect(found).toBe(true)
    expect(numbers.filter(({ before, after }) => before !== after)).toMatchObject([
      { name: 'a', after: 70 },
      { name: 'f', after: 40 },
    ])
  })

  test('prefers a round number that is hardly further', async () => {
    const game = (goal) => sums({ x: range(1000, 0, 10_000) }, { gold: 'x' }, [goal])
    expect((await solved(game('gold is at least 2487'), ['x'])).values.x).toBe(2500)
    expect((await solved(game('gold is 2487 to 2489'), ['x'])).values.x).toBe(2487)
  })

  test('leaves a file that passes alone', async () => {
    const { found, values, told } = await solved(
      odds({ x: range(52, 0, 100) }, '10 * x', ['win is 40 to 60%']),
      ['x'],
    )
    expect([found, values, told.sentence]).toEqual([true, { x: 52 }, 'The file already meets the check.'])
  })

  test('starts from the value at which the file’s scan holds a number, not from the declared one', async () => {
    const game = sums({ x: range(2, 0, 100) }, { gold: '10 * x' }, ['gold is at least 600'])
    const { numbers, checks } = await solved({ ...game, scan: { seeds: 10, fixed: { x: 50 } } }, ['x'])
    expect(numbers).toMatchObject([{ declared: 2, before: 50, after: 60 }])
    expect(checks[0].before.estimate.value).toBe(500)
  })

  test('carries on when fresh seeds show that the run’s own were lucky', async () => {
    const game = odds({ x: range(50, 0, 100) }, '10 * x', ['win is at least 60%'])
    const { maker, game: compiled } = await solved(game, ['x'])
    const isWin = async (seed) =>
      (await scan(maker, compiled, settingsOf(compiled, { seeds: [seed] }))).readings.win[0] > 0
    const [wins, losses] = [[], []]
    for (let seed = 1001; wins.length < 130 || losses.length < 70; seed++)
      ((await isWin(seed)) ? wins : losses).push(seed)
    const lucky = [...wins.slice(0, 130), ...losses.slice(0, 70)]

    const { found, values, rejected, checks } = await solved({ ...game, scan: { seeds: lucky } }, ['x'])
    expect(checks[0].before.estimate.value).toBe(650)
    expect([found, rejected > 0, checks[0].fresh.passes]).toEqual([true, true, true])
    expect(values.x).toBeGreaterThanOrEqual(58)
    expect(values.x).toBeLessThanOrEqual(70)
  })

  test('passes over settings at which the game fails, and says so', async () => {
    const { found, values, findings } = await solved(
      sums({ x: range(10, 0, 20) }, { share: '100 / x' }, ['share is 45 to 55']),
      ['x'],
    )
    expect([found, values]).toEqual([true, { x: 2 }])
    expect(findings).toMatchObject([
      { code: 'unplayable-setting', message: expect.stringContaining('x = 0') },
    ])
  })

  test('keeps to a number’s options, and moves table cells', async () => {
    const game = {
      params: { die: { value: 4, options: [4, 6, 8, 12, 20] } },
      tables: { cards: [{ id: 'jab', damage: 5 }] },
      rules: 'return { sides: die, damage: cards[0].damage }',
      checks: ['sides is at least 9', 'damage is 11 to 12'],
    }
    expect((await solved(game, ['die', 'cards.jab.damage'])).values).toEqual({
      die: 12,
      'cards.jab.damage': 11,
    })
  })
})

describe('checks along a scan', () => {
  const siege = (checks) =>
    odds({ foes: range(10, 1, 20), guards: range(5, 0, 30) }, '500 + 100 * (guards - foes) + 50', checks, {
      scan: { param: 'foes', from: 1, to: 20, seeds: 500 },
    })

  test.each([
    ['win is 70 to 80% at foes 12', 14],
    ['win is over 90% at foes 3 to 8', 12],
    ['win is over 20% everywhere', 17],
    ['win is 50 to 60%', 10],
    ['critical point is 16 to 18', 15],
    ['critical point is at most 3', 2],
  ])('%s', async (check, guards) => {
    const { found, values, applied } = await solved(siege([check]), ['guards'])
    expect([found, values, await applied()]).toEqual([true, { guards }, ['pass']])
  })

  test('the swept parameter may move too, among the values that the scan plays', async () => {
    const game = {
      ...siege(['win is 60 to 90%']),
      scan: { param: 'foes', from: 1, to: 19, step: 3, seeds: 500 },
    }
    const { values, applied } = await solved(game, ['foes'])
    expect([values, await applied()]).toEqual([{ foes: 4 }, ['pass']])
  })

  test.each([
    ['win is over 40% at foes 10', 11],
    ['critical point is at least 10', 11],
  ])('on a map, every row must meet "%s"', async (check, guards) => {
    const params = { foes: range(10, 1, 20), rain: range(0, 0, 2), guards: range(5, 0, 30) }
    const scan = { param: ['foes', 'rain'], from: 8, to: 13, seeds: 500 }
    const game = odds(params, '550 + 100 * (guards - foes - rain)', [check], { scan })
    const { values, checks } = await solved(game, ['guards'])
    expect(values).toEqual({ guards })
    expect(checks[0].after.where).toContain('rain = 2')
  })

  test('a check on a choice that the file does not hold is played too', async () => {
    const params = { aid: range(0, 0, 50), skill: { value: 'high', options: ['low', 'high'] } }
    const game = odds(params, '(skill == "low" ? 200 : 600) + 10 * aid', ['win is at least 40% at skill low'])
    expect((await solved(game, ['aid'])).checks[0]).toMatchObject({
      before: { passes: false },
      fresh: { passes: true },
    })
  })

  test('a check that no run could judge is left out, with a warning', async () => {
    const game = sums({ x: range(1, 0, 9) }, { gold: 'x' }, ['gold is 5', 'critical point is 3 to 4'])
    const { values, findings } = await solved(game, ['x'])
    expect([values, findings.map(({ code }) => code)]).toEqual([{ x: 5 }, ['check-unmeasured']])
  })
})

describe('when nothing meets the checks', () => {
  const params = { a: range(10, 0, 40), b: range(10, 0, 40) }

  test('it names those that pull against each other, and no others', async () => {
    const game = sums(params, { power: 'a', price: '2 * a', luck: 'b' }, [
      'luck is 20 to 25',
      'power is at least 30',
      'price is at most 40',
    ])
    const { found, conflicts, checks, findings, told } = await solved(game, ['a', 'b'])
    expect([found, conflicts]).toEqual([false, [{ kind: 'together', checks: [1, 2] }]])
    expect(checks.filter(({ after }) => !after.passes)).toHaveLength(1)
    expect(findings).toMatchObject([{ code: 'no-solution', severity: 'error' }])
    expect(told.details[0]).toContain(
      '"power is at least 30" and "price is at most 40" pull against each other',
    )
  })

  test('it tells a goal that is out of reach from one that the steps jump over', async () => {
    const game = sums(params, { far: 'a', between: '10 * b' }, [
      'far is at least 50',
      'between is 152 to 154',
    ])
    const { values, conflicts } = await solved(game, ['a', 'b'])
    expect(values).toEqual({ a: 40, b: 15 })
    expect(conflicts).toMatchObject([
      { kind: 'out-of-reach', check: 0, nearest: { estimate: { value: 40 } } },
      { kind: 'stepped-over', check: 1, nearest: { estimate: { value: 150 } } },
    ])
  })
})

test('two solves are compared by what they need', async () => {
  const [before, after] = await Promise.all(
    [5, 7].map((goal) => solved(sums({ x: range(1, 0, 9) }, { gold: 'x' }, [`gold is ${goal}`]), ['x'])),
  )
  expect(comparerOf('solve').describe(before.run, after.run).effects).toEqual([
    'The checks needed x 5, and now need x 7',
  ])
})

test.each([
  [['hq'], 'Did you mean'],
  [['hp', 'hp'], 'hp is named twice.'],
  [[], 'No number may move.'],
  [['hard'], 'hard is not a number'],
  [[{ param: 'hp', from: 5, to: 90 }], 'goes past its own min or max'],
  [[{ param: 'hp', from: 9, to: 5 }], 'Put the lower end first.'],
  [[{ param: 'hp', step: 0.5 }], 'hp is a whole number'],
])('refuses to vary %j', async (vary, words) => {
  const [{ message, hint }] = await solved(
    { ...FIGHT, params: { ...FIGHT.params, hard: false } },
    vary,
  ).catch(problemsOf)
  expect(`${message} ${hint}`).toContain(words)
})
