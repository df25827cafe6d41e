import {
  earlierName,
  laterName,
  type Rename,
  type StoryDifference,
} from '#shared/model/compare/story-difference'
import type { OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { BoxLook, Paint } from '../map/paint'
import { StoryGraph, targetsOf } from '../map/story-graph'

export const EDITS = {
  added: { icon: 'plus', tone: 'good', label: 'Added' },
  removed: { icon: 'minus', tone: 'bad', label: 'Removed' },
  changed: { icon: 'edit', tone: 'warning', label: 'Changed' },
  renamed: { icon: 'edit', tone: 'muted', label: 'Renamed' },
} as const

type Edit = keyof typeof EDITS

function withNames(node: OutlineNode, nameOf: (id: string) => string): OutlineNode {
  const choices = node.choices.map((choice) => ({ ...choice, targets: choice.targets.map(nameOf) }))
  return { ...node, id: nameOf(node.id), choices, next: node.next?.map(nameOf) }
}

/** Two drafts of a story as one graph, which has the nodes and the links of both. */
export class MergedGraph {
  /** Under the later draft's names. */
  readonly before: StoryGraph
  readonly after: StoryGraph
  readonly both: StoryGraph
  /** By node of `both`, in rising order. */
  readonly edits: Map<number, Edit>
  readonly #renames: Rename[]

  constructor(before: StoryOutline, after: StoryOutline, difference: StoryDifference) {
    this.#renames = difference.nodesRenamed
    const later = (id: string): string => laterName(this.#renames, id) ?? `${id} (removed)`
    const older = before.nodes.map((node) => withNames(node, later))
    this.before = new StoryGraph(older, before.start && later(before.start))
    this.after = new StoryGraph(after.nodes, after.start)
    const withOldLinks = (node: OutlineNode): OutlineNode => {
      const old = older[this.before.find(node.id) ?? -1]
      return old ? { ...node, next: [...(node.next ?? []), ...targetsOf(old)] } : node
    }
    const removedIds = difference.nodesRemoved.map(later)
    const removed = removedIds.map((id) => older[this.before.find(id)!]!)
    this.both = new StoryGraph([...after.nodes.map(withOldLinks), ...removed], after.start)

    const each = (ids: string[], edit: Edit): [number, Edit][] => ids.map((id) => [this.both.find(id)!, edit])
    const edits = [
      ...each(difference.nodesAdded, 'added'),
      ...each(removedIds, 'removed'),
      ...each(
        this.#renames.map((rename) => rename.after),
        'renamed',
      ),
      ...each(difference.nodesChanged, 'changed'),
    ]
    this.edits = new Map(edits.sort(([a], [b]) => a - b))
  }

  /** A node that both drafts have, as the one that is not shown has it, in the names of the one that is. */
  counterpart(id: string, isOlderShown: boolean): OutlineNode {
    const other = isOlderShown ? this.after : this.before
    const node = other.nodes[other.find(id)!]!
    return isOlderShown ? withNames(node, (each) => earlierName(this.#renames, each) ?? each) : node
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
        // Between nodes that were left alone, a link may be one that only one of the searches came upon.
        const isEdited = [...from, ...to].some((node) => this.edits.has(node))
        return was === is || !isEdited ? {} : { tone: is ? 'good' : 'bad', bold: true, dashed: was }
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
