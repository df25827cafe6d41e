import { expect, test } from 'vitest'
import { legendOf, stopsOf } from './reading'
import { drawSvg } from './svg'
import { LIGHT_THEME } from './theme'

const lines = (label, y = { label }) => ({
  kind: 'line',
  name: 'lines',
  title: label,
  description: label,
  x: { label },
  y,
  rules: [{ axis: 'x', at: 2, label }],
  series: [
    { label, tone: 0, x: [1, 2], y: [900, null], bands: [{ low: [850, null], high: [940, null] }] },
    { label: 'before', tone: 1, x: [2, 3], y: [400, 100], look: 'ghost' },
  ],
})
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text)

test.each([
  ['<img src=x onerror=alert(1)>', '&lt;img src=x onerror=alert(1)&gt;'],
  ['{value} {a|b} 攻击', '{value} {a|b} 攻击'],
  ['two\nlines\0', 'two lines '],
])('the name %j is written as it is in the title, legend, axes and rule', (name, written) => {
  const found = textsOf(drawSvg(lines(name))).filter((text) => text.trim() === written.trim())
  expect(found).toHaveLength(5)
})

test('a name that every object has is drawn without touching them', () => {
  expect(drawSvg(lines('__proto__'))).toContain('__proto__')
  expect(Object.keys(Object.prototype)).toEqual([])
})

test('the same chart gives the same file each time', () => {
  expect(drawSvg(lines('win'))).toBe(drawSvg(lines('win')))
})

test('an axis with both ends fixed is marked in quarters', () => {
  const svg = drawSvg(lines('win', { label: 'win', min: 0, max: 1000, format: (value) => `${value / 10}%` }))
  expect(textsOf(svg).filter((text) => text.endsWith('%'))).toEqual(['0%', '25%', '50%', '75%', '100%'])
})

test('a point with a colour of its own is drawn on a line too long for dots', () => {
  const x = [...Array(100).keys()]
  const series = [{ label: 'win', tone: 0, x, y: x, tones: x.map((at) => (at === 7 ? 'bad' : undefined)) }]
  expect(drawSvg({ ...lines('win'), series }).split(LIGHT_THEME.bad)).toHaveLength(2)
})

test('each place on x reads out the series that reach it', () => {
  const read = stopsOf(lines('win')).map(({ x, rows }) => [
    x,
    ...rows.map(({ label, text }) => `${label} ${text}`),
  ])
  expect(read).toEqual([
    [1, 'win 900 (850 to 940)'],
    [2, 'win –', 'before 400'],
    [3, 'before 100'],
  ])
  expect(legendOf(lines('win')).map(({ look }) => look)).toEqual(['line', 'dashed'])
})
