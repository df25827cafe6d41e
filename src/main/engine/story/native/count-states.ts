import { componentsOf, membersOf } from '../graph/components'
import type { Digraph } from '../graph/digraph'
import type { PackedStory, PackedMove } from './machine'
import { RowTable } from './row-table'

const BATCH_ROWS = 1024

/** The states found at one node. A row's two spare words are its lanes found, and those not yet followed. */
class NodeStates extends RowTable {
  /** The rows before this one have been followed, and `again` lists those that have gained lanes since. */
  private followed = 0
  private readonly again: number[] = []

  constructor(private readonly words: number) {
    super(words, 2)
  }

  /** Returns how many of the states are new. */
  add(key: Int32Array, lanes: number): number {
    const row = this.numberOf(key)
    const found = row * this.stride + this.words
    const { rows } = this
    const fresh = lanes & ~rows[found]!
    if (fresh === 0) return 0
    if (row < this.followed && rows[found + 1] === 0) this.again.push(row)
    rows[found]! |= fresh
    rows[found + 1]! |= fresh
    return bitCount(fresh)
  }

  /** Copies rows with lanes that are due into `batch`, as far as they fit, and returns how many words they fill. */
  takeDue(batch: Int32Array): number {
    const { rows, stride } = this
    let filled = 0
    for (; filled + stride <= batch.length; filled += stride) {
      const row = this.followed < this.size ? this.followed++ : this.again.pop()
      if (row === undefined) break
      for (let word = 0; word < stride; word++) batch[filled + word] = rows[row * stride + word]!
      rows[row * stride + stride - 1] = 0
    }
    return filled
  }

  /** Adds the states that one move leads to from a batch, and returns how many are new. */
  addAfter(move: PackedMove, batch: Int32Array, filled: number, next: Int32Array): number {
    const { words, stride } = this
    let added = 0
    for (let at = 0; at < filled; at += stride) {
      const lanes = batch[at + stride - 1]! & move.lanesOffered(batch, at)
      if (lanes === 0) continue
      move.writeRow(batch, at, words, next)
      added += this.add(next, move.moveLanes(lanes))
    }
    return added
  }
}

/**
 * Counts the reachable states, or gives some number above `limit`. Nodes are taken in an order in which play
 * cannot come back to a finished one, so only the states of the nodes in hand are in memory.
 */
export function countStates(
  { words, start, moves }: PackedStory,
  graph: Digraph,
  limit: number,
  advance: (states: number) => void,
): number {
  const components = componentsOf(graph)
  const states = new Map<number, NodeStates>()
  const next = new Int32Array(words)
  const batch = new Int32Array(BATCH_ROWS * (words + 2))

  function statesAt(node: number): NodeStates {
    const here = states.get(node) ?? new NodeStates(words)
    states.set(node, here)
    return here
  }

  let count = statesAt(start).add(next, 1)
  for (let component = components.of[start]!; component >= 0; component--) {
    const members = membersOf(components, component)
    const due = new Set(members.slice().reverse())
    for (const node of due) {
      due.delete(node)
      const here = states.get(node)
      if (!here || moves[node]!.length === 0) continue
      for (let filled = here.takeDue(batch); filled > 0; filled = here.takeDue(batch)) {
        for (const move of moves[node]!) {
          const there = statesAt(move.target)
          if (!move.isConditional) there.reserve(here.size)
          const added = there.addAfter(move, batch, filled, next)
          if (added > 0 && components.of[move.target] === component) due.add(move.target)
          count += added
        }
        if (count > limit) return count
        advance(count)
      }
    }
    for (const node of members) states.delete(node)
  }
  return count
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
