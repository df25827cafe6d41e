import { expect, test } from 'vitest'
import { machineFor } from '../testing/rules'

function warningsOf(lines) {
  const text = `let a = rand(99), b = 1 + rand(99), c = rand(99), x = 0\n${lines}\nreturn { x }`
  return machineFor(text).rules.warnings
}

test.each([
  'x = a / b * c',
  'x = c * (a / 100)',
  'x = Math.floor(40 * (1 + level / 100))',
  'x = a * (1 - b / 100) / 2',
  'x = a / b * c / 50',
  'x = a * b / 100 * c',
  'x = 100 * (a / b)',
  'x *= 1 + a / 100',
  'x *= 3 / 2',
  'x = c * (hard ? 3 / 2 : 1)',
  'x = c * max(0, 1 - a / b)',
  'x = c * -(a / b)',
  'const bonus = 1 + a / 100\nx = c * bonus',
  'const share = a / b\nconst factor = 1 + share\nx = c * factor + b * c * factor',
  'let factor = 1; factor += a / 100\nx = c * factor',
  'x = a / 100\nx *= c',
  'function factor() { return 1 + a / 100 }\nx = c * factor()',
  'x = scale(a / 100)\nfunction scale(by) { return c * by }',
])('%s is warned of, at its division', (lines) => {
  expect(warningsOf(lines)).toMatchObject([
    {
      code: 'division-drops-fraction',
      severity: 'warning',
      line: 2,
      message: expect.stringContaining('Multiply first'),
    },
  ])
})

test.each([
  'x = a * (100 + b) / 100',
  'x = a * b / 100 * c / 100',
  'x = a / b + c * 2',
  'x = Math.floor(a / b) * c',
  'const tier = Math.floor(1 + a / 10)\nx = tier * c',
  'x = a / b * b',
  'x = 10 * (a / 10)',
  'const bought = min(a / units[0].hp, 9)\nx = bought * units[0].hp + bought * c',
  'x = 100 / 4 * c',
  'const whole = 100\nx = whole / 20 * c',
  'x = (200 * a + 100) / 100 * c',
  'x = a * b / b * c',
  'x = a * (a + 1) / 2 * c',
  'x = (a - a % 8) / 8 * c',
  'const row = a / 8, column = a % 8\nx = row * 10 + column',
  'x = (a + b - 1) / b * c',
  'x = (a + 9) / 10 * c',
  'x = (2 * a + b) / (2 * b) * c',
  'x = a / b * -1',
  'x = roll(1, a / 2 + 1) * c',
  'x = units[a / 50].hp * c',
  'const hit = a * b / 100\nx = hit * c',
  'a += a * b / 100\na -= c / 2\na = a / 2\nx = a * c',
])('%s is not', (lines) => {
  expect(warningsOf(lines)).toEqual([])
})

test('a long chain of variables does not exhaust the stack', () => {
  const chain = Array.from({ length: 2000 }, (_, at) => `const v${at + 1} = v${at} + v${at} - v${at}`)
  expect(warningsOf(`const v0 = a\n${chain.join('\n')}\nx = v2000 * c`)).toEqual([])
})
