import { describe, expect, test } from 'vitest'
import { analyserOf } from '../dataflow/analysed-program'
import { Machine } from '../machine/machine'
import { movesFrom } from '../machine/state'
import { Dice } from '../sample/dice'
import { randomProgram } from '../testing/random-program'
import { Exploration } from './exploration'

const PROGRAMS = Number(process.env.PLAYGAUGE_RANDOM_PROGRAMS ?? 150)

/** Plays with nothing forgotten, and follows along in the search. Throws where the two part. */
function playAlong(exploration: Exploration, machine: Machine, seed: number) {
  const dice = new Dice(1)
  dice.startPlaythrough(seed, 1)
  machine.restore(machine.start)
  const ways = []
  for (let way = 0; ways.length < 30; ways.push((way = dice.below(movesFrom(machine.halt))))) {
    const words = machine.move(way)
    const { edge } = exploration.followRoute(ways, ways.length)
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

describe.for([true, false])('in random programs, with prose: %s', (hasProse) => {
  const searches = Array.from({ length: PROGRAMS }, (_, seed) => {
    const analysed = analyserOf(randomProgram(seed))(hasProse)
    const exploration = new Exploration(analysed)
    exploration.search(500, () => {})
    return { seed, analysed, exploration, size: exploration.size }
  })

  test('what the search forgets, skips or saturates makes no difference to play', () => {
    for (const { seed, analysed, exploration, size } of searches) {
      const machine = new Machine(analysed, { isSliced: false })
      for (let play = 0; play < 15; play++) {
        expect(() => playAlong(exploration, machine, play), `program ${seed}`).not.toThrow()
      }
      if (exploration.complete) expect(exploration.size, `program ${seed}`).toBe(size)
    }
  })

  test('most searches end, though counters rise without limit', () => {
    expect(searches.filter(({ exploration }) => exploration.complete).length).toBeGreaterThan(PROGRAMS / 2)
  })

  test('a search that forgets too much is caught', () => {
    const caught = searches.slice(0, 30).filter(({ seed }) => {
      const analysed = analyserOf(randomProgram(seed))(hasProse)
      analysed.bounds.fill({ least: 0, most: 1 })
      const [exploration, machine] = [new Exploration(analysed), new Machine(analysed, { isSliced: false })]
      try {
        for (let play = 0; play < 15; play++) playAlong(exploration, machine, play)
        return false
      } catch {
        return true
      }
    })
    expect(caught.length).toBeGreaterThan(0)
  })
})
