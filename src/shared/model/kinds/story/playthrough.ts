import type { Route } from './lines'
import type { StoryValue } from './outline'
import { GAME_NODE, LEFT_OUT_ENDING, type Walkthrough } from './project'
import type { SampledOdds } from './result'

/** A route, as the player reads it. */
export interface Playthrough {
  /** With all the dice that fell after the last choice. */
  route: Route
  /** The opening, and then one for each choice. */
  turns: Turn[]
  /** Present if it could not be played again, and has only what its run kept: no dice, and no other choices. */
  isRecalled?: true
}

/** All that happens from one choice up to the next. */
export interface Turn {
  /** Absent in the opening. */
  choice?: OfferedText
  parts: TurnPart[]
  /** Ids of the nodes that it passes, ending with the one where it stops. */
  nodes: string[]
  /** The new values, each with its index in `outline.variables`. */
  changes: [variable: number, value: StoryValue][]
  /** How much of the route has been played by its end. */
  played: number
  offered: OfferedText[]
  /** With none, and nothing on offer, the player is stuck. */
  ending?: string
}

export interface OfferedText {
  text: string
  /** As a walkthrough names it, if that is not `text`. */
  written?: string
  file?: string
  line?: number
}

export type TurnPart = Paragraph | Fork | PlaythroughFault

export interface Paragraph {
  kind: 'paragraph'
  runs: { text: string; file?: string; line?: number }[]
}

/** Where dice fell, or where play went by a value that is not known. */
export interface Fork {
  kind: 'chance' | 'guess'
  /** The index in the route of its outcome. */
  at: number
  outcomes: number
  /** For a guess at a condition, which holds in the first outcome: the writer's words for it, where they are known. */
  test?: string
  file: string
  line?: number
}

/** An error that the story's engine reports. */
export interface PlaythroughFault {
  kind: 'fault'
  message: string
  file?: string
  line?: number
}

/** How a sample of playthroughs came out that all began with one route. */
export interface OnwardOdds {
  count: number
  /** The sample is smaller than usual, since its playthroughs took so much work. */
  isCutShort: boolean
  /** Whether any of them went by a value that is not known. */
  isGuessed: boolean
  maxSteps: number
  /** Those that came, the likeliest first. */
  outcomes: (SampledOdds & { kind: 'ending' | 'stuck' | 'unfinished'; name: string })[]
}

/** Each variable's value when these turns are over. */
export function valuesAfter(initial: readonly StoryValue[], turns: readonly Turn[]): StoryValue[] {
  const values = [...initial]
  for (const { changes } of turns) for (const [variable, value] of changes) values[variable] = value
  return values
}

export function walkthroughOf(turns: readonly Turn[]): Walkthrough {
  const { ending, nodes } = turns.at(-1)!
  const reaches =
    ending === LEFT_OUT_ENDING ? undefined : (ending ?? nodes.findLast((id) => id !== GAME_NODE))
  const choices = turns.flatMap(({ choice }) => (choice ? (choice.written ?? choice.text) : []))
  return { choices, ...(reaches !== undefined && { reaches }) }
}
