import { expect, test } from 'vitest'
import { problemsFrom } from '../../specs/testing/files'
import { playBatch } from '../game/play-batch'
import { FAULT_CODES } from './faults'
import { INPUTS, machineFor, marked, playOne } from './testing/rules'

/** A code, rules with ▸ where the fault must point, and a part of its message. */
const SAMPLES = [
  ['overflow', 'let a = 9007199254740991\n▸a++', 'overflow'],
  ['overflow', 'let a = -9007199254740991\na = ▸a - 1', 'overflow'],
  ['overflow', 'let a = 4294967296\na = ▸a * a', 'overflow'],
  ['overflow', 'let a = ▸sum([9007199254740991, 1])', 'overflow'],
  ['division-by-zero', 'let a = ▸1 / (level - 3)', 'divide by zero'],
  ['division-by-zero', 'let a = 1\n▸a %= level - 3', 'divide by zero'],
  ['index-out-of-range', 'let a = ▸units[level]', 'Index 3 is out of range: the list has 3 items'],
  ['index-out-of-range', 'const a = [1]\n▸a[-1] = 2', 'Index -1'],
  ['index-out-of-range', 'const a = [1, 2]\nfor (let i = 0; i < a.length; i++) a[i] = ▸a[i + 1]', 'Index 2'],
  [
    'index-out-of-range',
    'const a = [1], b = a\nfor (let i = 0; i < a.length; i++) b.pop() + ▸a[i]',
    '0 items',
  ],
  ['index-out-of-range', 'let a = [1]\nfor (let i = 0; i < a.length; i++) { a = []; ▸a[i] }', '0 items'],
  ['index-out-of-range', 'const a = [1]\nfor (let i = 0; i < a.length; i++) { i++; ▸a[i] }', 'Index 1'],
  ['index-out-of-range', 'const a = [1]\nfor (let i = -1; i < a.length; i++) ▸a[i]', 'Index -1'],
  ['empty-list', 'const a = [1]\na.pop()\na.▸pop()', 'empty list'],
  ['empty-list', '[1].slice(1).▸shift()', 'empty list'],
  ['empty-list', '▸pick(units.filter((unit) => unit.hp > 99))', 'empty list'],
  ['empty-list', '▸max(...repeat(1, 0))', 'empty list'],
  ['bad-random-bound', '▸rand(level - 3)', 'has 0'],
  ['bad-random-bound', '▸rand(4294967297)', 'has 4,294,967,297'],
  ['bad-random-bound', '▸chance(1, -5)', 'has -5'],
  ['bad-random-bound', '▸roll(level, 0)', 'has 0'],
  ['bad-random-bound', '▸weighted([0, 0])', 'has 0'],
  ['negative-count', '▸repeat(0, -level)', '-3'],
  ['negative-count', '▸roll(-level, 6)', '-3'],
  ['too-many-turns', '▸while (true) {}', '10,000,000'],
  ['too-many-turns', 'const a = repeat(0, 4000)\nfor (const x of a) ▸for (const y of a) {}', '10,000,000'],
  ['too-many-turns', 'const a = repeat(0, 1000000)\n▸while (true) a.includes(0)', '10,000,000'],
  ['too-many-turns', '▸roll(9007199254740991, 1)', '10,000,000'],
  ['too-many-nested-calls', 'function f(n) { return ▸f(n + 1) }\nf(0)', '200 nested calls'],
  ['out-of-memory', '▸repeat(0, 9000000)', '64 MB'],
  ['out-of-memory', 'const a = []\nwhile (true) a.push(▸repeat(0, 100000))', '64 MB'],
  ['read-only', 'const a = [{ id: "me", hp: 1 }, units[0]]\nfor (const unit of a) ▸unit.hp--', 'read-only'],
  ['no-value-yet', 'let a\nif (!hard) a = 1\nlet b = ▸a', 'before it has a value'],
  ['no-value-yet', 'function f() { return ▸late }\nf()\nconst late = 1', 'before it has a value'],
  ['missing-return', '▸function f() { if (!hard) return 1 }\nlet a = f()', 'without returning'],
]

test.each(SAMPLES)('%s: %j', async (code, sample, message) => {
  const { text, place } = marked(sample)
  const { machine } = machineFor(`${text}\nreturn { done: true }`)
  const order = { inputs: INPUTS, seeds: Float64Array.of(7, 8), where: 'level = 3' }
  const [fault] = await problemsFrom(() => playBatch(machine, order))
  expect(fault).toMatchObject({ code, file: 'game.js', ...place, hint: expect.any(String) })
  expect(fault.message).toContain(message)
  expect(fault.message).toContain('on seed 7 with level = 3')
})

test('every fault has a sample', () => {
  expect([...new Set(SAMPLES.map(([code]) => code))]).toEqual(FAULT_CODES)
})

test.each([
  ['too-many-turns', 10_000_000, (n) => `for (let i = 0; i < ${n}; i++) {}`],
  ['too-many-turns', 5_000_000, (n) => `function f() {}\nfor (let i = 0; i < ${n}; i++) f()`],
  ['too-many-nested-calls', 200, (n) => `function f(n) { if (n > 1) f(n - 1) }\nf(${n})`],
  ['bad-random-bound', 2 ** 32, (n) => `rand(${n})`],
  ['overflow', 94_906_265, (n) => `let a = ${n}\na *= a`],
  ['out-of-memory', 63, (n) => `const a = []\nfor (let i = 0; i < ${n}; i++) a.push(repeat(0, 131072))`],
])('%s comes just past %i', (code, most, rules) => {
  const play = (n) => playOne(machineFor(`${rules(n)}\nreturn { done: true }`))
  expect(play(most)).toEqual({ outputs: { done: true } })
  expect(play(code === 'out-of-memory' ? most + 2 : most + 1).fault.code).toBe(code)
})

test('garbage does not count towards the memory of a play', () => {
  const rules =
    'let last = []\nfor (let i = 0; i < 300; i++) last = repeat(i, 131072)\nreturn { last: last[5] }'
  expect(playOne(machineFor(rules))).toEqual({ outputs: { last: 299 } })
})

test('a loop that is left early is charged only for the turns that it took', () => {
  const rules = `const long = repeat(1, 100000)
    let total = 0
    for (let i = 0; i < 1000; i++) for (const one of long) { total += one; break }
    return { total }`
  expect(playOne(machineFor(rules))).toEqual({ outputs: { total: 1000 } })
})

test('the first seed that faults is named, and the machine plays on afterwards', async () => {
  const seeds = Float64Array.from({ length: 3000 }, (_, at) => at + 1)
  const draws = machineFor('return { draw: rand(1000) }').machine.play(seeds).columns[0]
  const game = machineFor(`const draw = rand(1000)\nreturn { share: 1000 / (draw - ${draws[2500]}) }`)
  const [{ message }] = await problemsFrom(() =>
    playBatch(game.machine, { inputs: INPUTS, seeds, where: '' }),
  )
  expect(message).toContain(`on seed ${draws.indexOf(draws[2500]) + 1}.`)
  expect(playOne(game, 1)).toEqual({ outputs: { share: Math.floor(1000 / (draws[0] - draws[2500])) } })
})
