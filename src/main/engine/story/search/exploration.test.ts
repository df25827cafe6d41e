import { describe, expect, test } from 'vitest'
import { analyserOf } from '../dataflow/analysed-program'
import { Machine } from '../machine/machine'
import { playAlong } from '../testing/play-along'
import { randomProgram } from '../testing/random-program'
import { Exploration } from './exploration'

const PROGRAMS = Number(process.env.PLAYGAUGE_RANDOM_PROGRAMS ?? 150)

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
