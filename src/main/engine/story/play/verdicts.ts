import type { ChoiceVerdict } from '#shared/model/kinds/story/result'
import type { Routes } from '../graph/cheapest'
import { Kind } from '../graph/state-graph'
import { choiceKeysOf, ownersOfChoices } from '../shape/links'
import { certainGoals, endingBatches, possibleGoals } from './prospects'
import { certaintyOf, type SearchedStory } from './searched'
import { isSurelyReached } from './trail'

/** What has been seen of a choice in some state, as bits. */
const Seen = { alone: 1, inCompany: 2, maybeDifferent: 4, different: 8 } as const

/** A verdict for each choice, in the outline's order. */
export function judgeChoices(searched: SearchedStory, routes: Routes): ChoiceVerdict[] {
  const { graph, outline, ruledOut } = searched
  const nodeOf = ownersOfChoices(outline)
  const keys = choiceKeysOf(outline)
  const byEdge = compareProspects(searched)
  const inSome = new Uint8Array(nodeOf.length)
  const inSomeSure = new Uint8Array(nodeOf.length)
  const inAll = new Uint8Array(nodeOf.length).fill(0xff)
  for (let state = 0; state < graph.size; state++) {
    if (graph.kind[state] !== Kind.choice) continue
    for (let edge = graph.firstEdge[state]!; edge < graph.firstEdge[state + 1]!; edge++) {
      const choice = graph.label[edge]!
      inSome[choice]! |= byEdge[edge]!
      inAll[choice]! &= byEdge[edge]!
      if (isSurelyReached(routes, state)) inSomeSure[choice]! |= byEdge[edge]!
    }
  }
  return nodeOf.map((node, choice): ChoiceVerdict => {
    if (inSomeSure[choice]! & Seen.different) return 'decisive'
    if (!graph.complete)
      return ruledOut.nodes.has(node) || ruledOut.choices.has(keys[choice]!) ? 'never-offered' : 'unknown'
    if (inSome[choice] === 0) return 'never-offered'
    if (inAll[choice]! & Seen.different) return 'decisive'
    if (inSome[choice]! & Seen.maybeDifferent) return 'unknown'
    return inSome[choice]! & Seen.inCompany ? 'fake' : 'forced'
  })
}

/** By edge: how the endings after a choice compare with those after the others on offer. */
function compareProspects(searched: SearchedStory): Uint8Array {
  const { size, firstEdge, target, kind } = searched.graph
  const seen = new Uint8Array(target.length)
  for (const { goals, all } of endingBatches(searched.outline.endings.length)) {
    const possible = possibleGoals(searched, goals)
    const certain = certaintyOf(searched) === 'exact' ? possible : certainGoals(searched, goals)
    for (let state = 0; state < size; state++) {
      if (kind[state] !== Kind.choice) continue
      const first = firstEdge[state]!
      const end = firstEdge[state + 1]!
      if (end - first === 1) {
        seen[first] = Seen.alone
        continue
      }
      // The others lead to an ending if two choices do, or if one does and it is not this one.
      let possibleOnce = 0
      let possibleTwice = 0
      let certainOnce = 0
      let certainTwice = 0
      for (let edge = first; edge < end; edge++) {
        possibleTwice |= possibleOnce & possible[target[edge]!]!
        possibleOnce |= possible[target[edge]!]!
        certainTwice |= certainOnce & certain[target[edge]!]!
        certainOnce |= certain[target[edge]!]!
      }
      for (let edge = first; edge < end; edge++) {
        const may = possible[target[edge]!]!
        const must = certain[target[edge]!]!
        const othersMay = possibleTwice | (possibleOnce & ~may)
        const othersMust = certainTwice | (certainOnce & ~must)
        seen[edge]! |= Seen.inCompany
        if ((must & ~othersMay) | (othersMust & ~may)) seen[edge]! |= Seen.different
        if (all & ((may & ~othersMust) | (othersMay & ~must)) && !leadToOneState(target, first, end)) {
          seen[edge]! |= Seen.maybeDifferent
        }
      }
    }
  }
  return seen
}

/** Choices that all lead to one state are the same, however little is known of that state. */
function leadToOneState(target: ArrayLike<number>, first: number, end: number): boolean {
  for (let edge = first + 1; edge < end; edge++) if (target[edge] !== target[first]) return false
  return true
}
