import { expect, test } from 'vitest'
import { scan } from '../kinds/balance/scan'
import { measureSensitivity } from '../kinds/sensitivity/sensitivity'
import { RulesMachine } from '../rules/machine'
import { ChanceWatcher } from './rare-chances'
import { gameOf, makerInThread, settingsOf } from './testing/games'

async function warningsOf(spec, choices) {
  const game = await gameOf(spec)
  const maker = new ChanceWatcher(makerInThread(game))
  const { totals } = await scan(maker, game, settingsOf(game, choices))
  return { totals, findings: maker.findings(choices.seeds) }
}

const LOOT = `params: { odds: 1 }
rules: |
  const common = chance(1, 2)
  return { rare: chance(odds, 500, "drope") }`

test('a chance that never came true is warned of, with its line', async () => {
  const { findings } = await warningsOf(LOOT, { param: null, seeds: 1000 })
  expect(findings).toMatchObject([{ code: 'rare-chance', severity: 'warning', file: 'game.yaml', line: 4 }])
  expect(findings[0].message).toMatch(/never came true in 1,000 tries.*Try 30,000 seeds or more/)
})

test('so is one that came true a few times, and the seeds that it asks for are enough', async () => {
  const { totals, findings } = await warningsOf(LOOT, { param: null, seeds: 3000 })
  expect(findings[0].message).toContain(`only ${totals.rare[0]} times in 3,000 tries`)
  const seeds = Number(/About ([\d,]+) seeds/.exec(findings[0].message)[1].replace(',', ''))
  expect((await warningsOf(LOOT, { param: null, seeds })).findings).toEqual([])
})

test('ten times are enough, over all the points of a run', async () => {
  const spec = 'params: { level: 1 }\nrules: "return { hit: chance(1, 1) }"'
  expect((await warningsOf(spec, { param: 'level', from: 1, to: 3, seeds: 3 })).findings).toHaveLength(1)
  expect((await warningsOf(spec, { param: 'level', from: 1, to: 5, seeds: 2 })).findings).toEqual([])
})

test('a chance that is switched off is not warned of', async () => {
  expect((await warningsOf(LOOT, { param: 'odds', from: -1, to: 0, seeds: 100 })).findings).toEqual([])
})

test('each call counts once, though the quick version gives up on a play and a function is inlined twice', async () => {
  const game = await gameOf(`rules: |
  function flip() { return chance(1, 3) ? 1 : 0 }
  const hits = flip() + flip()
  let wide = rand(700) === 0 ? 5000000000 : 1
  return { hits, wide }`)
  const machine = new RulesMachine(game.rules)
  machine.setInputs(game.inputs)
  for (const first of [1, 5001]) {
    const [hits, wide] = machine.play({ first, length: 5000 }).columns
    expect(wide).toContain(5_000_000_000)
    expect(machine.chances).toMatchObject([
      { place: { line: 2 }, tries: 10_000, hits: hits.reduce((a, b) => a + b) },
    ])
  }
})

test('plays at a nudge that faults are left out, so the count is the same on any number of lanes', async () => {
  const spec = `params: { parts: { value: 1, min: 0, max: 2 } }
rules: |
  const rare = chance(1, 1000000000)
  return { share: rand(20000, "late") === 0 ? 10 / (2 - parts) : 1 }`
  const game = await gameOf(spec)
  const settings = { seeds: 90_000, fixed: {}, reading: 'share', nudgePercent: 10 }
  for (const lanes of [1, 5]) {
    const maker = new ChanceWatcher(makerInThread(game, lanes))
    expect((await measureSensitivity(maker, game, settings)).faults).toHaveLength(1)
    expect(maker.findings(settings.seeds)[0].message).toContain('in 180,000 tries')
  }
})
