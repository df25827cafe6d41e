import type { OutlineNode } from '#shared/model/kinds/story/outline'

/** A story's nodes by number, with conditions ignored. */
export class StoryGraph {
  readonly successors: number[][]
  readonly predecessors: number[][]
  readonly start: number
  readonly #numbers: Map<string, number>

  constructor(
    readonly nodes: readonly OutlineNode[],
    start: string | undefined,
  ) {
    this.#numbers = new Map(nodes.map(({ id }, at) => [id, at]))
    this.start = this.find(start) ?? 0
    // A broken link names a node that is not there.
    this.successors = nodes.map((node) => [...targetsOf(node)].flatMap((id) => this.find(id) ?? []))
    this.predecessors = nodes.map(() => [])
    this.successors.forEach((targets, from) => targets.forEach((to) => this.predecessors[to]!.push(from)))
  }

  find(id: string | undefined): number | undefined {
    return id === undefined ? undefined : this.#numbers.get(id)
  }

  neighbours(node: number): number[] {
    return [...this.successors[node]!, ...this.predecessors[node]!]
  }

  /** Nodes whose name has the text in it come before those whose scene, ending, prose or choices do. */
  search(text: string): number[] {
    const wanted = text.trim().toLowerCase()
    if (wanted === '') return []
    const has = (field: string | undefined): boolean => field?.toLowerCase().includes(wanted) ?? false
    const ranks: [number[], number[], number[]] = [[], [], []]
    this.nodes.forEach(({ id, scene, ending, text: prose, choices }, at) => {
      if (has(id)) ranks[id.length === wanted.length ? 0 : 1].push(at)
      else if ([scene, ending, prose].some(has) || choices.some((choice) => has(choice.text)))
        ranks[2].push(at)
    })
    return ranks.flat()
  }
}

export function targetsOf({ choices, next = [] }: OutlineNode): Set<string> {
  return new Set([...choices.flatMap(({ targets }) => targets), ...next])
}
