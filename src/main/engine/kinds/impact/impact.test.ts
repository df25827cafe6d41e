import { describe, expect, it } from 'vitest'
import { drawSvg } from '#shared/presentation/charts/svg'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { compared, overlaid } from '../../../../../test/support/compare'
import { problemsFrom } from '../../../specs/testing/files'
import { compileGame } from '../../game/compile-game'
import { makerInThread, specOf } from '../../game/testing/games'
import { impact } from '../testing/games'
import { measureImpact } from './impact'

const POWERS = { jab: 5, cut: 5, maul: 6, trip: 4, meteor: 14, pebble: 0 }
const cardsOf = (powers) => Object.entries(powers).map(([id, power]) => ({ id, power }))
const DRAFT = {
  tables: { cards: cardsOf(POWERS) },
  rules: `
    const first = pick(cards)
    return { won: first.power + pick(cards).power + pick(cards).power >= 16, first: first.id }`,
}

/** In thousandths, over every hand. */
function winRate(powers, firsts = powers) {
  const totals = firsts.flatMap((a) => powers.flatMap((b) => powers.map((c) => a + b + c)))
  return (1000 * totals.filter((total) => total >= 16).length) / totals.length
}

const verdicts = ({ result }) => Object.fromEntries(result.rows.map(({ id, verdict }) => [id, verdict]))
const holds = ({ low, high }, truth) => low <= truth && truth <= high

describe('impact', () => {
  it('ranks the rows, with intervals that hold the true effects, on any number of lanes', async () => {
    const run = await impact(DRAFT, { seeds: 10_000 })
    const all = Object.values(POWERS)
    for (const row of run.result.rows) {
      const rest = all.toSpliced(Object.keys(POWERS).indexOf(row.id), 1)
      expect(holds(row, winRate(rest) - winRate(all)), row.id).toBe(true)
      expect(row.seen.share.value).toBeCloseTo(1000 / 6, -1.5)
      expect(Math.abs(row.seen.reading.value - winRate(all, [POWERS[row.id]]))).toBeLessThan(40)
    }
    const { sentence, details } = presentRun(run)
    expect(sentence).toMatch(/^meteor matters most: without it, wins fall by 3[\d.]+ points\.$/)
    expect(details[0]).toMatch(/^Without pebble, wins rise by 1[\d.]+ points\.$/)
    expect(run.result.dependsOnOrder).toBe(false)
    expect((await impact(DRAFT, { seeds: 10_000 }, 3)).result).toEqual(run.result)
  })

  it('finds no effect in a finisher that does nothing, though it goes with winning', async () => {
    const { result } = await impact({
      tables: { cards: [{ id: 'jab' }, { id: 'finisher' }] },
      rules: `
        const won = chance(1, 2)
        return { won, last: won && chance(9, 10) ? cards[cards.length - 1].id : cards[0].id }`,
    })
    const finisher = result.rows.find(({ id }) => id === 'finisher')
    expect(finisher).toMatchObject({ verdict: 'none', change: 0, seen: { reading: { value: 1000 } } })
  })

  it.each(['rate(won)', 'mean(score)', 'mean(score where won)'])(
    'raises a false alarm on %s in about one game of twenty at most',
    async (formula) => {
      // Each row uses up a draw, so leaving one out changes every play but no odds.
      const game = compileGame(
        await specOf({
          tables: { cards: Array.from({ length: 6 }, (_, at) => ({ id: `c${at}`, own: at })) },
          rules: `
            let stir = 0
            for (const card of cards) stir += rand(1000) * (2 * card.own + 1)
            const score = (stir + rand(1000)) % 1000
            return { won: score < 400, score }`,
          readings: { reading: formula },
        }),
      )
      const maker = makerInThread(game)
      const games = Number(process.env.PLAYGAUGE_RANDOM_GAMES ?? (formula.includes('where') ? 40 : 200))
      let alarms = 0
      for (let at = 0; at < games; at++) {
        const seeds = Array.from({ length: 200 }, (_, index) => 200 * at + index + 1)
        const { rows } = await measureImpact(maker, game, {
          table: 'cards',
          reading: 'reading',
          seeds,
          fixed: {},
        })
        if (rows.some(({ verdict }) => verdict !== 'noise')) alarms++
      }
      expect(alarms).toBeLessThanOrEqual(0.05 * games + 2 * Math.sqrt(0.05 * games))
    },
  )

  it('gives the change of a mean in its own units, from the values that are held', async () => {
    const { result } = await impact(
      {
        tables: DRAFT.tables,
        rules: 'let total = 0\nfor (const card of cards) total += card.power\nreturn { total }',
      },
      { seeds: 10, fixed: { 'cards.jab.power': 20 } },
    )
    expect(result.rows.map(({ id, change }) => `${id} ${change}`).join()).toBe(
      'jab -20,meteor -14,maul -6,cut -5,trip -4,pebble 0',
    )
    expect(result.listedIn).toBeNull()
  })
})

describe('a row that cannot be left out', () => {
  it('is needed if a choice is set to it, or a play fails without it', async () => {
    const run = await impact(
      {
        params: { favourite: { value: 'cut', options: 'cards' } },
        tables: { cards: cardsOf({ jab: 5, cut: 5, maul: 6 }), foes: [{ id: 'rat', weakness: 'maul' }] },
        rules: `
        const found = cards.filter((card) => card.id === foes[0].weakness)
        return { won: rand(10) < found[0].power }`,
      },
      { table: 'cards' },
    )
    expect(run.result.rows).toMatchObject([
      { id: 'jab', verdict: 'none' },
      { id: 'cut', verdict: 'needed', chosenBy: 'favourite', change: null },
      { id: 'maul', verdict: 'needed', namedBy: ['foes'] },
    ])
    expect(run.findings).toMatchObject([{ code: 'needed-row', severity: 'info', line: expect.any(Number) }])
    expect(presentRun(run).details).toContain('The game cannot do without cut and maul.')
  })

  it('is the last row only if the game needs one', async () => {
    const tables = { relics: [{ bonus: 3 }] }
    const summed = await impact({
      tables,
      rules: 'let n = 0\nfor (const r of relics) n += r.bonus\nreturn { n }',
    })
    expect(summed.result.rows).toMatchObject([{ id: 'relics[0]', change: -3 }])
    const picked = await impact({ tables, rules: 'return { n: pick(relics).bonus }' })
    expect(presentRun(picked).sentence).toBe('No row of relics can be left out.')
  })

  it.each(['rate(won where first == "jab")', 'rate(won && cards.jab.power > 1)'])(
    'is unmeasured if only %s needs it',
    async (win) =>
      expect(verdicts(await impact({ ...DRAFT, readings: { win } }))).toMatchObject({
        jab: 'unmeasured',
        meteor: 'lower',
      }),
  )

  it('says so if the reading then covers far fewer plays', async () => {
    const run = await impact({ ...DRAFT, readings: { lead: 'rate(first == "maul" where won)' } })
    const meteor = presentRun(run).tables[0].rows.find(([id]) => id === 'meteor')
    expect(meteor.at(-1)).toMatch(/^only 1\d\d plays with a value without it$/)
  })

  it('says so if the game reads rows by position', async () => {
    const run = await impact({ ...DRAFT, rules: 'return { won: rand(20) < cards[3].power }' })
    expect(run.result.dependsOnOrder).toBe(true)
  })
})

describe('an impact', () => {
  it.each([
    [{ rules: 'return { n: 1 }' }, {}, 'no-table'],
    [{ ...DRAFT, tables: { ...DRAFT.tables, foes: [{ hp: 1 }] } }, {}, 'no-table'],
    [DRAFT, { table: 'card' }, 'unknown-table'],
    [DRAFT, { listedIn: 'hand' }, 'unknown-output'],
    [DRAFT, { listedIn: 'won' }, 'output-lists-no-rows'],
    [DRAFT, { seeds: 5 }, 'bad-scan'],
  ])('refuses what it cannot do: %#', async (spec, choices, code) => {
    expect(await problemsFrom(impact(spec, choices))).toMatchObject([{ code }])
  })

  it('is compared with that of another version', async () => {
    const before = await impact(DRAFT, { seeds: 4000 })
    const nerfed = { ...POWERS, meteor: 5, '<b>': 5 }
    const after = await impact({ ...DRAFT, tables: { cards: cardsOf(nerfed) } }, { seeds: 4000 })
    const { effect, details } = await compared(before, after)
    expect(effect).toMatch(/^The effect of leaving out meteor went from .3\d.* pts to /)
    expect(details).toContain('New rows: <b>.')
    const { charts, tables } = await overlaid(before, after)
    expect(drawSvg(charts[0])).not.toContain('<b>')
    expect(tables.find(({ name }) => name === 'impacts').rows).toHaveLength(7)
  })
})
