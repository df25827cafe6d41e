import type { Machine } from '../machine/machine'
import { movesFrom } from '../machine/state'
import { SampleDice } from '../sample/dice'
import type { Exploration } from '../search/exploration'

/** Plays with nothing forgotten, and follows along in the search. Throws where the two part. */
export function playAlong(exploration: Exploration, machine: Machine, seed: number) {
  const dice = new SampleDice(1)
  dice.startPlaythrough(seed, 1)
  machine.restore(machine.start)
  const ways = []
  for (let way = 0; ways.length < 30; ways.push((way = dice.below(movesFrom(machine.halt))))) {
    const words = machine.move(way)
    const { edge } = exploration.followRoute(ways)
    let state = exploration.target[edge]
    while (!exploration.position[state]) state = exploration.targetsOf(state)[0]
    const { halt, address, node } = exploration.position[state]
    const describeHalt = (...parts) => JSON.stringify(parts)
    const hasProse = machine.analysed.slice.hasProse
    if (
      describeHalt(halt, address, node, hasProse && exploration.words[edge]) !==
      describeHalt(machine.halt, machine.address, machine.node, hasProse && words)
    ) {
      throw new Error(`They part after ${ways.join()}`)
    }
    if (movesFrom(halt) === 0) return
  }
}
