import type { Act, Located } from './outline'

/** How a game uses a story: what a project file holds, key for key. docs/projects.md explains each. */
export interface StoryProject {
  /** The main file or folder, from the project file's own folder. */
  story: string
  name?: string
  /** Ids of the nodes where the game starts the story. */
  entries?: string[]
  /** By variable, what the game may set it to. */
  inputs?: Record<string, PossibleValues>
  /** By function, what the game may answer. */
  externals?: Record<string, PossibleValues>
  /** Ids of nodes, or in Ink paths of labelled places such as `finale.wedding`. */
  endings?: string[]
  /** Ids of nodes, in which `*` stands for any text. */
  ignore?: string[]
  accept?: AcceptedFinding[]
  walkthroughs?: Record<string, Walkthrough>
  player?: StoryPlayer
  /** In the story's order. */
  beats?: ProjectBeat[]
  checks?: string[]
}

/** In Ink a text may name a knot or list items, if the variable holds such things. */
export type ProjectValue = number | string | boolean

/** A range holds the whole numbers from one end to the other. */
export type PossibleValues = ProjectValue[] | { from: number; to: number }

export interface AcceptedFinding {
  code: string
  /** A finding's `node`, its `cause`, or `file:line`; `*` stands for any text. Without it, anywhere. */
  at?: string
  because?: string
}

export interface Walkthrough {
  /** The text of each choice. Where the game picks among several entries, the entry's id. */
  choices: string[]
  /** A node that is visited after the last choice, or the ending. */
  reaches?: string
}

export const STORY_PLAYERS = ['even', 'explorer'] as const
export type StoryPlayer = (typeof STORY_PLAYERS)[number]

export interface ProjectBeat {
  node: string
  act: Act
  tension: number
}

/** The project that a run was made with. */
export interface ProjectInUse {
  /** Its path among the version's files. */
  file: string
  /** The path of the story's main file or folder. */
  entry: string
  says: StoryProject
}

/** Signs that a game drives the story, and what a project might say. Nothing that the run's project says is repeated. */
export interface ProjectGuesses {
  entries: Guess[]
  inputs: ValueGuess[]
  externals: ValueGuess[]
  /** Nodes that look like aids to testing. */
  ignore: Guess[]
}

export interface Guess extends Located {
  name: string
  /** A sentence. */
  reason: string
}

export interface ValueGuess extends Guess {
  values: PossibleValues
}

/** The node where the game picks an entry. Its choices' texts are the entries. */
export const GAME_NODE = '(game)'

/** How a playthrough ends that comes to an ignored node by some other way than a choice. */
export const LEFT_OUT_ENDING = '(left out)'

/** The `format` of a result whose project is for a story in Playgauge's own format. */
export const OWN_FORMAT = 'Playgauge'
