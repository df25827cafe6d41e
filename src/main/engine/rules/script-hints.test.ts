import { expect, test } from 'vitest'
import { SCRIPT_HINT } from '#shared/model/game/script-hint'
import { refusals } from './testing/rules'

function pointsToScripts(lines) {
  const problems = refusals(/^return/m.test(lines) ? lines : `${lines}\nreturn { done: true }`)
  expect(problems).not.toEqual([])
  return problems.some(({ hint }) => hint.includes(SCRIPT_HINT))
}

test.each([
  'let a = level * 1.5',
  'let a = 1e18',
  'let a = Math.random()',
  'let a = Math.log10(level) + Math.PI',
  'let a = normal(10, 2)',
  'let a = level ** 2',
  'let a = null',
  'let a = units[0]?.hp',
  'let a = Object.keys(units[0])',
  'let a = new Map()',
  'var a = 1',
  'console.log(level)',
  'let a = units.reduce((sum, unit) => sum + unit.hp, 0)',
  'let a = units.flatMap((unit) => [unit])',
  'let a = mode.toUpperCase()',
  'let a = mode.length',
  'log(`hp ${level}`)',
  'log("hp " + mode)',
  'const { hp } = units[0]',
  'const d6 = () => roll(1, 6)',
  'function hpOf(unit) { return unit.hp }\nlet a = units.map(hpOf)',
  'function hit() { return 1 }\nconst moves = { hit }',
  'let a = 1\na = "one"',
  'let a = [1, "two"]',
  'let a = 1 + hard',
  'let a = [{ hp: 1 }, { hp: 1, mp: 2 }]',
  'const foe = { hp: 1 }\nfoe.poisoned = true',
  'const stock = { calm: 1 }\nlet a = stock[mode]',
  'let a = units.rat.hp',
  'let a = units[mode]',
  'let a = roll("2d6")',
  'let a = roll("2d6", "hero")',
  'let a = chance(level / 10)',
  'return { hps: units.map((unit) => unit.hp) }',
])('%s is refused with the hint that a script allows it', (lines) => {
  expect(pointsToScripts(lines)).toBe(true)
})

test.each([
  'let a = levle',
  'let a = mode === normal',
  'let a = 2d6',
  'let a = Math.flor(level)',
  'let a = sqrt(level)',
  'let a = len(units)',
  'let a = None',
  'let a = Date.now()',
  'let a = new Date()',
  'let a = import("fs")',
  'let a = level ^ 2',
  'let a = 010',
  'let a = 1 < level < 5',
  'let a = mode * 2',
  'let a = units[0].hitp',
  'const foe = { hp: 1 }\nfoe.hpp = 2',
  'let a = units.rta.hp',
  '[1].psuh(2)',
  '[1].append(2)',
  'let a = mode.startswith("c")',
  'function hit() { return 1 }\nlet a = level - hit',
  'let a = roll(6)',
  'let a = chance(25)',
  'let a = rand(1, 6)',
  '[2, 1].sort((a, b) => a > b)',
  'units[0].hp = 1',
  'const a = 1\na++',
  'return { units }',
])('%s, which would go wrong in a script too, is refused without it', (lines) => {
  expect(pointsToScripts(lines)).toBe(false)
})
