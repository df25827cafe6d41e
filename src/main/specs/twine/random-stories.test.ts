import fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyserOf } from '../../engine/story/dataflow/analysed-program'
import { Machine } from '../../engine/story/machine/machine'
import { Exploration } from '../../engine/story/search/exploration'
import { playAlong } from '../../engine/story/testing/play-along'
import { readFiles } from '../testing/files'
import { playFiles } from './testing/play'
import { playEveryWay } from './testing/play-every-way'
import { randomPages } from './testing/random-pages'
import { randomStory, tweeOf } from './testing/random-story'

const MAX_STEPS = 4
const RUNS = Number(process.env.PLAYGAUGE_RANDOM_STORIES ?? 40)

test.each(['Harlowe', 'SugarCube'])(
  'random %s stories have the odds that playing every way gives',
  async (format) => {
    let compared = 0
    const agrees = fc.asyncProperty(randomStory, async (story) => {
      const text = tweeOf(story, format)
      const { odds, reach } = (
        await playFiles({ 'a.twee': text }, { maxSteps: MAX_STEPS, maxStates: 500, samples: 1 })
      ).result
      if (odds.certainty === 'unknown') return
      compared++
      const expected = playEveryWay(story, format, MAX_STEPS)
      const found = { ...odds.endingsPpm, stuck: odds.stuckPpm, unfinished: odds.unfinishedPpm }
      expect(odds.certainty, text).toBe('exact')
      for (const outcome of Object.keys({ ...found, ...expected })) {
        expect(
          Math.abs(found[outcome] - 1e6 * (expected[outcome] ?? 0)),
          `${outcome} in\n${text}`,
        ).toBeLessThan(1.01)
      }
      expect(
        reach.unreachableEndings.filter((ending) => ending in expected),
        text,
      ).toEqual([])
    })
    await fc.assert(agrees, { seed: 1, numRuns: RUNS })
    expect(compared).toBeGreaterThan(RUNS / 2)
  },
)

test.each(['Harlowe', 'SugarCube'])(
  'the search of random %s pages agrees with play that forgets nothing',
  async (format) => {
    const agrees = fc.asyncProperty(randomPages(format), fc.boolean(), async (text, hasProse) => {
      const { spec } = await readFiles({ 'a.twee': text })
      const analysed = analyserOf(spec.lower())(hasProse)
      const [exploration, machine] = [new Exploration(analysed), new Machine(analysed, { isSliced: false })]
      for (let seed = 0; seed < 15; seed++)
        expect(() => playAlong(exploration, machine, seed), text).not.toThrow()
    })
    await fc.assert(agrees, { seed: 1, numRuns: RUNS, endOnFailure: true })
  },
)
