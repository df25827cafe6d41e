/** What a story says, whatever format it was written in: all that screens and diffs need beside the figures. */
export interface StoryOutline {
  /** The main file. A node, choice or beat has a `file` of its own only if it stands in another one. */
  file: string
  /** The id of the first node. Absent if the story has only beats. */
  start?: string
  nodes: OutlineNode[]
  endings: OutlineEnding[]
  beats: OutlineBeat[]
  variables: OutlineVariable[]
}

export interface Located {
  file?: string
  line?: number
}

export interface OutlineNode extends Located {
  id: string
  scene?: string
  text?: string
  /** All of its prose, where that is more than `text`. */
  prose?: string
  /** The name of the ending that play stops with here. */
  ending?: string
  choices: OutlineChoice[]
  /** Ids of the nodes that play can go on to without a choice. */
  next?: string[]
}

export interface OutlineChoice extends Located {
  /** `node#k`, with k counted from 1. In Ink and Twine a name stands for k, so that it outlasts edits. */
  key: string
  text?: string
  /** Ids of the nodes that it can lead to: several if chance or a variable decides. */
  targets: string[]
  /** When it is offered, such as `trust ≥ 50 and has key`. Absent if always. */
  condition?: string
  /** What it changes, such as `trust +5`. Absent if nothing. */
  effects?: string[]
}

export interface OutlineEnding extends Located {
  name: string
}

/** A number, or a name such as "Prologue". */
export type Act = number | string

export interface OutlineBeat extends Located {
  id: string
  act: Act
  /** 1 to 5. */
  tension: number
  scene?: string
  /** The id of the node that its tag is written in, if that is not its own id. */
  node?: string
  text?: string
}

/** A whole number or text. */
export type StoryValue = number | string

export interface OutlineVariable {
  /** Unique only together with `kind`. */
  name: string
  kind: 'var' | 'flag' | 'item'
  initial: StoryValue
}

export function choiceKey(nodeId: string, index: number): string {
  return `${nodeId}#${index + 1}`
}

/** By key, the text of each choice. */
export function choiceTextsOf({ nodes }: StoryOutline): Map<string, string | undefined> {
  return new Map(nodes.flatMap(({ choices }) => choices.map(({ key, text }) => [key, text])))
}
