import type { ChoiceVerdict, Shift, Shifts } from '#shared/model/kinds/story/result'
import { hasExit, isLoop, membersOf } from '../graph/components'
import { degreeOf } from '../graph/digraph'
import { Kind, type StateGraph } from '../graph/state-graph'
import { choiceKeysOf } from '../shape/links'
import { toPpm } from './rounding'
import { certaintyOf, type SearchedStory } from './searched'

/** How many moves may be followed in all: this many, or enough for this many passes over the graph. */
const WORK = { moves: 300_000_000, passes: 64 }

/** A loop is solved once no more than this chance is still going round in it. */
const TOLERANCE = 1e-9

/** Of the fake choices alone. */
export function shiftsOfFakes(
  all: Shifts,
  searched: SearchedStory,
  verdicts: readonly ChoiceVerdict[],
): Shifts {
  const fakes = new Set(choiceKeysOf(searched.outline).filter((_, choice) => verdicts[choice] === 'fake'))
  if (fakes.size === 0 && certaintyOf(searched) === 'exact') return { certainty: 'exact', byChoice: {} }
  return {
    ...all,
    byChoice: Object.fromEntries(Object.entries(all.byChoice).filter(([key]) => fakes.has(key))),
  }
}

/** Of every choice that is ever offered beside another. */
export function measureShifts(searched: SearchedStory, verdicts: readonly ChoiceVerdict[]): Shifts {
  const { graph, outline } = searched
  if (certaintyOf(searched) !== 'exact') return { certainty: 'unknown', byChoice: {} }
  if (!verdicts.includes('fake') && !verdicts.includes('decisive'))
    return { certainty: 'exact', byChoice: {} }
  const budget = Math.max(WORK.moves, WORK.passes * graph.target.length) / (outline.endings.length + 1)
  const sweeps = sweepsNeeded(searched, budget)
  if (!sweeps) return { certainty: 'unknown', byChoice: {} }

  const largest = new Map<number, Shift>()
  const chance = new Float64Array(graph.size)
  outline.endings.forEach(({ name }, ending) => {
    solveChances(searched, sweeps, ending, chance)
    largestGaps(graph, verdicts.length, chance).forEach((gap, choice) => {
      const ppm = toPpm(Math.abs(gap))
      if (ppm > Math.abs(largest.get(choice)?.ppm ?? 0)) {
        largest.set(choice, { ending: name, ppm: Math.sign(gap) * ppm })
      }
    })
  })
  const keys = choiceKeysOf(outline)
  const entries = [...largest]
    .sort(([a], [b]) => a - b)
    .map(([choice, shift]) => [keys[choice]!, shift] as const)
  return { certainty: 'exact', byChoice: Object.fromEntries(entries) }
}

/**
 * By loop, how many sweeps it takes until nearly all play has left it, which bounds the error in the chance of
 * any ending. Undefined if they would follow more than `budget` moves.
 */
function sweepsNeeded({ graph, components }: SearchedStory, budget: number): Map<number, number> | undefined {
  const sweeps = new Map<number, number>()
  const staying = new Float64Array(graph.size)
  let work = graph.target.length
  for (let component = 0; component < components.count && work <= budget; component++) {
    if (!isLoop(graph, components, component) || !hasExit(graph, components, component)) continue
    const members = membersOf(components, component)
    const moves = members.reduce((sum, state) => sum + degreeOf(graph, state), 0)
    let count = 0
    for (const state of members) staying[state] = 1
    for (let worst = 1; worst > TOLERANCE && work <= budget; count++, work += moves) {
      worst = 0
      for (const state of members)
        worst = Math.max(worst, (staying[state] = meanAfter(graph, state, staying)))
    }
    for (const state of members) staying[state] = 0
    sweeps.set(component, count)
  }
  return work <= budget ? sweeps : undefined
}

/** Fills in each state's chance of one ending, from the last states back. */
function solveChances(
  { graph, components: { count, first, order } }: SearchedStory,
  sweeps: ReadonlyMap<number, number>,
  ending: number,
  chance: Float64Array,
): void {
  chance.fill(0)
  for (let component = 0; component < count; component++) {
    for (let left = sweeps.get(component) ?? 1; left > 0; left--) {
      for (let member = first[component]!; member < first[component + 1]!; member++) {
        const state = order[member]!
        chance[state] =
          graph.kind[state] === Kind.ending
            ? Number(graph.ending[state] === ending)
            : meanAfter(graph, state, chance)
      }
    }
  }
}

function meanAfter(graph: StateGraph, state: number, values: Float64Array): number {
  const { firstEdge, target, label } = graph
  const evenly = graph.kind[state] === Kind.choice
  const end = firstEdge[state + 1]!
  let sum = 0
  let total = 0
  for (let edge = firstEdge[state]!; edge < end; edge++) {
    const weight = evenly ? 1 : label[edge]!
    sum += weight * values[target[edge]!]!
    total += weight
  }
  return total === 0 ? 0 : sum / total
}

function largestGaps(graph: StateGraph, choices: number, chance: Float64Array): Float64Array {
  const gaps = new Float64Array(choices)
  for (let state = 0; state < graph.size; state++) {
    const width = degreeOf(graph, state)
    if (graph.kind[state] !== Kind.choice || width < 2) continue
    const sum = width * meanAfter(graph, state, chance)
    for (let edge = graph.firstEdge[state]!; edge < graph.firstEdge[state + 1]!; edge++) {
      const choice = graph.label[edge]!
      const after = chance[graph.target[edge]!]!
      const gap = after - (sum - after) / (width - 1)
      if (Math.abs(gap) > Math.abs(gaps[choice]!) + TOLERANCE) gaps[choice] = gap
    }
  }
  return gaps
}
