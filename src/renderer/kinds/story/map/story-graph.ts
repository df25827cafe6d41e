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
}

export function targetsOf({ choices, next = [] }: OutlineNode): Set<string> {
  return new Set([...choices.flatMap(({ targets }) => targets), ...next])
}
