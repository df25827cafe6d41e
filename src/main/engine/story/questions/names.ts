import type { ImportedStorySpec } from '../imported'
import { arrivalsIn } from '../language/arrivals'

export interface AskableNames {
  nodes: string[]
  variables: string[]
}

/** What a `ReachQuestion` may name. */
export function askableNames(story: Pick<ImportedStorySpec, 'lower' | 'names'>): AskableNames {
  const { program } = story.lower()
  // A format need not lower what nothing leads to, and a check may well ask about that.
  const lowered = new Set(program.places.map(({ node }) => node))
  const leftOut = story
    .names()
    .nodes.map(({ id }) => id)
    .filter((id) => !lowered.has(id))
  return {
    nodes: [...new Set([...arrivalsIn(program).values(), ...leftOut])],
    variables: program.variables.flatMap(({ name }) => name ?? []),
  }
}
