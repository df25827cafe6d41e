import { expect, test } from 'vitest'
import { figuresIn, historySentence, timelineChart } from './timeline'

const points = (values, unit = 'plain') =>
  values.map((value, index) => ({
    version: { id: index + 1, number: index + 1 },
    run: { overrides: [] },
    checks: [],
    figures: value === undefined ? [] : [{ key: 'depth', label: 'Depth', unit, value }],
  }))

test.each([
  [[4], 'There is one version so far.'],
  [[4, 4], 'Depth stayed at 4 from v1 to v2.'],
  [[4, 6, 4], 'Depth came back to 4, as in v1.'],
  [[null, 4, 6, undefined], 'Depth went from 4 in v2 to 6 in v3.'],
  [[null, 4], 'There are 2 versions.'],
])('%j is told as %s', (values, sentence) => {
  const history = points(values)
  expect(historySentence(history, figuresIn(history)[0])).toBe(sentence)
})

test('odds are rounded, unless that would hide the change', () => {
  const told = (values) => historySentence(points(values, 'ppm'), figuresIn(points(values, 'ppm'))[0])
  expect(told([300_000, 155_555])).toContain('from 30% in v1 to 15.5% in v2')
  expect(told([155_100, 155_555])).toContain('from 15.51% in v1 to 15.5555% in v2')
})

test('only the version on disk is "now"', () => {
  const history = points([4, 5, 6])
  const subtitle = (onDiskId?) => timelineChart(history, figuresIn(history)[0], onDiskId).subtitle
  expect([subtitle(1), subtitle()]).toEqual(['Now 4, in v1', 'Newest: 6, in v3'])
})

test.each([
  ['fraction', [1, 1], 0.9, 1],
  ['fraction', [0, 0], 0, 0.1],
  ['fraction', [0.03, 1], 0, 1],
  ['permille', [982, 999], 980, 1000],
  ['ppm', [120, 480], 100, 500],
  ['fraction', [0.5, 1.5], undefined, undefined],
  ['plain', [0, 1], undefined, undefined],
])('an axis in %s for %j runs from %s to %s', (unit, values, min, max) => {
  const history = points(values, unit)
  const { y } = timelineChart(history, figuresIn(history)[0])
  expect([y.min, y.max]).toEqual([min, max])
})
