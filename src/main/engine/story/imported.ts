import type { Act } from '#shared/model/kinds/story/outline'
import type { StoryPlayer } from '#shared/model/kinds/story/project'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { SourceText } from '#shared/model/source-text'
import type { GameNeeds, StoryNames } from './language/game-hooks'
import type { LoweredStory } from './language/lowered-story'
import type { ProjectPlan } from './project/plan'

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
  /** With `needs`, it leaves room for a project that is yet to be applied. Without, its own `project` has been. */
  lower(needs?: GameNeeds): LoweredStory
  names(): StoryNames
  project?: ProjectPlan
  /** Whose odds are wanted, if not those of a player who picks evenly. */
  player?: StoryPlayer
}
