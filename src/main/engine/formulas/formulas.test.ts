import { describe, expect, test } from 'vitest'
import { ProblemError } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import { summariesFor } from '../estimates/summary'
import { batchOf } from '../game/batch'
import { readingValue } from '../game/readings'
import { Sample } from '../game/sample'
import { playsFrom } from '../game/testing/plays'
import { chooser, marked } from '../rules/testing/rules'
import { parseFormula } from './parse'
import { readingOf } from './reading'

const KNOBS = { hp: 75, hard: true, style: 'calm', 'cards.strike.damage': 6, 'cards.fire ball.damage': 9 }
const TYPES = { number: 'integer', boolean: 'boolean', string: 'name' }
const params = Object.entries(KNOBS).map(([name, value]) => ({ name, type: TYPES[typeof value], value }))
const PLAYS = playsFrom([
  {
    won: true,
    gold: -20,
    ending: 'quick',
    loot: 1.5,
    hits: [1, 2],
    deck: ['jab', 'hex', 'jab'],
    uses: { jab: 2, 'big hit': 1 },
    by: 1,
  },
  { won: true, gold: 4, ending: 'slow', loot: null, hits: [], deck: ['jab'], uses: { jab: 4 }, by: 2 },
  {
    won: false,
    gold: 6,
    ending: 'slow',
    loot: 2.5,
    hits: [9],
    deck: ['hex'],
    uses: {},
    by: 3,
    killer: 'ogre',
  },
])

/** The reading over those three plays, or else the problem. */
function read(text) {
  const source = wholeFileSource('game.yaml', text)
  const inputs = { params, tables: [] }
  try {
    const formula = parseFormula(source, { outputs: PLAYS.columns, knobs: params })
    const sample = new Sample(inputs, { hp: 75 })
    sample.add(batchOf(PLAYS, { inputs, seeds: { first: 1, length: 3 }, summaries: summariesFor([formula]) }))
    return readingValue({ script: null }, readingOf('it', text, formula, source.placeAt(0)), sample)
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return error.problems[0]
  }
}

test.each([
  ['rate(won)', 666, 2000 / 3],
  ['mean(gold)', -4, -10 / 3],
  ['meanMilli(gold)', -3334, -10_000 / 3],
  ['1000 * mean(gold) / hp', -54, -400 / 9],
  ['-7 % 3 + 10 * (7 % -3)', -18, -18],
  ['min(hp, 3, 9) + max(1, abs(mean(gold)))', 7, 19 / 3],
  ['clamp(hp, 0, 50) + clamp(mean(gold), 1, 9)', 51, 51],
  ['Math.max(1, Math.floor(hp / 2))', 37, 37],
  ['hard * cards.strike.damage + cards["fire ball"].damage', 15, 15],
  ['hp * 0.5', 37, 37.5],
  ['4 / mean(won)', 6, 6],
])('%s is %i by the integer method, and truly %d', (formula, integer, value) => {
  expect(read(formula)).toMatchObject({ integer, estimate: { value: expect.closeTo(value, 9) } })
})

test('the integer method is exact on the way past 2^53', () => {
  expect(read('9007199254740991 * 3 / 3').integer).toBe(9007199254740991)
})

describe('over the plays that have a value', () => {
  test.each([
    ['rate(gold >= 4 && !won)', 1000 / 3, 3],
    ['rate(ending == "slow" || gold < -hp)', 2000 / 3, 3],
    ['rate(ending !== style)', 1000, 3],
    ['rate(won where ending === "slow")', 500, 2],
    ['rate(won) where ending == "slow"', 500, 2],
    ['mean(gold where won) where gold > 0', 4, 1],
    ['mean(loot)', 2, 2],
    ['mean(loot ?? 0)', 4 / 3, 3],
    ['rate(loot > 200%)', 500, 2],
    ['rate(loot > 2 || won)', 1000, 3],
    ['rate(loot > 2 && won)', 0, 2],
    ['rate(killer == "ogre")', 1000, 1],
    ['rate(killer != null)', 1000 / 3, 3],
    ['mean(hits)', 4, 2],
    ['mean(hits.length)', 1, 3],
    ['mean(hits[0])', 5, 2],
    ['mean(sum(hits))', 4, 3],
    ['mean(max(hits))', 5.5, 2],
    ['rate(deck.includes("hex"))', 2000 / 3, 3],
    ['mean(uses.jab)', 3, 2],
    ['mean(uses["big hit"] ?? 0)', 1 / 3, 3],
    ['mean(won ? gold / 8 : 0)', -2 / 3, 3],
    ['mean(gold / (by - 1))', 3.5, 2],
    ['mean(by where by > 1) by won', 2.5, 2],
    ['median(gold)', 4, 3],
    ['percentile(gold, 90)', 6, 3],
    ['percentile(gold where won, 10%)', -20, 2],
    ['percentile(hits, 50)', 2, 2],
    ['stdev(by)', 1, 3],
  ])('%s is %d, of %i', (formula, value, plays) => {
    expect(read(formula).estimate).toMatchObject({ value: expect.closeTo(value, 9), plays })
  })

  test('there is no figure if none has, or if a divisor comes to zero', () => {
    const none = { value: null, low: null, high: null }
    expect(read('mean(gold where gold > 9)')).toMatchObject({
      integer: null,
      estimate: { ...none, plays: 0 },
    })
    expect(read('rate(won) / rate(gold > 9)')).toMatchObject({
      integer: null,
      estimate: { ...none, plays: 3 },
    })
  })

  test('a play counts once under each name in its list', () => {
    expect(read('rate(won) by deck').estimate).toMatchObject({
      plays: 3,
      groups: { hex: { value: 500, plays: 2 }, jab: { value: 1000, plays: 2 } },
    })
    expect(read('mean(gold) / mean(by) by ending').estimate.groups).toMatchObject({
      quick: { value: -20 },
      slow: { value: 2 },
    })
  })
})

test.each([
  ['rate(won) +▸', 'formula-syntax', 'rate(test)'],
  ['hp ▸// 2', 'formula-syntax', '+ - * /'],
  ['1 + ▸010', 'formula-syntax', 'numbers'],
  ['(▸hp > 3)', 'formula-syntax', 'min max abs'],
  ['rate(won) - ▸50%', 'formula-syntax', 'half is 500'],
  ['rate(won ▸and hard)', 'formula-syntax', '&&'],
  ['rate(▸gold = 4)', 'formula-syntax', '=='],
  ['rate(won by ▸deck)', 'formula-syntax', 'rate(…) by deck'],
  ['hp by ▸deck', 'formula-syntax', 'over plays'],
  ['1 + ▸hpp', 'formula-unknown-name', '"hp"'],
  ['1 + ▸won', 'formula-unknown-name', 'rate(won)'],
  ['▸AVERAGE(gold)', 'formula-unknown-name', '"mean"'],
  ['▸maen(gold)', 'formula-unknown-name', '"mean"'],
  ['rate(gold > ▸mean(gold))', 'formula-unknown-name', 'one play at a time'],
  ['rate(▸wno)', 'formula-unknown-output', '"won"'],
  ['rate(won) by ▸dekc', 'formula-unknown-output', '"deck"'],
  ['rate(▸gold)', 'formula-type', 'mean(gold)'],
  ['mean(▸ending)', 'formula-type', 'by ending'],
  ['rate(▸ending > 3)', 'formula-type', 'not a number'],
  ['rate(▸ending == 3)', 'formula-type', 'a name'],
  ['rate(▸deck == "jab")', 'formula-type', 'deck.includes'],
  ['mean(▸hits.size)', 'formula-type', 'length'],
  ['1 + ▸style', 'formula-type', 'not a number'],
  ['▸clamp(1, 2)', 'formula-arguments', 'three arguments'],
  ['▸abs(1, 2)', 'formula-arguments', 'one argument'],
  ['▸percentile(gold)', 'formula-arguments', 'percentile(turns, 90)'],
  ['percentile(gold, ▸0.9)', 'formula-arguments', 'Write 90'],
  ['percentile(gold, ▸101)', 'formula-arguments', '0 to 100'],
  ['▸1 / (hp - 75)', 'reading-division-by-zero', 'at hp = 75'],
  ['▸9007199254740991 + 1', 'reading-overflow', 'at hp = 75'],
])('%s is refused with %s', (sample, code, words) => {
  const { text, place } = marked(sample)
  const problem = read(text)
  expect(problem).toMatchObject({ code, ...place })
  expect(`${problem.message} ${problem.hint}`).toContain(words)
})

test('nesting is read up to the longest formula, and refused beyond', () => {
  expect(read(`${'('.repeat(499)}7${')'.repeat(499)}`).integer).toBe(7)
  expect(read(`mean(${'-('.repeat(300)}by${')'.repeat(300)})`).integer).toBe(2)
  expect(read('('.repeat(1000))).toMatchObject({ code: 'formula-syntax', line: 1 })
  expect(read(`${'('.repeat(100_000)}7${')'.repeat(100_000)}`)).toMatchObject({
    code: 'formula-too-long',
    line: 1,
  })
})

test('random words give a figure or a problem at a place', () => {
  const outer = [
    'rate(won)',
    'mean(gold)',
    'median(hits)',
    'hp',
    'cards.strike.damage',
    '0',
    '7',
    '9007199254740991',
  ]
  const inner = [
    'won',
    'gold',
    'loot',
    'hits',
    'deck',
    'uses.jab',
    'ending',
    '"slow"',
    'null',
    '2',
    'sum(hits)',
  ]
  const noise = [
    '(',
    ')',
    'min(',
    ',',
    '.',
    '[',
    '"',
    '`',
    '/*',
    '...',
    '=>',
    '?.',
    '骰',
    '\n',
    '1n',
    '__proto__',
    'where',
    'by',
  ]
  let figures = 0
  for (let seed = 0; seed < 3000; seed++) {
    const { below, oneOf } = chooser(seed)
    const words = (operands, operators, length) =>
      Array.from({ length }, (_, at) => oneOf(below(6) === 0 ? noise : at % 2 ? operators : operands)).join(
        ' ',
      )
    const text =
      seed % 2
        ? words(outer, [...'+-*/%'], below(10))
        : `mean(${words(inner, ['+', '/', '<', '==', '&&', '??', 'where'], below(6))})`
    const { estimate, line, column } = read(text)
    if (!estimate) expect(column, text).toBeLessThanOrEqual(text.split('\n')[line - 1].length + 1)
    else if (estimate.low !== null) {
      expect(estimate.low <= estimate.value && estimate.value <= estimate.high, text).toBe(true)
      figures++
    }
  }
  expect(figures).toBeGreaterThan(300)
})
