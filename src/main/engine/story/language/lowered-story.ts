import type { Finding } from '#shared/model/finding'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { Coverage } from '#shared/model/kinds/story/result'
import type { GameHooks } from './game-hooks'
import type { Library } from './library'
import type { Doubt, StoryProgram } from './program'
import type { Value } from './values'

/** All that a story format has to supply in order to be measured. */
export interface LoweredStory {
  program: StoryProgram
  library: Library
  hooks: GameHooks
  /** The story again, with these `unforeseen` texts lowered too. Each call has all the texts so far. */
  withTexts?(texts: readonly string[]): LoweredStory
  /** The story again, but saying the label of each offer, where that is more than measuring needs. Routes fit both. */
  withLabels?(): LoweredStory
  describe(played: PlayFacts): StoryDescription
}

/** What the search and the sample came upon. Nodes and endings are named as in the program. */
export interface PlayFacts {
  nodes: ReadonlySet<string>
  /** By ending, the node where it came. */
  endings: ReadonlyMap<string, string>
  /** In the order in which they were found. */
  choices: readonly OfferedChoice[]
  /** By node, the others that play went on to without a choice. */
  next: ReadonlyMap<string, ReadonlySet<string>>
  doubts: ReadonlySet<Doubt>
  /** What play has reported, each with its place. */
  reports: readonly Finding[]
  /** Whether every state was searched. */
  complete: boolean
}

export interface OfferedChoice {
  /** Where the player was asked. */
  node: string
  /** What the offer's `choice` gave. */
  choice: Value
  /** How many offers before it in the same question had the same `choice`. */
  occurrence: number
  /** The nodes that it led to first. */
  targets: ReadonlySet<string>
}

export interface StoryDescription {
  /** It lists every node and ending of the facts. The variables and the prose are added from the program. */
  outline: Omit<StoryOutline, 'variables'>
  /** For each of the facts' `choices`, its key in the outline. */
  choiceKeys: readonly string[]
  /** Whether the outline's `targets` and `next` hold every way that play can go, and perhaps more. */
  linksAreComplete: boolean
  /** What is plain from the source. One gives way to a report from play with its code, place and `cause`. */
  findings: Finding[]
  coverage: Coverage
}
