import { describe, expect, test } from 'vitest'
import { SCRIPT_HINT } from '#shared/model/game/script-hint'
import { problemsFrom, readFiles, refusals } from '../testing/files'

const TABLES =
  'tables: { foes: [{ Name: Rat }, { Name: Ogre }], ranks: [{ id: 1 }, { id: 2 }], bare: [{ a: 1 }] }'
const read = (play, written) =>
  readFiles({ 'a.yaml': `params:\n  p: ${written}\n${TABLES}\n${play}: "return { x: 1 }"` })

describe("a script's parameter", () => {
  test.each([
    ['70', { type: 'number', value: 70 }],
    ['1.0', { type: 'number', value: 1, places: 1 }],
    ['1.000', { type: 'number', value: 1, places: 3 }],
    ['1,000', { type: 'number', value: 1000 }],
    ['1e18', { type: 'number', value: 1e18 }],
    ['0.7%', { type: 'number', value: 0.007, percent: true, places: 3 }],
    ['{ value: 1, min: 0.5, step: 0.05 }', { type: 'number', value: 1, min: 0.5, step: 0.05, places: 2 }],
    ['{ value: 0, max: 75% }', { type: 'number', value: 0, max: 0.75, percent: true, places: 2 }],
    [
      '{ value: 5%, options: [5%, 10%] }',
      { type: 'number', value: 0.05, options: [0.05, 0.1], percent: true, places: 2 },
    ],
    ['2d6+1', { type: 'name', value: '2d6+1' }],
    ['no', { type: 'boolean', value: false }],
    ['[a, 25%, "7", 1.250, [1e18]]', { type: 'data', value: ['a', 0.25, '7', 1.25, [1e18]] }],
    ['{ min: 1, max: 6 }', { type: 'data', value: { min: 1, max: 6 } }],
    ['{ value: 5, tax: 10% }', { type: 'data', value: { value: 5, tax: 0.1 } }],
    ['{ value: [1, 2] }', { type: 'data', value: [1, 2] }],
    ['{ value: Rat, options: foes }', { type: 'name', value: 'Rat', options: ['Rat', 'Ogre'] }],
    ['{ value: 2, options: ranks }', { type: 'number', value: 2, options: [1, 2] }],
  ])('%s', async (written, param) => {
    const { spec, notes } = await read('script', written)
    expect(spec.params).toEqual([{ name: 'p', ...param }])
    expect(notes).toEqual([])
  })

  test.each([
    ['{ value: 5, mx: 9 }', '2:18 unknown-key'],
    ['{ vaule: 5, max: 9 }', '2:8 unknown-key'],
    ['{ value: 1,5 }', '2:17 ambiguous-number'],
    ['{ value: 80%, max: 75% }', '2:15 bad-parameter'],
    ['{ value: 1, step: 0 }', '2:24 bad-value'],
    ['{ value: 1, max: lots }', '2:23 bad-value'],
    ['{ value: [1], max: 2 }', '2:25 bad-parameter'],
    ['{ value: Rat, options: fose }', '2:29 bad-parameter'],
    ['{ value: 1, options: bare }', '2:27 bad-parameter'],
    ['[.inf]', '2:7 bad-value'],
    ['1e999', '2:6 bad-value'],
  ])('%s is refused', async (written, refusal) => {
    expect(await refusals(read('script', written))).toEqual([`a.yaml:${refusal}`])
  })

  test.each([
    ['{ value: 5, max: 9, label: HP }', 'parameter-is-record'],
    ['{ value: 25%, max: 100 }', 'missing-percent-sign'],
    ['30 s', 'number-with-unit'],
  ])('%s is doubted', async (written, code) => {
    expect((await read('script', written)).notes).toMatchObject([{ code, line: 2 }])
  })
})

describe('a parameter of rules', () => {
  test.each([
    ['5.1e9', { type: 'integer', value: 5_100_000_000 }],
    ['1.7e14', { type: 'integer', value: 170_000_000_000_000 }],
    ['{ value: Rat, options: foes }', { type: 'name', value: 'Rat', options: ['Rat', 'Ogre'] }],
    ['{ value: 2, options: ranks }', { type: 'integer', value: 2, options: [1, 2] }],
  ])('%s', async (written, param) => {
    expect((await read('rules', written)).spec.params).toEqual([{ name: 'p', ...param }])
  })

  test.each([
    ['1.15', true],
    ['25%', true],
    ['[1, 2]', true],
    ['{ value: 5, mx: 9 }', false],
  ])('%s is refused, with a hint at scripts: %s', async (written, isHinted) => {
    const [{ hint }] = await problemsFrom(read('rules', written))
    expect(hint.includes(SCRIPT_HINT)).toBe(isHinted)
  })
})

test("a script's scan takes decimals and percentages", async () => {
  const { spec } = await readFiles({
    'a.yaml':
      'scriptFile: play.js\nscan: { from: 5%, to: 1.250, step: 0.05, threshold: 50%, fixed: { b: 25% } }',
    'play.js': 'return {}',
  })
  expect(spec.play).toMatchObject({ kind: 'script', source: { text: 'return {}' } })
  expect(spec.scan.choices).toEqual({
    from: 0.05,
    to: 1.25,
    step: 0.05,
    threshold: '50%',
    fixed: { b: '25%' },
  })
})

test("beside rules, keys of the user's own that resemble script are only noted", async () => {
  const { spec, notes } = await readFiles({
    'a.yaml': 'script: make.py\nscripts: [a]\nrules: "return { x: 1 }"',
  })
  expect(spec.play.kind).toBe('rules')
  expect(notes.map(({ code }) => code)).toEqual(['unknown-key', 'unknown-key'])
})
