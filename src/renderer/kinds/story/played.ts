import type { Located, StoryOutline } from '#shared/model/kinds/story/outline'
import type { Place } from '#shared/model/problem'
import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
import { showTab } from '../../app/navigation.svelte'
import type { TabProps } from '../view'

/** What a tab is given if it shows only for stories that have dialogue. */
export type PlayedProps = TabProps<'story'> & { run: { result: PlayedStory } }

/** `witness` is an index into `reach.witnesses`. */
export function showWitness(witness: number): void {
  showTab('witness', { witness })
}

export function placeOf(outline: StoryOutline, { file = outline.file, line }: Located): Place {
  return { file, line }
}
