import { describe, expect, test } from 'vitest'
import { formatOddsRange } from '#shared/model/kinds/story/notation'
import { example } from '../../../../../test/support/app'
import { analyse, storyFrom, storyIn } from '../../../../main/engine/story/testing/analyse-text'
import { drawSvg } from '../../charts/svg'
import { LIGHT_THEME } from '../../charts/theme'
import { textOf } from '../../data-table'
import { presentRun } from '../presenters'
import { storyDetail } from './details'

function present(spec, settings = {}) {
  const { result } = analyse(spec, { samples: 1000, ...settings })
  const told = presentRun({ kind: 'story', settings, result })
  const table = (name) => [...told.tables, ...(told.appendix ?? [])].find((each) => each.name === name)
  const chart = (name) => told.charts.find((each) => each.name === name)
  return { ...told, result, chart, rows: (name) => table(name).rows.map((row) => row.map(textOf)) }
}

const go = (goto, more = {}) => ({ text: `to ${goto}`, goto, ...more })
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text)

/** Half win at once. The rest meet a door, which opens for the half of them who took the key. */
const vault = storyFrom({
  state: { items: ['key'], flags: ['never'] },
  endings: [{ name: 'Lost' }, { name: 'Inside' }, { name: '<b>Home</b>' }],
  dialogue: [
    { id: 'start', choices: [go('home'), go('hall'), go('lost', { when: ['flag', 'never', 1] })] },
    { id: 'hall', choices: [go('door', { effects: { grant: { key: 1 } } }), go('door')] },
    { id: 'door', choices: [go('inside', { when: ['item', 'key', 1] })] },
    { id: 'home', ending: '<b>Home</b>' },
    { id: 'inside', ending: 'Inside' },
    { id: 'lost', ending: 'Lost' },
  ],
})

/** Each step goes on or gives up, so the last ending has a chance of 2 to the power of -`steps`. */
const ladder = (steps) =>
  storyFrom({
    endings: [{ name: 'Top' }, { name: 'Fell' }],
    dialogue: [
      ...Array.from({ length: steps }, (_, at) => ({
        id: `n${at}`,
        choices: [go(`n${at + 1}`), go('fell')],
      })),
      { id: `n${steps}`, ending: 'Top' },
      { id: 'fell', ending: 'Fell' },
    ],
  })

describe('a story that is searched whole', () => {
  const { rows, chart } = present(vault)

  test('lists the endings from the likeliest down, and then being stuck', () => {
    expect(rows('endings').map((row) => row.toSpliced(3, 1))).toEqual([
      ['<b>Home</b>', '50%', 'exact', '1'],
      ['Inside', '25%', 'exact', '3'],
      ['Lost', 'unreachable', 'exact', '–'],
      ['(stuck)', '25%', 'exact', '2'],
    ])
    expect(rows('dead-ends')).toEqual([['door', 'Stuck', '2']])
    expect(textsOf(drawSvg(chart('odds')))).toContain('&lt;b&gt;Home&lt;/b&gt;')
  })

  test('sets the share of paths beside that of play', () => {
    expect(rows('depth').map((row) => row.slice(0, 4))).toEqual([
      ['1', '2', '50%', '50%'],
      ['2', '0', '0%', '25%'],
      ['3', '2', '50%', '25%'],
    ])
  })

  test('tells of each node and choice', () => {
    expect(rows('nodes')).toContainEqual(['door', 'Stuck', '50%', '1', '1', '0 to 1', '1', '1', '1'])
    expect(rows('nodes').at(-1).slice(0, 3)).toEqual(['lost', 'Unreachable, ending', '0%'])
    expect(rows('choices').at(-1)).toEqual([
      'door',
      'to inside',
      'Forced',
      '–',
      'has key',
      '–',
      'inside',
      '–',
      '–',
    ])
  })
})

test('an ending that can be reached never shows as 0%, and a long histogram is binned without loss', () => {
  const { rows, chart } = present(ladder(90))
  expect(rows('endings')[1].slice(0, 4)).toEqual(['Top', '<0.0001%', 'exact', 'none'])
  const { x, series } = chart('depth')
  expect([x.categories.length, x.categories[0], x.categories.at(-1)]).toEqual([30, '1–3', '88–90'])
  for (const { values } of series) expect(values.reduce((a, b) => a + b) / 1e6).toBeCloseTo(1, 4)
})

test('after a search that was cut off, no odds are called exact', () => {
  const { rows, details, chart } = present(ladder(90), { maxStates: 5 })
  expect(rows('endings').map((row) => row.slice(0, 4))).toEqual([
    ['Fell', '100%', 'estimated', '99.6% to 100%'],
    ['Top', 'not found', 'unknown', '0% to 0.4%'],
  ])
  expect(details[0]).toMatch(/^The search stopped at .* estimated from 1,000 playthroughs/)
  const visits = rows('nodes').map((row) => row[2])
  expect([visits[0], visits[90]]).toEqual(['≈100%', 'not seen'])
  expect(chart('depth').series.map(({ label }) => label)).toEqual(['Paths in the structure', 'Play, sampled'])
})

test('the headline says so if most play is cut short', () => {
  const short = storyFrom({
    endings: [{ name: 'End' }],
    dialogue: [
      { id: 'a', choices: [go('b')] },
      { id: 'b', choices: [go('c')] },
      { id: 'c', ending: 'End' },
    ],
  })
  expect(present(short, { maxSteps: 1 }).sentence).toBe(
    '1 ending can be reached, but 100% of playthroughs run past the limit on choices.',
  )
})

test('says how much of an imported story is not modelled', () => {
  const result = {
    ...present(vault).result,
    format: 'Ink',
    coverage: { unit: 'statement', parts: 1200, unmodelled: 3 },
  }
  expect(storyDetail(result)).toContain("3 of this Ink story's 1,200 statements (0.25%) are not modelled.")
})

test('an interval is rounded outward', () => {
  expect(formatOddsRange({ ppm: 155_000, lowPpm: 149_999, highPpm: 160_001 })).toBe('14.9% to 16.1%')
})

test("the rhythm chart has a named bar for each beat in its act's colour, with borders and means", () => {
  const { chart, result } = present(storyIn(example('stories/bell-road/bell-road.yaml')).spec, {
    maxStates: 100,
  })
  const svg = drawSvg(chart('rhythm'))
  const paths = svg.match(/<path[^>]*>/g)
  const bars = (colour) =>
    paths.filter((path) => path.includes(`fill="${colour}"`) && !path.includes('opacity'))
  expect(LIGHT_THEME.series.slice(0, 3).map((colour) => bars(colour).length)).toEqual([5, 6, 5])
  expect(paths.filter((path) => path.includes('stroke-dasharray'))).toHaveLength(3)
  expect(paths.filter((path) => path.includes(`stroke="${LIGHT_THEME.muted}"`))).toHaveLength(2)
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining([
      ...result.outline.beats.map(({ id }, at) => `${at + 1}. ${id}`),
      ...['mean 1.8', 'mean 3', 'mean 3.8'],
    ]),
  )
})

test('a story of beats alone has only its rhythm', () => {
  const { charts, tables } = present(storyFrom({ beats: [{ id: 'a', act: 1, tension: 1 }] }))
  expect([...charts, ...tables].map(({ name }) => name)).toEqual(['rhythm', 'rhythm'])
})
