import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Odds } from '#shared/model/kinds/story/result'
import { unfoldWitness } from '#shared/model/kinds/story/witness'
import { lowerNative } from './native/lower'
import { analyse, storyFrom } from './testing/analyse-text'
import { allStates, chanceOf, verdictsOf, type FullState } from './testing/brute-force'
import { randomStory } from './testing/random-story'
import { specOf } from './testing/table-story'

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0)
const isStuck = ({ node, moves }: FullState) => !node.ending && moves.length === 0
const isDoomed = ({ moves, endings }: FullState) => moves.length > 0 && endings.size === 0
const idsOf = (states: FullState[]) => new Set(states.map(({ node }) => node.id))

function expectPpm(ppm: number, chance: number) {
  expect(Math.abs(ppm + 0.5 - chance * 1e6)).toBeLessThan(0.51)
}

function expectWitnessesToReplay(
  { outline, reach }: ReturnType<typeof analyse>['result'],
  states: FullState[],
) {
  for (const witness of reach.witnesses) {
    let state = states[0]!
    const steps = unfoldWitness(outline, reach, witness)
    for (const { choice, node, values } of steps) {
      if (choice) state = state.moves.find(({ key }) => key === choice)!.to
      expect([node, values]).toEqual([state.node.id, outline.variables.map(({ name }) => state.values[name])])
    }
    const fits = (each: FullState) =>
      each.node.id === witness.target &&
      { ending: true, stuck: isStuck(each), doomed: isDoomed(each) }[witness.kind]
    expect(fits(state)).toBe(true)
    expect(witness.length).toBe(steps.length - 1)
    if (reach.certainty === 'exact') expect(witness.length).toBe(states.find(fits)!.distance)
  }
}

describe.each([
  ['without loops', false, 120],
  ['with loops', true, 50],
])('random stories %s', (_, loops, numRuns) => {
  const stories = fc.sample(randomStory(loops), { seed: 20_261_016, numRuns }).map((story) => {
    const spec = storyFrom(story)
    return { story, spec, states: allStates(story), ...analyse(spec) }
  })

  test('are varied enough to test anything', () => {
    expect(new Set(stories.flatMap(({ result }) => Object.values(result.verdicts))).size).toBe(4)
    expect(stories.some(({ result }) => result.reach.doomedNodes.length > 0)).toBe(true)
    expect(stories.some(({ result, states }) => result.reach.searchedStates < states.length / 2)).toBe(true)
    expect(stories.some(({ result }) => result.depth.loops.length > 0)).toBe(loops)
  })

  test('have the states, reach and verdicts that brute force finds', () => {
    for (const { story, states, result } of stories) {
      expect(result.states).toEqual({ count: String(states.length), complete: true })
      expect(result.verdicts).toEqual(verdictsOf(story, states))
      const reached = idsOf(states)
      expect(result.reach.unreachableNodes).toEqual(
        story.dialogue.map(({ id }) => id).filter((id) => !reached.has(id)),
      )
      expect(new Set(result.reach.stuckNodes)).toEqual(idsOf(states.filter(isStuck)))
      expect(new Set(result.reach.doomedNodes)).toEqual(idsOf(states.filter(isDoomed)))
    }
  })

  test('have a shortest witness for every ending and dead end', () => {
    for (const { states, result } of stories) {
      const { witnesses, stuckNodes, doomedNodes } = result.reach
      expect(witnesses).toHaveLength(states[0]!.endings.size + stuckNodes.length + doomedNodes.length)
      expectWitnessesToReplay(result, states)
    }
  })

  test('have the odds that brute force finds, which add up', () => {
    for (const { story, states, result } of stories) {
      const odds = result.odds as Odds
      const within = (isGoal: (state: FullState) => boolean) =>
        chanceOf(states[0]!, story.limits.maxSteps, isGoal)
      for (const [name, ppm] of Object.entries(odds.endingsPpm))
        expectPpm(
          ppm,
          within(({ node }) => node.ending === name),
        )
      expectPpm(odds.stuckPpm, within(isStuck))
      story.dialogue.forEach(({ id }, index) =>
        expectPpm(
          odds.visitPpm[index]!,
          within(({ node }) => node.id === id),
        ),
      )
      for (const parts of [
        [...Object.values(odds.endingsPpm), odds.stuckPpm, odds.unfinishedPpm],
        Object.values(odds.byLengthPpm),
      ]) {
        expect(1e6 - sum(parts)).toBeGreaterThanOrEqual(0)
        expect(1e6 - sum(parts)).toBeLessThanOrEqual(story.limits.maxSteps)
      }
    }
  })

  test('have the shifts that brute force finds', () => {
    const small = stories.filter(({ states }) => states.length < (loops ? 25 : 100))
    expect(small.some(({ result }) => Object.keys(result.shifts.byChoice).length > 0)).toBe(true)
    for (const { states, result } of small) {
      const largest = new Map<string, number>()
      for (const { moves } of states.filter((state) => state.moves.length > 1)) {
        for (const name of states[0]!.endings) {
          const chances = moves.map(({ to }) => chanceOf(to, 400, ({ node }) => node.ending === name))
          moves.forEach(({ key }, move) => {
            const gap = Math.abs(chances[move]! - (sum(chances) - chances[move]!) / (moves.length - 1))
            largest.set(key, Math.max(gap, largest.get(key) ?? 0))
          })
        }
      }
      for (const [key, gap] of largest) {
        expectPpm(Math.abs(result.shifts.byChoice[key]?.ppm ?? 0), result.verdicts[key] === 'fake' ? gap : 0)
      }
    }
  })

  test('claim nothing false when the search is cut off', () => {
    for (const { spec, states, result: whole } of stories) {
      const { result } = analyse(spec, { maxStates: Math.ceil(whole.reach.searchedStates / 2) })
      for (const [key, verdict] of Object.entries(result.verdicts)) {
        expect(['unknown', whole.verdicts[key]]).toContain(verdict)
      }
      for (const list of ['unreachableNodes', 'unreachableEndings', 'stuckNodes', 'doomedNodes'] as const) {
        expect(whole.reach[list]).toEqual(expect.arrayContaining(result.reach[list]))
      }
      expect(result.odds.certainty).toBe(whole.reach.searchedStates > 1 ? 'unknown' : 'exact')
      expectWitnessesToReplay(result, states)
    }
  })

  test('are measured alike by the story machine and by the packed search', () => {
    for (const { spec, story, result } of stories) {
      const lowered = specOf('Native', lowerNative(spec), result.outline)
      const { maxSteps } = story.limits
      const { odds, sample, verdicts, shifts, reach } = analyse(lowered, {
        maxSteps,
        samples: result.sample.count,
      }).result
      expect({ odds, sample, verdicts, shifts }).toEqual({
        odds: result.odds,
        sample: result.sample,
        verdicts: result.verdicts,
        shifts: result.shifts,
      })
      expect([reach.stuckNodes, reach.doomedNodes]).toEqual([
        result.reach.stuckNodes,
        result.reach.doomedNodes,
      ])
    }
  })

  test('have path counts that add up, unless they loop', () => {
    for (const { depth } of stories.map(({ result }) => result)) {
      const total = sum(Object.values(depth.byLength).map(Number))
      expect(depth.paths).toBe(depth.loops.length > 0 ? null : String(total))
    }
  })
})
