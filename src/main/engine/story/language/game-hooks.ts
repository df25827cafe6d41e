import type { ProjectValue } from '#shared/model/kinds/story/project'
import type { InstructionOf, Label, SourcePlace, Variable } from './program'
import type { Value } from './values'

/** What a project file may name in a story. It is known without lowering or playing. */
export interface StoryNames {
  /** The id of the node where it starts by itself. */
  start: string
  nodes: NamedNode[]
  /** Labelled places within nodes. */
  places: string[]
  variables: NamedVariable[]
  externals: NamedExternal[]
  /** What a project means by a value, for a variable or else as an external's answer. Without it, values mean themselves. */
  meaningOf?(
    given: ProjectValue,
    variable?: string,
    external?: string,
  ): { value: Value } | { refusal: string; hint?: string }
}

export interface NamedNode {
  id: string
  /** The names of what it is part of, outermost first, such as its knot. */
  within: string[]
  /** Whether a game can start the story there. */
  canStart: boolean
  /** Play that comes to it goes on to the story's own ending of that name, so a project need not cut it short. */
  endsByItself?: boolean
}

export interface NamedVariable {
  name: string
  /** If it holds a place to go to, the one that it starts with. */
  leadsTo?: string
  /** If it holds a list, the items that there are for it. */
  items?: string[]
}

/** A function that the game supplies, placed at the first call whose result is used. */
export interface NamedExternal extends SourcePlace {
  name: string
  /** Whether some result is more than printed or thrown away. */
  isUsed: boolean
  /** What the story answers by itself: nothing, always one value, or whatever it works out. */
  fallback: 'none' | { always: ProjectValue } | 'computed'
}

/** So many whole numbers from one on, or these values. */
export type Possibilities = { from: number; count: number } | readonly Value[]

/** What a project asks a format to leave room for when it lowers a story. All names are among its `StoryNames`. */
export interface GameNeeds {
  entries: readonly string[]
  places: readonly string[]
  inputs: ReadonlyMap<string, Possibilities>
  externals: ReadonlyMap<string, Possibilities>
}

/** Where a project can take hold of a lowered program. */
export interface GameHooks {
  /** Where the story begins, once it has set itself up. */
  start: Label
  /** By node, code that starts the story there, given that no call or offer is left. */
  entries: ReadonlyMap<string, Label>
  places?: ReadonlyMap<string, Label>
  /** Each variable is set only to stand for the answer of that external. */
  answers?: ReadonlyMap<Variable, string>
  /** Where the story has just asked the game to set an input anew. */
  renewals?: readonly [Label, input: string][]
  /** For an offer that is no choice: the story is sure to take it, or it is the way back from a side trip. */
  roleOf?(offer: InstructionOf<'offer'>): 'jump' | 'way back' | undefined
  /** The text of the choice that an offer's `choice` stands for. */
  textOf: (choice: Value) => string
}
