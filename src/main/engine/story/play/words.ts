import { readingSeconds } from '#shared/model/kinds/story/count-words'
import type { ReadingLength, WordCounts } from '#shared/model/kinds/story/result'
import { cheapestRoutes } from '../graph/cheapest'
import { membersOf } from '../graph/components'
import { hasGuesses, Kind } from '../graph/state-graph'
import type { ProbabilityFlow } from './flow'
import { roundDown } from './rounding'
import type { SearchedStory } from './searched'

/** Either extreme is infinite if there is none. */
export type Words = Record<keyof WordCounts, number>

export function wordCountsOf(
  { least, mean, most }: Words,
  certainty: ReadingLength['certainty'],
): WordCounts {
  const reading = (words: number): ReadingLength => ({ words, seconds: readingSeconds(words), certainty })
  return {
    least: Number.isFinite(least) ? reading(least) : null,
    mean: reading(roundDown(mean)),
    most: Number.isFinite(most) ? reading(most) : null,
  }
}

/** For a whole graph that has the words of each move. */
export function computedWords(searched: SearchedStory, flow: ProbabilityFlow): WordCounts {
  const ended = flow.endings.reduce((sum, chance) => sum + chance, 0)
  const mean = ended > 0 ? flow.wordsToEnding / ended : flow.words
  const words = { least: leastWords(searched), mean, most: mostWords(searched) }
  return wordCountsOf(words, hasGuesses(searched.graph) ? 'estimated' : 'exact')
}

function leastWords({ graph }: SearchedStory): number {
  const { cost } = cheapestRoutes(graph, [graph.start], (_, edge) => graph.words[edge] ?? 0)
  return cost.reduce(
    (least, words, state) => (graph.kind[state] === Kind.ending ? Math.min(least, words) : least),
    Infinity,
  )
}

/** Infinity if prose can be read again and again on the way to an ending, and -Infinity if there is no ending. */
function mostWords({ graph, components }: SearchedStory): number {
  const most = new Float64Array(components.count).fill(-Infinity)
  for (let component = 0; component < components.count; component++) {
    let repeats = false
    for (const state of membersOf(components, component)) {
      if (graph.kind[state] === Kind.ending) most[component] = 0
      for (let edge = graph.firstEdge[state]!; edge < graph.firstEdge[state + 1]!; edge++) {
        const next = components.of[graph.target[edge]!]!
        const words = graph.words[edge] ?? 0
        if (next === component) repeats ||= words > 0
        else most[component] = Math.max(most[component]!, words + most[next]!)
      }
    }
    if (repeats && most[component]! >= 0) most[component] = Infinity
  }
  return most[components.of[graph.start]!]!
}
