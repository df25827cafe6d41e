import { expect, test } from 'vitest'
import { partingOf } from '../curves/compare/twins'
import { changeText, contrastFigures, formatOddsShift } from './format-figure'
import { runNames } from './names'
import { describeSpans } from './spans'

test('runs get the shortest names that tell them apart', () => {
  const run = (number, settings = {}, spec = { id: 1, name: 'Deck' }) => ({
    id: 'abcdef01',
    label: '',
    kind: 'balance',
    spec,
    version: { number },
    settings: { seeds: 32, fixed: { hp: 5 }, ...settings },
  })
  expect(runNames([run(6), run(7)])).toEqual(['v6', 'v7'])
  expect(runNames([run(6), run(6, {}, { id: 2, name: '牌组' })])).toEqual(['Deck v6', '牌组 v6'])
  expect(runNames([run(6), run(7), run(7, { seeds: 1000 })])).toEqual([
    'v6',
    'v7, 32 seeds',
    'v7, 1,000 seeds',
  ])
  expect(runNames([run(7), run(7, { fixed: { hp: 5, mana: 2 } })])).toEqual(['v7', 'mana = 2'])
  expect(runNames([run(7), { ...run(7), kind: 'tip' }])).toEqual(['scan', 'tipping point'])
  expect(runNames([run(7), run(7)])).toEqual(['run 1', 'run 2'])
})

test('values are told as spans, or counted when they are scattered', () => {
  const values = { param: 'hp', values: [10, 12, 14, 16, 18, 20, 22] }
  expect(describeSpans(values, (at) => at !== 3 && at !== 5)).toBe('10 to 14, 18 and 22')
  expect(describeSpans(values, (at) => at % 2 === 0)).toBe('4 values from 10 to 22')
  const percent = { param: 'crit', values: [0.1, 0.2], percentages: ['crit'] }
  expect(describeSpans(percent, () => true, true)).toBe('crit 10% to 20%')
  const choice = { param: 'hero', values: ['mage', 'monk', 'thief'], isChoice: true }
  expect(describeSpans(choice, () => true)).toBe('mage, monk and thief')
})

test('a shortened figure never hides a difference', () => {
  const rate = (value) => ({
    value,
    unit: 'permille',
    plays: 200,
    range: { low: value - 70, high: value + 70 },
  })
  expect(changeText({ value: 8, unit: 'ppm' }, { value: 5, unit: 'ppm' })).toBe('−0.0003 pts')
  expect(contrastFigures(rate(501), rate(504))).toEqual(['50%', '50.4%'])
  expect(formatOddsShift(158_729, 121_000)).toBe('from 15.8% to 12.1%')
  expect(formatOddsShift(158_729, 158_001)).toBe('from 15.8729% to 15.8001%')
})

test('two plays part where their text differs or one ends, whichever rule wrote the line', () => {
  const play = (texts, line) => ({ log: [...texts].map((text) => ({ text, line })) })
  const parting = (before, after) => partingOf(play(before, 1), play(after, 2))
  expect([parting('abc', 'abd'), parting('ab', 'abc'), parting('abc', 'a'), parting('ab', 'ab')]).toEqual([
    2,
    2,
    1,
    undefined,
  ])
})
