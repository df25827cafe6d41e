import { componentsOf } from '../graph/components'
import { reversed, successorsOf, type Digraph } from '../graph/digraph'
import type { Dialogue } from '../spec'
import type { PackedVariable, PackedLayout } from './layout'
import { playableChoices, testsIn } from './rules'

/**
 * By node, a mask of the variables that can still be read before they are next set: the words of a row, and
 * then one word with the bits of `laneBit`.
 */
export function liveMasks({ nodes }: Dialogue, graph: Digraph, layout: PackedLayout): Int32Array[] {
  const width = layout.words + 1
  const all = new Int32Array(nodes.length * width)
  const masks = nodes.map((_, node) => all.subarray(node * width, (node + 1) * width))
  const wordOf = (field: PackedVariable): number => (field.stride ? layout.words : field.word)
  const bitsOf = (field: PackedVariable): number =>
    field.stride ? laneBit(field) : field.mask << field.shift
  const before = new Int32Array(width)

  function grow(node: number): boolean {
    const mask = masks[node]!
    let grown = false
    for (const { target, when, effects } of playableChoices(nodes[node]!)) {
      before.set(masks[target]!)
      for (const { op, variable } of effects) {
        const field = layout.fields[variable]!
        if (op === 'set') before[wordOf(field)]! &= ~bitsOf(field)
      }
      for (const { variable } of testsIn(when)) {
        const field = layout.fields[variable]!
        before[wordOf(field)]! |= bitsOf(field)
      }
      for (let word = 0; word < width; word++) {
        grown ||= (before[word]! & ~mask[word]!) !== 0
        mask[word]! |= before[word]!
      }
    }
    return grown
  }

  const predecessors = reversed(graph)
  const due = new Set(componentsOf(graph).order)
  for (const node of due) {
    due.delete(node)
    if (grow(node)) for (const earlier of successorsOf(predecessors, node)) due.add(earlier)
  }
  return masks
}

export function laneBit({ stride }: PackedVariable): number {
  return 1 << stride
}
