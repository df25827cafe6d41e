import type { Act } from '#shared/model/kinds/story/outline'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { SourceText } from '#shared/model/source-text'
import type { LoweredStory } from './language/lowered-story'

/** A story in another tool's format, read and checked. */
export interface ImportedStorySpec {
  kind: 'imported-story'
  /** As shown to the writer: "Ink", "Twine (Harlowe)". */
  format: string
  name: string
  checks: SourceText[]
  /** What a check may name: every ending and act that the search can come upon, and perhaps more. */
  endings: { name: string }[]
  beats: { act: Act }[]
  /** Budgets that suit how fast this format's states are, so that any story ends within a minute. */
  defaults: Partial<StorySettings>
  lower(): LoweredStory
}
