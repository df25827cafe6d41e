import { describe, expect, it } from 'vitest'
import { cellAt } from '#shared/presentation/kinds/phase-map/matrix'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { compared } from '../../../../../../test/support/compare'
import { map } from '../../testing/games'

const NAMES = ['spear', 'horse', 'bow', 'mob']
/** What each gains against each other, in thousandths. The first seat has 50 more. */
const CYCLE = [
  [0, 100, -200, 300],
  [-100, 0, 300, 300],
  [200, -300, 0, 350],
  [-300, -300, -350, 0],
]
const FAIR = CYCLE.map((row) => row.map(() => 0))

/** Unless `isShared`, each pairing makes other use of a seed's draw, so that their errors differ. */
function duel(gains, { seeds = 4000, isShared = true, ...more } = {}) {
  const choice = { value: NAMES[0], options: NAMES }
  const rows = gains.flatMap((row, a) =>
    row.map((gain, b) => ({ gain, stride: isShared ? 1 : 1009 + 38 * (4 * a + b) })),
  )
  const indexOf = (name) => NAMES.map((each, at) => `(${name} === "${each}" ? ${at} : 0)`).join(' + ')
  return {
    params: { p1: choice, p2: choice },
    tables: { pairs: rows },
    rules: `
      const pair = pairs[4 * (${indexOf('p1')}) + ${indexOf('p2')}]
      const draw = ((rand(1000003) * pair.stride * pair.stride) % 1000003) % 1000
      return { p1Wins: draw < 550 + pair.gain, long: draw < 500 + abs(pair.gain) }`,
    readings: { p1Win: 'rate(p1Wins)' },
    scan: { param: ['p1', 'p2'], seeds },
    ...more,
  }
}

describe('matchups', () => {
  it('find the first seat, the cycle and the weakling, alike on any number of lanes', async () => {
    const run = await map(duel(CYCLE))
    const { firstSeat, dominated, picks, equilibrium } = run.result.matchups
    const holds = ({ low, high }, truth) => low <= truth && truth <= high
    expect(holds(firstSeat, 550)).toBe(true)
    expect(dominated).toEqual(['mob'])
    expect(picks.map(({ beats }) => beats)).toEqual([['horse', 'mob'], ['bow', 'mob'], ['spear', 'mob'], []])
    expect(picks[3].dominatedBy).toEqual(['spear', 'horse'])
    expect([1 / 2, 1 / 3, 1 / 6, 0].filter((share, at) => !holds(picks[at].shareRange, share))).toEqual([])
    expect(holds(picks[1].rate, 500 + 500 / 3)).toBe(true)
    expect(equilibrium.mob).toBe(0)
    expect(presentRun(run).sentence).toMatch(
      /^Going first wins 5\d%; the best mix is spear \d\d%, horse 3\d% and bow 1\d%; nobody should pick mob\.$/,
    )
    expect((await map(duel(CYCLE), {}, 3)).result).toEqual(run.result)
  })

  it('read alike whatever the order of the rows, and draw the first seat down the side', async () => {
    const seeds = 200
    const [usual, run] = [
      await map(duel(CYCLE, { seeds })),
      await map(duel(CYCLE, { seeds }), { by: { param: 'p2', options: NAMES.toReversed() } }),
    ]
    expect(run.result.matchups).toEqual(usual.result.matchups)
    const stop = presentRun(run).charts[0].stops.find(({ title }) => title === 'bow against mob')
    expect(cellAt(run.result, stop)).toEqual({ value: 'bow', row: 'mob' })
    expect(parseFloat(stop.rows[0].text)).toBeGreaterThan(80)
  })

  it('seldom see a winner in a fair game, and give the first seat an interval that holds', async () => {
    const trials = await Promise.all(
      Array.from({ length: 20 }, (_, trial) => {
        const seeds = Array.from({ length: 150 }, (_, at) => 1000 * trial + at + 1)
        return map(duel(FAIR, { isShared: false, seeds }))
      }),
    )
    const all = trials.map(({ result }) => result.matchups)
    expect(all.filter(({ picks }) => picks.some(({ beats }) => beats.length > 0)).length).toBeLessThan(3)
    expect(all.flatMap(({ dominated }) => dominated)).toEqual([])
    expect(all.filter(({ firstSeat }) => firstSeat.low > 550 || firstSeat.high < 550).length).toBeLessThan(4)
    const { sentence, details } = presentRun(trials[0])
    expect(sentence).toMatch(/; no pick clearly beats another\.$/)
    expect(details.join()).toMatch(/its shares are not settled/)
  })

  it('claim nothing from one seed', async () => {
    const { sentence, details } = presentRun(await map(duel(CYCLE, { seeds: 1 })))
    expect(sentence).toMatch(/; no pick clearly beats another\.$/)
    expect(details.join()).toMatch(/too few plays/)
  })

  it.each([
    [{ win: 'rate(p1Wins)' }, true],
    [{ score: 'rate(p1Wins) + rate(long && !long) / 2' }, true],
    [{ p2Win: 'rate(!p1Wins)' }, false],
    [{ draws: 'rate(long)' }, false],
    [{ lasts: 'rate(long)' }, false],
    [{ twice: '2 * rate(p1Wins)' }, false],
  ])('of the reading %j: %s', async (readings, hasThem) => {
    const { result } = await map(duel(CYCLE, { seeds: 300, readings }))
    expect('matchups' in result).toBe(hasThem)
  })

  it('compare by the pick that moved most', async () => {
    const drilled = CYCLE.map((row, a) =>
      row.map((gain, b) => (a === b ? 0 : a === 3 ? 200 : b === 3 ? -200 : gain)),
    )
    const [before, after] = [await map(duel(CYCLE, { seeds: 500 })), await map(duel(drilled, { seeds: 500 }))]
    expect(presentRun(after).sentence).toMatch(/; mob beats everyone/)
    const { effect, details } = await compared(before, after)
    expect(effect).toMatch(/^Wins of mob go from \d+\.\d% to \d+\.\d%$/)
    expect(details.slice(0, 3)).toEqual([
      'Now mob beats everyone.',
      'Newly dominated: spear.',
      'No longer clearly dominated: mob.',
    ])
  })
})
