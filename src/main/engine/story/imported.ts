import type { Finding } from '#shared/model/finding'
import type { Act } from '#shared/model/kinds/story/outline'
import type { Coverage } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { SourceText } from '#shared/model/source-text'
import type { StoryExplorer } from './graph/explorer'
import type { LoweredStory } from './language/lowered-story'
import type { ReportProgress } from './progress'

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
  /** Each call gives a fresh explorer, so that one analysis leaves nothing behind for the next. */
  open?(maxStates: number, report: ReportProgress): ImportedStory<unknown>
  lower?(): LoweredStory
}

/** Beside its explorer, what a format has to say for itself. Asked for after the search. */
export interface ImportedStory<State> extends StoryExplorer<State> {
  /** Broken links, and whatever is not modelled, each with file and line. */
  findings(): Finding[]
  /** What keeps play from going on at a node. An error among these must be proved, as being stuck must. */
  runtimeErrors?(): Finding[]
  coverage(): Coverage
  doubts?(): Doubts
  /** Whether the outline's `targets` and `next` hold every way that play can go, and perhaps more. */
  linksAreComplete?: boolean
}

/** Ways in which real play may differ from the explorer's. */
export interface Doubts {
  /** Code that is not modelled, or a made-up value, may take the player elsewhere: nothing is proved. */
  hiddenRoutes?: boolean
  /** Play can go on from an ending with its variables kept, and so come to what one playthrough cannot. */
  playsOn?: boolean
  /** The counts of words are approximate. */
  words?: boolean
}
