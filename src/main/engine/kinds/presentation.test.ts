import { describe, expect, it } from 'vitest'
import { legendOf, stopsOf } from '#shared/presentation/charts/reading'
import { drawSvg } from '#shared/presentation/charts/svg'
import { colourOf, LIGHT_THEME } from '#shared/presentation/charts/theme'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { compared, overlaid } from '../../../../test/support/compare'
import { curve, map, sensitivity, tip } from './testing/games'

const MARKUP = '<img src=x>'
const GAME = {
  params: { x: 3, y: 2 },
  tables: { cards: [{ id: MARKUP, damage: 1 }] },
  rules: 'return { won: x + y + cards[0].damage > 6 }',
  scan: { param: 'x', from: 1, to: 6, seeds: 10 },
}
const BY_CELL = { by: { param: `cards.${MARKUP}.damage`, from: 1, to: 3 } }

const paths = (svg) => svg.match(/<path [^>]*>/g)

describe('a tuning run as it is exported', () => {
  it('has a heat map with a mark for each cell, and a boundary edge between each pair that differ', async () => {
    const [chart] = presentRun(await map(GAME, BY_CELL)).charts
    const svg = drawSvg(chart)
    expect(stopsOf(chart)).toHaveLength(18)
    // The colour key is labelled with each of these once more.
    expect([svg.match(/>100%</g).length - 1, svg.match(/>0%</g).length - 1]).toEqual([12, 6])
    const boundary = paths(svg)
      .filter((path) => path.includes(`stroke="${LIGHT_THEME.ink}"`))
      .at(-1)
    expect(boundary.match(/M/g)).toHaveLength(5)
    expect(svg).toContain('cards.&lt;img src=x&gt;.damage')
    expect(svg).not.toContain(MARKUP)
  })

  it('draws no boundary for a reading that never nears its threshold', async () => {
    const { sentence, charts } = presentRun(
      await map({ ...GAME, rules: 'return { sum: x + y }' }, { by: { param: 'y' } }),
    )
    expect(sentence).toBe('sum ranges from 1 to 10 across the map.')
    expect(legendOf(charts[0])).toEqual([])
  })

  it('has a tornado with a bar for each nudge that did something', async () => {
    const { charts, fullTables } = presentRun(await sensitivity(GAME, { seeds: 10 }))
    const svg = drawSvg(charts[0])
    const bars = paths(svg).filter((path) => path.includes(`fill="${colourOf(0, LIGHT_THEME)}"`))
    expect(bars).toHaveLength(3)
    expect(svg).not.toContain(MARKUP)
    expect(fullTables[0].rows.map((row) => row.at(-1))).toEqual([
      'none',
      'higher',
      'none',
      'higher',
      'none',
      'higher',
    ])
  })

  it.each([
    ['(x < 30 ? 900 : 100)', 'The tipping point stays at x 29–30.'],
    ['(x < 40 ? 900 : 100)', 'The tipping point moved from x 29–30 to 39–40.'],
    [
      '(x < 28 ? 900 : x < 33 ? 500 : 100)',
      'The tipping point was at x 29–30 and is at 27–33: those overlap, so it may not have moved.',
    ],
    ['900', 'The tipping point at x 29–30 is gone.'],
  ])('says what became of a tipping point under %s', async (permille, sentence) => {
    const [before, after] = await Promise.all(
      ['(x < 30 ? 900 : 100)', permille].map((each) => tip(curve(each), { maxSeeds: 1000 })),
    )
    expect(`${(await compared(before, after)).effect}.`).toBe(sentence)
    const { charts } = await overlaid(before, before, after)
    expect(charts.map(({ series }) => series.map(({ tone }) => tone))).toEqual([[0, 1, 2]])
    expect(drawSvg(charts[0])).toMatch(/>v1<[^]*>v2<[^]*>v3</)
  })
})
