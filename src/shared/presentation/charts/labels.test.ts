import { expect, test } from 'vitest'
import { drawSvg } from './svg'
import { LIGHT_THEME } from './theme'

const bars = (categories, more = {}, series = {}) => ({
  kind: 'bar',
  name: 'bars',
  title: '',
  description: '',
  horizontal: true,
  x: { label: '', categories },
  y: { label: '', format: () => '' },
  series: [{ label: 'odds', tone: 0, values: categories.map(() => 5), ...series }],
  ...more,
})
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]+)</g)].map(([, text]) => text)

const LONG = 'The keeper of the lighthouse comes home at last'

test.each([
  ['at the end', [`${LONG}, alone`, `${LONG}, married`], ['alone', 'married']],
  ['in the middle', [`${LONG} and stays ${LONG}`, `${LONG} and leaves ${LONG}`], ['stays', 'leaves']],
  [
    'in a name without spaces',
    ['ending_where_the_keeper_comes_home_01', 'ending_where_the_keeper_comes_home_02'],
    ['01', '02'],
  ],
  [
    'in Chinese',
    ['灯塔看守人终于在暴风雨之后回到了家乡独自一人', '灯塔看守人终于在暴风雨之后回到了家乡结为夫妻'],
    ['独自一人', '结为夫妻'],
  ],
  [
    'twice',
    ['a', 'b'].flatMap((first) => ['x', 'y'].map((last) => `${LONG} ${first} ${LONG} ${last}`)),
    ['x', 'y', 'x', 'y'],
  ],
])('long names that differ %s get short labels that differ', (_, names, telling) => {
  const labels = textsOf(drawSvg(bars(names)))
  expect(new Set(labels).size).toBe(names.length)
  expect(labels).toEqual(telling.map((part) => expect.stringContaining(part)))
  for (const label of labels) expect(label.length).toBeLessThan(36)
})

test('a short name is whole, and a long one that is like no other keeps its beginning', () => {
  expect(textsOf(drawSvg(bars(['dawn', LONG, 'dawn'])))).toEqual([
    'dawn',
    expect.stringMatching(/^The keeper of the .*…$/),
    'dawn',
  ])
})

test.each([true, false])(
  'a label stands past its whisker, where bars lie on their sides: %s',
  (horizontal) => {
    const placeOf = (high) => {
      const chart = bars(
        ['dawn'],
        { horizontal, labelled: true, y: { label: '', min: 0, max: 10 } },
        { labels: ['five'], whiskers: { low: [4], high: [high] } },
      )
      const [, x, y] = /translate\(([\d.]+) ([\d.]+)\)[^>]*>five</.exec(drawSvg(chart))
      return horizontal ? Number(x) : -y
    }
    expect(placeOf(9) - placeOf(6)).toBeGreaterThan(50)
  },
)

test.each([true, false])('a rule passes behind a label, where bars lie on their sides: %s', (horizontal) => {
  const rules = [{ axis: 'y', at: 5.2, tone: 'bad' }]
  const svg = drawSvg(bars(['dawn'], { horizontal, labelled: true, rules }, { labels: ['five'] }))
  const between = svg.slice(svg.indexOf(LIGHT_THEME.bad), svg.indexOf('>five<'))
  expect(between).toContain(`fill="${LIGHT_THEME.background}"`)
})
