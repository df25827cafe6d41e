import type { StoryDifference } from '#shared/model/compare/comparison'
import type { OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { BoxLook, Paint } from '../map/paint'
import { StoryGraph, targetsOf } from '../map/story-graph'

export const EDITS = {
  added: { icon: 'plus', tone: 'good', label: 'Added' },
  removed: { icon: 'minus', tone: 'bad', label: 'Removed' },
  changed: { icon: 'edit', tone: 'warning', label: 'Changed' },
} as const

type Edit = keyof typeof EDITS

/** Two drafts of a story as one graph, which has the nodes and the links of both. */
export class MergedGraph {
  readonly before: StoryGraph
  readonly after: StoryGraph
  readonly both: StoryGraph
  /** By node of `both`, in rising order. */
  readonly edits: Map<number, Edit>

  constructor(before: StoryOutline, after: StoryOutline, difference: StoryDifference) {
    this.before = new StoryGraph(before.nodes, before.start)
    this.after = new StoryGraph(after.nodes, after.start)
    const withOldLinks = (node: OutlineNode): OutlineNode => {
      const old = before.nodes[this.before.find(node.id) ?? -1]
      return old ? { ...node, next: [...(node.next ?? []), ...targetsOf(old)] } : node
    }
    const removed = before.nodes.filter(({ id }) => this.after.find(id) === undefined)
    this.both = new StoryGraph([...after.nodes.map(withOldLinks), ...removed], after.start)

    const each = (ids: string[], edit: Edit): [number, Edit][] => ids.map((id) => [this.both.find(id)!, edit])
    const edits = [
      ...each(difference.nodesAdded, 'added'),
      ...each(difference.nodesRemoved, 'removed'),
      ...each(difference.nodesChanged, 'changed'),
    ]
    this.edits = new Map(edits.sort(([a], [b]) => a - b))
  }

  get paint(): Paint {
    return {
      legend: [
        { label: 'New link', tone: 'good', look: 'line' },
        { label: 'Lost link', tone: 'bad', look: 'dashed' },
      ],
      box: (nodes) => this.#lookOf(nodes),
      link: (from, to) => {
        const [was, is] = [this.#links(this.before, from, to), this.#links(this.after, from, to)]
        return was === is ? {} : { tone: is ? 'good' : 'bad', bold: true, dashed: was }
      },
    }
  }

  /** A scene is added or removed only if all of it is. */
  #lookOf(nodes: number[]): BoxLook {
    const edits = new Set(nodes.map((node) => this.edits.get(node)))
    const edit = edits.size > 1 ? 'changed' : [...edits][0]
    return edit ? { tone: EDITS[edit].tone, mark: EDITS[edit], dashed: edit === 'removed' } : { faded: true }
  }

  #links(draft: StoryGraph, from: number[], to: number[]): boolean {
    const inDraft = (nodes: number[]): number[] =>
      nodes.flatMap((node) => draft.find(this.both.nodes[node]!.id) ?? [])
    const targets = new Set(inDraft(to))
    return inDraft(from).some((node) => draft.successors[node]!.some((next) => targets.has(next)))
  }
}
