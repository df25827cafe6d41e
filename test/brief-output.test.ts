import { expect, test } from 'vitest'
import { runCommand } from './support/command'
import { scratchFolder } from './support/workbench'

const goals = (length, text) => Array.from({ length }, (_, at) => `  - ${text(at + 1)}`).join('\n')

const GAME = `params: { x: { value: 1, min: 1, max: 300 } }
script: 'return { won: x < 123, gold: x }'
readings: { win: rate(won), gold: mean(gold) }
scan: { param: x, from: 1, to: 300, seeds: 2 }
checks:
${goals(30, (at) => `gold is at least 0 at x ${at}`)}
${goals(12, (at) => `gold is at least 500 at x ${at}`)}
`

test('a large scan prints its answer, every failed check and one short table, and --verbose the rest', async () => {
  const scratch = scratchFolder()
  const gauge = (...args) => runCommand(scratch.path('store.db'), args)
  const { stdout, status } = await gauge('run', scratch.write('game.yaml', GAME))
  expect(status).toBe(1)
  expect(stdout.split('\n').length).toBeLessThan(60)
  expect(stdout.match(/^fail: .*\(game\.yaml:\d+\)$/gm)).toHaveLength(12)
  expect(stdout.match(/^─/gm)).toHaveLength(1)
  expect(stdout).toMatch(/^122 +100% +122\n123 +0% +123$/m)

  const [, command] = /^Left out: .*24 passed checks.*280 rows.* playgauge (.*)$/m.exec(stdout)
  const whole = (await gauge(...command.split(' '))).stdout
  expect(whole.match(/^pass: /gm)).toHaveLength(30)
  expect(whole.match(/^ *\d+ +\d+% +\d+$/gm)).toHaveLength(300)
  expect(whole).toContain('\nExponents\n')
  expect(whole).not.toContain('Left out')
})
