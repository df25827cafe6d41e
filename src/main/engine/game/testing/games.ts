import { readFiles } from '../../../specs/testing/files'
import { scan } from '../../kinds/balance/scan'
import { RulesMachine } from '../../rules/machine'
import { compileGame } from '../compile-game'
import { playBatch } from '../play-batch'
import { resolveScan } from '../resolve-settings'

/** A spec, given as an object or as YAML. */
export async function specOf(source) {
  const text = typeof source === 'string' ? source : JSON.stringify({ name: 'Game', ...source }, null, 1)
  return (await readFiles({ 'game.yaml': text })).spec
}

export async function gameOf(source) {
  return compileGame(await specOf(source))
}

export function settingsOf(game, ...layers) {
  return resolveScan(
    game,
    {},
    layers.map((choices) => ({ choices, places: {} })),
  )
}

/** With several lanes, later batches overtake earlier ones, as they can on threads. */
export function makerInThread(game, lanes = 1) {
  const machine = new RulesMachine(game.rules)
  let ordered = 0
  return {
    lanes,
    async play(order) {
      for (let delay = 20 * (lanes - 1 - (ordered++ % lanes)); delay > 0; delay--) await undefined
      return playBatch(machine, order)
    },
  }
}

export async function scanOf(source, choices = {}) {
  const game = await gameOf(source)
  return scan(makerInThread(game), game, settingsOf(game, choices))
}
