import { expect, test } from 'vitest'
import { problemsOf } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import { compileScript } from './compile'

const inputs = {
  params: [{ name: 'armour', type: 'number', value: 3 }],
  tables: [
    {
      name: 'cards',
      columns: ['id', 'damage', 'cost'].map((name) => ({ name, type: 'data' })),
      rows: [['jab', 6, 1]],
    },
  ],
}
const compile = (text) => compileScript(wholeFileSource('game.js', text), inputs)

test.each([
  ['let a = (1', 'syntax', 2, 10, undefined],
  ['if hp > 0 {}', 'syntax', 2, 4, 'brackets'],
  ['const a = 2d6', 'syntax', 2, 12, 'roll("2d6")'],
  ['} + function () {', 'syntax', 2, 1, undefined],
  ['with (cards) {}', 'syntax', 2, 1, undefined],
  ['import fs from "fs"', 'syntax', 2, 1, 'nothing outside'],
  ['await draw()', 'syntax', 2, 7, 'leave out await'],
  ['const f = async () => 1', 'not-available', 2, 11, 'without waiting'],
  ['setTimeout(() => 1)', 'not-available', 2, 1, 'without waiting'],
  ['eval("1")', 'not-available', 2, 1, 'text as code'],
  ['const a = armor', 'unknown-name', 2, 11, '"armour"'],
  ['function f(energy) { return enrgy }', 'unknown-name', 2, 29, '"energy"'],
  ['const a = params.armour', 'unknown-name', 2, 11, 'variable of its own'],
  ['const a = floor(1.5)', 'unknown-name', 2, 11, 'Math.floor'],
  ['for (i = 0; i < 3; i++) {}', 'unknown-name', 2, 6, 'let i'],
  ['if (armour = 3) {}', 'read-only', 2, 5, '==='],
])('refuses %s', (line, code, lineNumber, column, hint) => {
  let problems
  try {
    compile(`// First line\r\n${line};\nreturn { won: true }`)
  } catch (error) {
    problems = problemsOf(error)
  }
  expect(problems).toMatchObject([{ code, file: 'game.js', line: lineNumber }])
  if (hint) expect(problems[0]).toMatchObject({ column, hint: expect.stringContaining(hint) })
})

test('refuses a script that returns nothing, or is too deep to read', () => {
  expect(() => compile('function play() { return { won: true } }')).toThrow('never returns')
  expect(() => compile(`return { a: ${'1 + '.repeat(100_000)}1 }`)).toThrow(/too deeply|stack space/)
})

test.each([
  ['if (armour) return { a, "b c": 1 }; return armour ? ({ d }) : { a }', ['a', 'b c', 'd']],
  ['const f = () => { return { inner: 1 } }; return { a }', ['a']],
  ['return { a, ...d }', null],
  ['return { [a]: 1 }', null],
  ['return d', null],
])('knows the outputs of %s', (text, names) => {
  expect(compile(`const a = 1, d = {}; ${text}`).outputNames).toEqual(names)
})

test.each([
  ['cards.jab.damge > 3', ['unknown-column']],
  ['({ ...cards.jab }).cots', ['unknown-column']],
  ['roll(4, 6, "kh3")', ['stream-named-like-dice']],
  ['roll("4d6kh3") + roll("d6", "loot")', []],
  ['1.15 ^ 3', ['caret-is-not-power']],
  ['(7 >>> 1) ^ 3', []],
  ['({ costs: 1 }).costs', []],
  ['((foe) => { foe.damaged = true; return foe.damaged })({})', []],
  ['((foe, key = "damaged") => { foe[key] = 1; return foe.damaged })({})', []],
  ['Math.cosh(1) + [Math.cos].length', []],
])('warns only of likely slips: %s', (expression, codes) => {
  expect(compile(`return { a: ${expression} }`).warnings.map(({ code }) => code)).toEqual(codes)
})
