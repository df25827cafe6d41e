import { IntegerColumn } from '../graph/column'
import { Kind, type StateGraph } from '../graph/state-graph'
import type { Dialogue } from '../spec'
import type { PackedStory, PackedMove } from './machine'
import { RowTable } from './row-table'

/**
 * Builds the graph of states breadth first, with a machine of one lane. The states along `routes` come first,
 * so that they are in the graph even if it is cut off after `budget` more.
 */
export function searchStates(
  { nodes }: Dialogue,
  { words, start, moves }: PackedStory,
  { budget, routes }: { budget: number; routes: Iterable<readonly number[]> },
  advance: (states: number) => void,
): StateGraph {
  // The word after a row's variables is its node.
  const table = new RowTable(words + 1)
  const { stride } = table
  const next = new Int32Array(stride)
  next[words] = start
  table.numberOf(next)

  const nodeOf = (state: number): number => table.rows[state * stride + words]!
  const isOffered = (move: PackedMove, state: number): boolean =>
    move.lanesOffered(table.rows, state * stride) !== 0

  function follow(move: PackedMove, state: number): number {
    move.writeRow(table.rows, state * stride, words, next)
    next[words] = move.target
    return table.numberOf(next)
  }

  for (const route of routes) {
    route.reduce(
      (state, taken) => follow(moves[nodeOf(state)]!.filter((move) => isOffered(move, state))[taken]!, state),
      0,
    )
  }
  const onRoutes = table.size

  let choices = 0
  const firstChoice = nodes.map((node) => (choices += node.choices.length) - node.choices.length)
  const [firstEdge, target, label] = [new IntegerColumn(), new IntegerColumn(), new IntegerColumn()]
  let expanded = 0
  for (; expanded < table.size && (expanded < onRoutes || table.size < budget + onRoutes); expanded++) {
    firstEdge.push(target.length)
    const node = nodeOf(expanded)
    const menu = moves[node]!
    for (let choice = 0; choice < menu.length; choice++) {
      if (!isOffered(menu[choice]!, expanded)) continue
      target.push(follow(menu[choice]!, expanded))
      label.push(firstChoice[node]! + choice)
    }
    advance(table.size)
  }

  const { size } = table
  const [kind, node, ending] = [new Uint8Array(size), new IntegerColumn(), new IntegerColumn()]
  for (let state = 0; state < size; state++) {
    const ends = nodes[nodeOf(state)]!.ending
    kind[state] = ends !== undefined ? Kind.ending : state < expanded ? Kind.choice : Kind.unexplored
    node.push(nodeOf(state))
    ending.push(ends ?? 0)
  }
  while (firstEdge.length <= size) firstEdge.push(target.length)
  return {
    size,
    start: 0,
    complete: expanded === size && size <= budget,
    firstEdge: firstEdge.values(),
    target: target.values(),
    label: label.values(),
    kind,
    node: node.values(),
    ending: ending.values(),
    words: new Uint8Array(0),
  }
}
