import { expect, test } from 'vitest'
import { formatPlace } from '#shared/model/problem'
import { problemsFrom, readFiles } from '../../specs/testing/files'
import { compileGame } from '../game/compile-game'
import { marked, refusals } from './testing/rules'

/** By code: rules with ▸ where the error must point, and a part of its hint. */
const SAMPLES = {
  syntax: [
    ['let a = 1\nlet b = a ▸2', 'missing bracket'],
    ['if (hard) {\n  return { a: 1 }▸\n', 'missing bracket'],
    ['if (hard ▸and level > 2) log(1)', '&&'],
    ['if ▸level > 2 { log(1) }', 'in brackets'],
    ['#▸ the set-up', '//'],
    ['let hit = 2▸d6', 'roll(2, 6)'],
    ['let hit = chance(25%▸)', 'chance(25, 100)'],
    ['let a = 1▸，b = 2', 'plain signs'],
    ['▸import fs from "fs"', 'nothing outside'],
  ],
  'too-deep': [[`${'{'.repeat(250)}▸{}${'}'.repeat(250)}`, 'variables or functions']],
  'too-long': [[`${' '.repeat(250_000)}▸;`, 'tables']],
  'too-many-fields': [[`let wide = ▸{ ${Array.from({ length: 251 }, (_, at) => `f${at}: 1`)} }`, 'list']],
  unsupported: [
    ['let a = ▸Math.random()', 'rand(n)'],
    ['let a = ▸Math.round(level)', '(2 * a + b) / (2 * b)'],
    ['let a = ▸Math.sin(level)', 'only Math.min'],
    ['let a = ▸len(units)', 'list.length'],
    ['let a = ▸null', '-1'],
    ['let a = ▸10n', 'integers, booleans and names'],
    ['let a = ▸010', 'zero'],
    ['let a = ▸level ** 2', 'Multiply'],
    ['let a = ▸level & 1', '&&'],
    ['let a = ▸[1, , 2]', 'comma'],
    ['let a = { [▸mode]: 1 }', 'plain name'],
    ['▸var a = 1', 'let or const'],
    ['const ▸{ hp } = units[0]\nlog(hp)', 'one value at a time'],
    ['log(▸`hp ${level}`)', 'several values'],
    ['let a = ▸new Map()', 'record'],
    ['▸for (const i in units) {}', 'of list'],
    ['{ ▸function inner() {} }', 'top level'],
    ['const d6 = ▸() => 1', 'top level'],
    ['function f(▸a = 1) {}', 'every call'],
    ['▸async function f() {}', 'plain function'],
    ['▸try {} catch {}', 'Test with if'],
    ['const a = [1]\n▸a.length = 0', 'splice(0)'],
    ['▸console.log(1)', 'replay'],
  ],
  fraction: [
    ['let a = ▸0.25', 'chance(25, 100)'],
    ['let a = ▸0.006', 'chance(6, 1000)'],
    ['let a = level * ▸1.5', 'x * 150 / 100'],
  ],
  'number-too-large': [['let a = ▸9007199254740992', '9,007,199,254,740,991']],
  'unknown-name': [
    ['let a = ▸levle', '"level"'],
    ['let a = ▸shufle([1])', '"shuffle"'],
    ['for (▸i = 0; i < 3; i++) log(i)', 'let or const'],
    ['let a = mode === ▸calm', 'quotes'],
    ['{ let inner = 1 }\nlog(▸inner)', 'let or const'],
    ['let a = ▸process', 'let or const'],
    ['let a = ▸eval("1")', 'new function'],
    ['let rounds = 0\n▸round++', '"rounds"'],
  ],
  'unknown-field': [
    ['let a = units[0].▸hitp', '"hp"'],
    ['let a = level.▸constructor', 'only the fields'],
  ],
  'unknown-method': [
    ['[1].▸psuh(2)', '"push"'],
    ['units.▸forEach((unit) => unit)', 'of list'],
    ['let a = units.▸lenght', '"length"'],
    ['let a = units.▸rat.hp', 'row.id === "rat"'],
  ],
  'duplicate-name': [
    ['let a = 1\nlet ▸a = 2', 'Rename'],
    ['function f() {}\nfunction ▸f() {}', 'Rename'],
  ],
  'used-before-declared': [['let level = ▸level + 1', 'parameter']],
  'constant-assignment': [['const a = 1\n▸a++', 'let']],
  'read-only-parameter': [['▸level -= 1', 'let current = level']],
  'read-only': [
    ['▸units[0].hp = 1', '{ ...row }'],
    ['shuffle(▸units)', '[...table]'],
    ['for (const unit of units) ▸unit.hp--', 'copy'],
  ],
  'type-mismatch': [
    ['let a = 1\na = ▸true', 'one type'],
    ['let a = [1, ▸"two"]', 'one type'],
    ['let a = hard ? 1 : ▸"no"', 'Both sides'],
    ['let a = 1 + ▸hard', 'test ? 1 : 0'],
    ['let a = ▸mode < 1', 'ordered'],
    ['let a = level === ▸mode', 'one type'],
    ['if (▸units) log(1)', 'list.length > 0'],
    ['let a = [{ hp: 1 }, ▸{ hp: 1, mp: 2 }]', '"mp" is an integer here and missing elsewhere'],
    ['function same(x) { return x }\nsame(1)\nsame(▸true)', 'every call of same'],
    ['let a = rand(1, ▸6)', 'from 0 to n - 1'],
    ['let a = ▸mode.startsWith("c")', 'Only lists'],
    ['[2, 1].sort((a, b) => ▸a > b)', 'a - b'],
    ['switch (mode) { case ▸1: }', 'switched on'],
    ['track("mode", ▸mode)', 'numbers'],
  ],
  'no-value': [
    ['function f() {}\nlet a = ▸f()', 'return'],
    ['let a = ▸log(1)', 'line of its own'],
  ],
  'not-a-function': [
    ['const roll = ▸roll(1, 6)', 'hides the built-in'],
    ['let a = ▸level(1 + 2)', 'level * ('],
    ['let a = units.▸length()', 'Leave out'],
    ['let a = 1▸\n(a)', 'semicolon'],
  ],
  'function-as-value': [
    ['let a = ▸rand', 'rand(…)'],
    ['let a = [1].▸pop', 'pop(…)'],
  ],
  'argument-count': [
    ['let a = ▸roll(6)', 'roll(2, 6) is 2d6'],
    ['function f(a, b) {}\n▸f(1)', 'f(a, b)'],
  ],
  'arrow-expected': [['▸[2, 1].sort()', '(a, b) => a - b']],
  'series-name': [['track(▸mode, 1)', 'track("gold", gold)']],
  'note-with-effect': [
    ['log(▸rand(6))', 'line before'],
    ['let a = 1\ntrack("a", ▸a++)', 'give that to track'],
    ['const a = [1]\nlog(a.▸pop())', 'line before'],
    ['function die() { return rand(6) }\nfunction hit() { return die() }\nlog(▸hit())', 'line before'],
  ],
  'no-outputs': [
    ['return ▸5', 'record'],
    ['if (hard) return▸;', 'record'],
  ],
  'bad-output': [['return { done: true, ▸units }', 'length']],
}

const cases = Object.entries(SAMPLES).flatMap(([code, samples]) =>
  samples.map(([sample, hint]) => ({ code, sample, hint, title: sample.trim().slice(0, 50) })),
)

test.each(cases)('$code: $title', ({ code, sample, hint }) => {
  const returnsOutputs = /^\s*(if \(hard\) )?return/m.test(sample)
  const { text, place } = marked(returnsOutputs ? sample : `${sample}\nreturn { done: true }`)
  expect(refusals(text)).toMatchObject([{ code, ...place, hint: expect.stringContaining(hint) }])
})

test('several mistakes are reported together, in the order of the source', () => {
  const problems = refusals(
    'function f(x) { return x.hitp }\nlet a = 0.5\nreturn { a: f(units[0]), b: levle }',
  )
  expect(problems.map(({ line, code }) => [line, code])).toEqual([
    [1, 'unknown-field'],
    [2, 'fraction'],
    [3, 'unknown-name'],
  ])
})

test('lines and columns count in the file that the designer edits', async () => {
  const rules = ['let hp = 10', 'return { hp: hp * 0.5 }']
  const placeIn = async (files) => {
    const { spec } = await readFiles(files)
    return (await problemsFrom(() => compileGame(spec))).map(formatPlace)
  }
  const yaml = `name: Game\n\nrules: |\n    ${rules.join('\n    ')}\n`
  expect(await placeIn({ 'game.yaml': yaml })).toEqual(['game.yaml:5:23'])
  expect(await placeIn({ 'game.yaml': 'rulesFile: play.js', 'play.js': rules.join('\r\n') })).toEqual([
    'play.js:2:19',
  ])
})
