import { entryOf } from '#shared/model/collections'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import { digraphOf, type Digraph } from '../graph/digraph'

const links = new WeakMap<StoryOutline['nodes'], Digraph>()

/** The nodes that each node leads to, each once, with conditions ignored. */
export function linksOf({ nodes }: StoryOutline): Digraph {
  return entryOf(links, nodes, () => {
    const indexOf = new Map(nodes.map(({ id }, index) => [id, index]))
    return digraphOf(
      nodes.map(({ choices, next = [] }) => {
        const ids = [...choices.flatMap(({ targets }) => targets), ...next]
        return new Set(ids.flatMap((id) => indexOf.get(id) ?? []))
      }),
    )
  })
}

/** In the order by which a graph of states numbers choices. */
export function choiceKeysOf({ nodes }: StoryOutline): string[] {
  return nodes.flatMap(({ choices }) => choices.map(({ key }) => key))
}

/** The index of the node that each choice is written in. */
export function ownersOfChoices({ nodes }: StoryOutline): number[] {
  return nodes.flatMap(({ choices }, node) => choices.map(() => node))
}
