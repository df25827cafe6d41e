import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { turnKnobs } from '#shared/model/game/knobs'
import { TRAINING_EDITION } from '#shared/model/game/players'
import { unpackPlays } from '../src/main/engine/game/packed-plays'
import { specOf } from '../src/main/engine/game/testing/games'
import { parseGoal } from '../src/main/engine/players/goals'
import { scriptOf } from '../src/main/workbench/running/script-of'
import { forkNode } from '../src/main/workbench/script/fork-node'
import { ScriptPool } from '../src/main/workbench/script/pool'
import { scriptMaker } from '../src/main/workbench/script/run-script'
import { APP } from './support/app'
import { playersFixture } from './support/scripts'

const pool = new ScriptPool(forkNode, join(APP, 'out/main/script-process.cjs'), 1)
afterAll(() => pool.close())

/** Makes just one training of the fixture's players, where a run makes twelve. Gives it, and each output's mean. */
async function learn(name, { knobs = {}, inherited, seeds = 4000 }) {
  const spec = await specOf(readFileSync(playersFixture(name), 'utf8'))
  const maker = scriptMaker(pool, await scriptOf(spec))
  const names = { outputs: [], knobs: [], mayGive: () => true }
  const goals = new Map(spec.players.map((player) => [player.name, parseGoal(player.goal, names).formula]))
  const place = { inputs: turnKnobs(spec, knobs), where: '' }
  const training = await maker.train({
    ...place,
    lesson: { number: 0, edition: TRAINING_EDITION, goals, inherited },
  })
  const policies = new Map([...goals.keys()].map((player, at) => [player, [training.policies[at]]]))
  const { packed } = await maker.play({ ...place, policies, seeds: { first: 1, length: seeds } })
  const meanOf = (cells) => cells.reduce((sum, cell) => sum + cell) / cells.length
  const means = unpackPlays(packed).columns.map((column) => [
    column.name,
    meanOf(column.cells.filter(Number.isFinite)),
  ])
  return { training, ...Object.fromEntries(means) }
}

const between = (low, high) => expect.toSatisfy((value) => value >= low && value <= high, `${low} to ${high}`)

// Each fixture says what its best play comes to. A figure above that would mean that the player cheats.
test.each([
  ['hiring', 20_000, { won: between(0.385, 0.41) }],
  ['offers', 20_000, { price: between(850_000, 865_000) }],
  ['lock', 10, { opened: 1 }],
  ['maze', 10, { steps: 6 }],
  ['farm', 500, { gold: between(410, 425) }],
  ['sticks', 200, { first: 1 }],
  ['uneven-hands', 20_000, { rock: between(0.21, 0.29), paper: between(0.46, 0.54) }],
  ['kuhn-poker', 40_000, { gain: between(-0.08, -0.03), bluff: between(0.26, 0.41) }],
])('in %s, one training comes near the best play', async (name, seeds, expected) => {
  expect(await learn(name, { seeds })).toMatchObject(expected)
})

test('a player who won nearly every play goes on learning where the game has become hard', async () => {
  const { training: inherited, won } = await learn('cinder', { seeds: 1000 })
  expect(won).toBeGreaterThan(0.98)
  // Two rounds of adapting win about 35%.
  expect((await learn('cinder', { knobs: { enemyAttack: 18 }, inherited })).won).toBeGreaterThan(0.39)
})

test('a player weighs options that it has never met by their fields', async () => {
  const { total, best } = await learn('loot', { seeds: 500 })
  expect(total / best).toBeGreaterThan(0.98)
})

test('a player starts from what it knows, and gives that up where the game has changed', async () => {
  const { training: inherited, wins } = await learn('odds', { knobs: { odds: 0.1 } })
  expect(wins / 5).toBeCloseTo(0.45, 1)
  const alike = await learn('odds', { knobs: { odds: 0.2 }, inherited })
  expect(alike.training.records[0].curve[0].goal / 5).toBeGreaterThan(0.42)
  const changed = await learn('odds', { knobs: { odds: 0.6 }, inherited })
  expect(changed.wins / 5).toBeGreaterThan(0.585)
})
