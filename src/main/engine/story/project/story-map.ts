import { closureOf, entryOf } from '#shared/model/collections'
import type { Located, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import { GAME_NODE, type Guess } from '#shared/model/kinds/story/project'
import type { ControlFlow } from '../dataflow/control-flow'
import { componentsOf } from '../graph/components'
import { digraphOf } from '../graph/digraph'
import type { NamedNode, StoryNames } from '../language/game-hooks'
import type { StoryProgram } from '../language/program'

/** By node, its whole: the knot that it is part of, or else itself. */
export function wholesOf({ nodes }: StoryNames): Map<string, string> {
  return new Map(nodes.map(({ id, within }) => [id, within[0] ?? id]))
}

/** Which wholes of a story lead to which, with conditions ignored. */
export class StoryMap {
  /** Where a game could start the story, in each whole, or circle of wholes, that nothing else leads into. */
  readonly unlinked: NamedNode[]
  /** Where the story starts by itself, if there is anything there. */
  readonly start: NamedNode | undefined
  private readonly nodes: Map<string, OutlineNode>
  private readonly wholes: Map<string, string>
  private readonly links = new Map<string, Set<string>>()

  constructor(
    private readonly outline: StoryOutline,
    names: StoryNames,
    { program, control }: { program: StoryProgram; control: ControlFlow },
    visited: ReadonlySet<string>,
  ) {
    this.nodes = new Map(outline.nodes.map((node) => [node.id, node]))
    this.wholes = wholesOf(names)
    // Both err towards too much: an outline about diverts through variables, and a program about code that pages share.
    const possible = this.linksIn(program, control)
    for (const { id, choices, next = [] } of outline.nodes) {
      const from = this.wholeOf(id)
      const onward = [...choices.flatMap(({ targets }) => targets), ...next].map((each) => this.wholeOf(each))
      for (const to of onward) {
        if (to !== from && (possible.get(from)?.has(to) ?? onward.length === 1))
          entryOf(this.links, from, () => new Set()).add(to)
      }
    }
    const circleOf = this.circles()
    const entered = new Set([...visited, outline.start!].map(circleOf))
    for (const [from, targets] of this.links)
      for (const to of targets) if (circleOf(to) !== circleOf(from)) entered.add(circleOf(to))
    this.unlinked = names.nodes.filter(({ id, canStart }) => {
      const isFirst = !entered.has(circleOf(id))
      entered.add(circleOf(id))
      return isFirst && canStart && this.nodes.has(id)
    })
    const { text, choices = [] } = this.nodes.get(outline.start!) ?? {}
    const isEmpty =
      text === undefined && choices.length === 0 && !this.links.has(this.wholeOf(outline.start!))
    this.start = isEmpty ? undefined : names.nodes.find(({ id }) => id === outline.start)
  }

  /** Without going back to the game in between. */
  leadsTo(from: string, to = ''): boolean {
    const onward = (whole: string): string[] =>
      whole === GAME_NODE && whole !== from ? [] : [...(this.links.get(whole) ?? [])]
    return closureOf([this.wholeOf(from)], onward).has(this.wholeOf(to))
  }

  guess({ id }: NamedNode, reason: string): Guess {
    return { name: id, reason, ...this.locate(this.nodes.get(id) ?? {}) }
  }

  locate({ file = this.outline.file, line }: Located): Located {
    return { file, ...(line !== undefined && { line }) }
  }

  private wholeOf(id: string): string {
    return this.wholes.get(id) ?? id
  }

  /** Gives one name to the nodes of all wholes that lead to one another. */
  private circles(): (id: string) => string | number {
    const numbers = new Map([...this.links.keys()].map((whole, number) => [whole, number]))
    const edges = [...this.links.values()].map((targets) =>
      [...targets].flatMap((to) => numbers.get(to) ?? []),
    )
    const { of } = componentsOf(digraphOf(edges))
    return (id) => of[numbers.get(this.wholeOf(id)) ?? -1] ?? this.wholeOf(id)
  }

  private linksIn({ code, places }: StoryProgram, control: ControlFlow): Map<string, Set<string>> {
    const entered = code.map((each) =>
      each.op === 'enter' && !each.quiet ? this.wholeOf(each.node) : undefined,
    )
    const starts = new Map<string, number[]>()
    code.forEach((each, address) => {
      const { node } = places[address]!
      if (each.op === 'enter') entryOf(starts, this.wholeOf(each.node), () => []).push(address + 1)
      else if (node !== undefined) entryOf(starts, this.wholeOf(node), () => []).push(address)
    })
    return new Map(
      Array.from(starts, ([whole, addresses]) => {
        const within = closureOf(addresses, (at) =>
          entered[at] === undefined ? control.through(at, 'call', 'offer') : [],
        )
        return [whole, new Set([...within].flatMap((at) => entered[at] ?? []))]
      }),
    )
  }
}
