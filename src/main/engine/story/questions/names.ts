import type { ImportedStorySpec } from '../imported'
import { arrivalsIn } from '../language/arrivals'

export interface AskableNames {
  nodes: string[]
  variables: string[]
}

/** What a `ReachQuestion` may name. */
export function askableNames(story: Pick<ImportedStorySpec, 'lower' | 'names'>): AskableNames {
  const { program } = story.lower()
  const { start, nodes } = story.names()
  // A check may well ask about a node that nothing leads to. Play is at the start without arriving there.
  const written = nodes.map(({ id }) => id).filter((id) => id !== start)
  return {
    nodes: [...new Set([...arrivalsIn(program).values(), ...written])],
    variables: program.variables.flatMap(({ name }) => name ?? []),
  }
}
