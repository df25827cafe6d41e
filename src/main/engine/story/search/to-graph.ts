import type { StoryOutline } from '#shared/model/kinds/story/outline'
import { IntegerColumn } from '../graph/column'
import { Kind, type StateGraph } from '../graph/state-graph'
import type { Walker, WalkerState } from '../graph/walker'
import type { Position } from '../machine/state'
import { choiceKeysOf } from '../shape/links'
import { UNSEEN, type Exploration } from './exploration'

/** All that has been found, in the outline's terms. `keysAt` gives the key of each option where the player is asked. */
export function toGraph(
  exploration: Exploration,
  outline: StoryOutline,
  keysAt: (position: Position) => readonly string[],
): StateGraph {
  const { machine, complete, position, moves } = exploration
  const nodeIndex = indexBy(outline.nodes.map(({ id }) => id))
  const endingIndex = indexBy(outline.endings.map(({ name }) => name))
  const choiceIndex = indexBy(choiceKeysOf(outline))
  // One more unexplored state stands for wherever the moves that were not followed lead.
  const elsewhere = exploration.size
  const size = complete ? elsewhere : elsewhere + 1
  const kind = new Uint8Array(size).fill(Kind.unexplored)
  const [node, ending, firstEdge] = [new Uint32Array(size), new Uint32Array(size), new Uint32Array(size + 1)]
  const [target, label, words] = [new IntegerColumn(), new IntegerColumn(), new IntegerColumn()]

  for (let state = 0; state < elsewhere; state++) {
    const [first, at] = [exploration.firstEdge[state]!, position[state]]
    firstEdge[state] = target.length
    if (first === UNSEEN && moves[state]! > 0) continue
    kind[state] = exploration.kind[state]!
    node[state] = nodeIndex(machine.nodes[exploration.node[state]!]! || outline.start!)
    if (at?.halt.kind === 'ending') ending[state] = endingIndex(at.halt.ending)
    const keys = at?.halt.kind === 'choice' ? keysAt(at) : undefined
    const outcomes = at && 'outcomes' in at.halt ? at.halt.outcomes : 1
    for (let way = 0; way < moves[state]!; way++) {
      const to = exploration.target[first + way]!
      target.push(to === UNSEEN ? elsewhere : to)
      label.push(keys ? choiceIndex(keys[way]!) : typeof outcomes === 'number' ? 1 : outcomes[way]!)
      words.push(exploration.words[first + way]!)
    }
  }
  firstEdge.fill(target.length, elsewhere)
  const edges = { firstEdge, target: target.values(), label: label.values(), words: words.values() }
  return { size, start: 0, complete, kind, node, ending, ...edges }
}

/** For a graph that is complete. */
export function walkerOf(graph: StateGraph, { nodes, endings }: StoryOutline): Walker {
  const { firstEdge, target, kind, label } = graph
  const outlooks = new Array<WalkerState | undefined>(graph.size).fill(undefined)
  let state = graph.start
  return {
    restart() {
      state = graph.start
    },
    look: () =>
      (outlooks[state] ??= {
        kind: kind[state]!,
        node: nodes[graph.node[state]!]!.id,
        ending: kind[state] === Kind.ending ? endings[graph.ending[state]!]!.name : undefined,
        moves: firstEdge[state + 1]! - firstEdge[state]!,
        weights:
          kind[state] === Kind.chance
            ? [...label.subarray(firstEdge[state], firstEdge[state + 1])]
            : undefined,
      }),
    take(move) {
      state = target[firstEdge[state]! + move]!
    },
  }
}

function indexBy(names: readonly string[]): (name: string) => number {
  const indexes = new Map(names.map((name, index) => [name, index]))
  return (name) => {
    const index = indexes.get(name)
    if (index === undefined) throw new Error(`The story's outline lacks "${name}", which play comes to.`)
    return index
  }
}
