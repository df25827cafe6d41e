import { expect, test } from 'vitest'
import { describeChange } from '#shared/presentation/compare/change'
import { readFiles } from '../../../specs/testing/files'
import { runChanges } from './run-changes'

const GAME = `params: { bonus: 25%, growth: 1.15, resist: { fire: 2 }, route: [rat, rat, ogre] }
tables: { cards: [{ Name: Jab, Crit: 5% }, { Name: Maul, Crit: 0% }] }
script: "return { x: cards[0].crit / 2 }"`

async function sideOf(text, settings = {}) {
  const { spec } = await readFiles({ 'a.yaml': text })
  return { spec, run: { kind: 'balance', settings, checks: [] } }
}

const lines = (changes) => changes.map((change) => `${change.path}: ${describeChange(change)}`)

test.each([
  ['25%', '30%', 'params.bonus: bonus went from 25% to 30%'],
  ['1.15', '1.2', 'params.growth: growth went from 1.15 to 1.2'],
  ['fire: 2', 'fire: 0.5', 'params.resist.fire: fire in resist went from 2 to 0.5'],
  ['rat, ogre', 'bat, ogre', 'params.route.2: item 2 of route went from rat to bat'],
  ['rat, rat', 'rat', 'params.route: route went from rat, rat, ogre to rat, ogre'],
  ['Crit: 5%', 'Crit: 7.5%', "cards.Jab.crit: Jab's crit went from 5% to 7.5%"],
  ['.crit', '.Crit', 'script: code on line 3 went from crit to Crit'],
])('%s changed to %s is told', async (old, fresh, told) => {
  expect(lines(runChanges(await sideOf(GAME), await sideOf(GAME.replace(old, fresh))))).toEqual([told])
})

test('a percentage stays a number in the change, and is told once where the spec holds it', async () => {
  const held = (percent) =>
    sideOf(`${GAME}\nscan: { fixed: { bonus: ${percent}% } }`, { fixed: { bonus: percent / 100 } })
  expect(runChanges(await held(10), await held(20))).toMatchObject([
    { path: 'scan.fixed.bonus', before: 0.1, after: 0.2, notation: { percent: true } },
  ])
})

test('a move from rules to a script is told, and a setting that an old run lacks is not', async () => {
  const rules = await sideOf('params: { a: 3 }\nrules: "return { x: a / 2 }"')
  const script = await sideOf('params: { a: 3 }\nscript: "return { x: a / 2 }"', { windowsInSteps: true })
  expect(lines(runChanges(rules, script))).toEqual(["play: the game's language went from rules to script"])
})
