import { expect, test } from 'vitest'
import { scanDetail, scanNotes } from './details'
import { scanSentence } from './sentences'
import { around, scanOf } from './testing/results'

const wins = (series, more) => scanOf({ win: ['permille', series] }, more)
const plain = (name, series, more) => scanOf({ [name]: ['plain', series] }, more)
const POINT = { param: null }
const heroes = (series) => wins(series, { param: 'hero', isChoice: true, values: ['mage', 'monk', 'thief'] })

test.each([
  ['Wins collapse between attack 12 and 14.', wins([990, 600, 20], { criticalPoint: 14 })],
  ['Wins fall below 50% between attack 10 and 12.', wins([644, 472], { criticalPoint: 12 })],
  ['Wins climb to 50% between attack 10 and 12.', wins([0, 500], { criticalPoint: 12 })],
  ['Wins collapse between attack 10 and 14.', wins([900, null, 20], { criticalPoint: 14 })],
  ['gold falls below 500 between attack 10 and 12.', plain('gold', [900, 3], { criticalPoint: 12 })],
  ['Wins stay at 100% from attack 10 to 12.', wins([1000, 1000])],
  ['turns moves from 4.5 to 9.9 as attack goes from 10 to 12.', plain('turns', [4.5, 9.9])],
  [
    'turns moves from 4 to 4 as attack goes from 10 to 14, with a peak of 9 at 12.',
    plain('turns', [4, 9, 4]),
  ],
  ['Wins stay between 70% and 71% as attack goes from 10 to 12.', wins([around(700, 20), around(710, 20)])],
  [
    'Wins climb to 50% between crit 7% and 14%.',
    wins([0, 600], { param: 'crit', values: [0.07, 0.14], percentages: ['crit'], criticalPoint: 0.14 }),
  ],
  ['Wins come to 62.5%.', wins([625], POINT)],
  ['Wins come to about 1 in 2,000 (1 play).', wins([around(0.5, 0.4)], POINT)],
  ['hp comes to 11.1, counting 162 of 2,000 plays.', plain('hp', [around(11.08, 1.5, 162)], POINT)],
  ['hp has no value in any play.', plain('hp', [null, null])],
  ['hp comes to 3 at attack 12, and has no value elsewhere.', plain('hp', [null, 3])],
  [
    'turns moves from 4 to 7 as attack goes from 10 to 12, while wins stay at 100%.',
    scanOf({ win: ['permille', [1000, 1000]], gold: ['plain', [5, 5]], turns: ['plain', [4, 7]] }),
  ],
  ['Wins are highest with hero monk (70%) and lowest with thief (10%).', heroes([400, 700, 100])],
  [
    'Wins are highest with hero monk (70%, within noise of mage) and lowest with thief (10%).',
    heroes([690, 700, 100].map((value) => around(value, 20))),
  ],
  [
    'Wins show no clear difference by hero: monk (70%) is within noise of thief (68%).',
    heroes([690, 700, 680].map((value) => around(value, 20))),
  ],
  ['Wins come to 40% with every hero that has a value.', heroes([400, null, 400])],
  [
    'Wins are highest with deck Hex (90%) and lowest with Jab (20%).',
    wins([{ ...around(500), groups: { Jab: around(200), Hex: around(900), Maul: around(null) } }], {
      ...POINT,
      readingInfo: [{ name: 'win', unit: 'permille', by: 'deck' }],
    }),
  ],
])('%s', (sentence, result) => {
  expect(scanSentence(result, 500)).toBe(sentence)
})

test.each([
  ['Wins collapse below 80% between attack 10 and 12.', wins([990, 20], { criticalPoint: 12 })],
  ['Wins move from 70% to 10% as attack goes from 10 to 12, always below 80%.', wins([700, 100])],
  ['Wins stay at 100% from attack 10 to 12, which is at or above 80%.', wins([1000, 1000])],
])('a threshold other than 50%% is named: %s', (sentence, result) => {
  expect(scanSentence(result, 800)).toBe(sentence)
})

test.each([
  [{ from: 12, to: 14 }, 'The 95% intervals agree on that step.'],
  [{ from: 10, to: 14 }, 'Within the 95% intervals it could be anywhere from 10 to 14.'],
  [{ from: null, to: 14 }, 'The 95% intervals cannot confirm the crossing: use more seeds.'],
])('a crossing bracketed by %j says how far it can be trusted', (criticalBracket, trust) => {
  const result = wins([990, 600, 20], { criticalPoint: 14, criticalBracket })
  expect(scanDetail(result)).toBe(`From 60% to 2% in that step, over 2,000 seeds. ${trust}`)
})

test('notes tell of gaps and of figures that cover only some plays', () => {
  const hp = [around(9, 1, 1800), around(4, 1, 30), null]
  expect(scanNotes(scanOf({ win: ['permille', [900, 15, 0]], hp: ['plain', hp] }))).toEqual([
    'hp covers 30 to 1,800 of 2,000 plays.',
    'hp has no value at attack 14.',
  ])
})

test('a run that was stored rounded says so only if it has a formula', () => {
  const stored = (output) =>
    wins([1], { rounded: true, readingInfo: [{ name: 'win', formula: 'f', output }] })
  expect(scanNotes(stored(undefined))).toEqual([expect.stringContaining('Run it again')])
  expect(scanNotes(stored('won'))).toEqual([])
})
