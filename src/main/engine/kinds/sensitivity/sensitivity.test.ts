import { describe, expect, it } from 'vitest'
import { ProblemError } from '#shared/model/problem'
import { sentenceOf } from '#shared/presentation/kinds/presenters'
import { compared } from '../../../../../test/support/compare'
import { problemsFrom } from '../../../specs/testing/files'
import { makerInThread } from '../../game/testing/games'
import { sensitivity } from '../testing/games'
import { sensitivityFindings } from './analysis'
import { measureSensitivity } from './sensitivity'

const PLANTED = {
  params: { unused: 50, minor: 200, reshuffle: 3, dominant: 100 },
  tables: { cards: [{ id: 'strike', damage: 50, block: 0, kind: 'attack' }] },
  rules: `
    for (let i = 0; i < reshuffle; i++) rand(2, "wobble")
    const score = 20 * (dominant - 100) + minor + cards[0].damage + 200 + rand(101, "wobble")
    return { won: rand(1000) < score, score }`,
}

const named = ({ influences }, wanted) => influences.find(({ name }) => name === wanted)
const tried = (result, name) => named(result, name).nudges.map(({ value }) => value)

describe('sensitivity', () => {
  it('ranks a dominant parameter first, gives an unused one exactly nothing, and calls noise noise', async () => {
    const run = await sensitivity(PLANTED, { seeds: 4000 })
    expect(run.result.influences.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
      'dominant real',
      'minor real',
      'cards.strike.damage real',
      'reshuffle noise',
      'unused none',
      'cards.strike.block none',
    ])
    const nothing = {
      estimate: { value: 0, low: 0, high: 0, plays: 4000 },
      change: 0,
      low: 0,
      high: 0,
      verdict: 'none',
    }
    expect(named(run.result, 'unused').nudges.map(({ effect }) => effect)).toEqual([nothing, nothing])
    const [down, up] = named(run.result, 'dominant').nudges.map(({ effect }) => effect)
    expect([down.verdict, down.low <= -200, down.high >= -200]).toEqual(['lower', true, true])
    expect([up.verdict, up.low <= 200, up.high >= 200]).toEqual(['higher', true, true])
    expect(sentenceOf(run)).toMatch(
      /^dominant matters most: going from 100 to \d+ \w+ wins by [\d.]+ points\.$/,
    )
  })

  it('gives the change of a mean in thousandths', async () => {
    const { result } = await sensitivity(PLANTED, { reading: 'score' })
    expect(result.unit).toBe('milli')
    expect(named(result, 'minor').nudges[1].effect).toEqual({
      estimate: { value: 20, low: 20, high: 20, plays: 1000 },
      change: 20_000,
      low: 20_000,
      high: 20_000,
      verdict: 'higher',
    })
  })

  it('pairs the resamples of a formula, and sees a parameter that only the formula reads', async () => {
    const { result } = await sensitivity({ ...PLANTED, readings: { worth: 'rate(won) + 2 * unused' } })
    expect(named(result, 'unused').nudges[1].effect).toEqual({
      estimate: { value: 10, low: 10, high: 10, plays: 1000 },
      change: 10,
      low: 10,
      high: 10,
      verdict: 'higher',
    })
    expect(named(result, 'minor').verdict).toBe('real')
    expect(named(result, 'reshuffle').verdict).toBe('noise')
    expect(named(result, 'cards.strike.block').verdict).toBe('none')
  })

  it.each(['rate(won)', '1000 - rate(won)'])('seldom calls a reshuffle real in %s', async (formula) => {
    const spec = {
      params: { a: 5, b: 15, c: 25, d: 35 },
      rules: 'for (let i = 0; i < a + b + c + d; i++) rand(2)\nreturn { won: chance(1, 2) }',
      readings: { win: formula },
    }
    let alarms = 0
    for (let trial = 0; trial < 40; trial++) {
      const seeds = Array.from({ length: 64 }, (_, at) => 64 * trial + at)
      const { result } = await sensitivity(spec, { seeds })
      if (result.influences[0].verdict === 'real') alarms++
    }
    expect(alarms).toBeLessThanOrEqual(5)
  })

  it('nudges each kind of value within its bounds, from where it is held', async () => {
    const { result } = await sensitivity(
      {
        params: {
          capped: { value: 100, min: 95, max: 100 },
          stepped: { value: 40, step: 25 },
          held: 1,
          die: { value: 6, options: [20, 4, 6, 8] },
          hard: true,
          policy: { value: 'b', options: ['a', 'b', 'c'] },
        },
        tables: {
          waves: [
            { size: 0, bonus: 0 },
            { size: 30, bonus: -4 },
          ],
        },
        rules: 'return { gold: waves[1].size }',
        scan: { param: 'held', from: 1, to: 9 },
      },
      { seeds: 6, fixed: { held: 200 } },
    )
    const names = ['capped', 'stepped', 'held', 'die', 'hard', 'policy', 'waves[0].size', 'waves[0].bonus']
    expect(names.map((name) => tried(result, name))).toEqual([
      [95],
      [15, 65],
      [180, 220],
      [4, 8],
      [false],
      ['a', 'c'],
      [1],
      [-1, 1],
    ])
    expect(result.influences[0]).toMatchObject({ name: 'waves[1].size', size: 3000 })
  })

  it('goes on past a nudge that cannot be played, the same with any number of lanes', async () => {
    const spec = { params: { sides: 1, bonus: 10 }, rules: 'return { gold: bonus + rand(sides) }' }
    const [one, four] = await Promise.all([1, 4].map((lanes) => sensitivity(spec, { seeds: 9000 }, lanes)))
    expect(named(one.result, 'sides').nudges).toMatchObject([
      { value: 0, effect: null },
      { effect: { verdict: 'higher' } },
    ])
    expect(sensitivityFindings(one.result, one.faults)).toMatchObject([
      { code: 'unplayable-nudge', message: expect.stringMatching(/^sides cannot be nudged to 0\..*seed 1/) },
    ])
    expect([four.result, four.batches]).toEqual([one.result, one.batches])
  })

  it('stops when it is cancelled', async () => {
    const { game, settings } = await sensitivity(PLANTED, { seeds: 10 })
    const real = makerInThread(game)
    let played = 0
    const cancelled = new ProblemError({ code: 'cancelled', message: 'Cancelled.' })
    const maker = {
      lanes: 1,
      play: (order) => (++played > 3 ? Promise.reject(cancelled) : real.play(order)),
    }
    expect(await problemsFrom(measureSensitivity(maker, game, settings))).toMatchObject([
      { code: 'cancelled' },
    ])
  })

  it('warns of a rate with no room to move, and says when the lead has changed', async () => {
    const certain = await sensitivity(PLANTED, { fixed: { dominant: 200 } })
    expect(sensitivityFindings(certain.result, [])).toMatchObject([{ code: 'saturated-reading' }])
    expect(sentenceOf(certain)).toBe('No nudge changes wins on any seed.')
    expect((await compared(await sensitivity(PLANTED), certain)).sentence).toMatch(/^dominant mattered most/)
  })
})

describe('what a sensitivity nudges', () => {
  const SPARSE = {
    params: { hp: 20 },
    tables: {
      cards: [
        { id: 'jab', damage: 5, cost: 0 },
        { id: 'wall', block: 4, cost: 1 },
      ],
    },
    rules: 'return { won: rand(40) < hp + cards[0].damage + cards[0].block + cards[1].cost }',
  }
  const nudged = async (choices) => {
    const { result } = await sensitivity(SPARSE, { seeds: 10, skipsEmptyCells: true, ...choices })
    return result.influences.map(({ name }) => name.replace('cards.', '')).sort()
  }

  it.each([
    [{}, ['hp', 'jab.cost', 'jab.damage', 'wall.block', 'wall.cost']],
    [{ only: ['cards'] }, ['jab.cost', 'jab.damage', 'wall.block', 'wall.cost']],
    [{ only: ['hp', 'cards.wall'] }, ['hp', 'wall.block', 'wall.cost']],
    [{ only: ['cards.damage'] }, ['jab.damage']],
    [{ only: ['cards.jab.block'] }, ['jab.block']],
    [{ only: ['cards.block'], fixed: { 'cards.jab.block': 2 } }, ['jab.block', 'wall.block']],
    [{ only: ['cards.block'], skipsEmptyCells: undefined }, ['jab.block', 'wall.block']],
  ])('follows %j', async (choices, expected) => expect(await nudged(choices)).toEqual(expected))

  it('refuses a name that it does not know', async () => {
    expect(await problemsFrom(nudged({ only: ['cards.damge'] }))).toMatchObject([
      { code: 'unknown-parameter', hint: 'Did you mean "cards.damage"?' },
    ])
  })
})
