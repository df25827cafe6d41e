import type { Finding } from '#shared/model/finding'
import type { Value } from './values'

/** The one language that every story format is lowered to. docs/internals/story-language.md explains it. */
export interface StoryProgram {
  /** Play starts at the first. Each goes on to the next unless it says otherwise. */
  code: Instruction[]
  /** By address, which is an index into `code`. */
  places: SourcePlace[]
  /** By label, its address. */
  labels: number[]
  variables: VariableDeclaration[]
  /** Where `revisit` can lead: the label of each place, by the name that a bookmark holds. */
  landmarks: [name: string, label: Label][]
}

/** An index into `labels`. */
export type Label = number
/** An index into `variables`. There are no scopes: a call saves, and an offer captures, what is its own. */
export type Variable = number

export interface SourcePlace {
  file: string
  line?: number
  /** The node that it is written in. */
  node?: string
}

export interface VariableDeclaration {
  /** The writer's name for it. Those that have one are the outline's variables, in this order. */
  name?: string
  /** What to call one that has no name when a test of it is quoted, such as "visits to hall". */
  description?: string
  /** Without variables or dice. */
  initial: Expression
  /** It holds the name of a landmark that play has already passed, and may reach a `revisit`. */
  isBookmark?: boolean
  /** The game sets it, but it gets its value only when it is first read, and perhaps one that stands for many. Only the story's own tests of it can be trusted. */
  isDrawnLate?: boolean
}

/** Changes nothing, though a function may roll dice or fail. */
export type Expression =
  | { kind: 'value'; value: Value }
  | { kind: 'variable'; variable: Variable }
  /** A function of the story's library. */
  | { kind: 'call'; name: string; args: Expression[] }
  /** Unknown if the test is. */
  | { kind: 'choose'; test: Expression; yes: Expression; no: Expression }
  /** As in JavaScript. If the left is unknown, only a boolean on the right that settles it makes the whole known. */
  | { kind: 'and' | 'or'; left: Expression; right: Expression }
  /** A `Reference` to a variable, and what one refers to. */
  | { kind: 'refer'; variable: Variable }
  | { kind: 'load'; reference: Expression }
  /** How many of the offers collected so far pass the filter. */
  | { kind: 'offered'; among: OfferFilter }

/** Each side gives a list of texts. An offer passes if it has all tags of the first, and none of the second. */
export interface OfferFilter {
  with?: Expression
  without?: Expression
}

/** Ways in which real play may differ from the program's. */
export type Doubt =
  /** Code that is not modelled, or a made-up value, may take the player elsewhere: nothing is proved. */
  | 'hiddenRoutes'
  /** Play can go on from an ending with its variables kept, and so come to what one playthrough cannot. */
  | 'playsOn'
  /** The counts of words are approximate. */
  | 'words'

export type Instruction = (Assignment | Control | Offering | Prose | Remark) & {
  /** Where play goes on if a function fails here. Without it, the player is stuck. */
  rescue?: Label
}

type Assignment =
  | { op: 'set'; variable: Variable; value: Expression }
  | { op: 'store'; reference: Expression; value: Expression }
  /** All at once: each of `to` gets what its counterpart in `from` held. */
  | { op: 'copy'; from: readonly Variable[]; to: readonly Variable[] }
  /** Back to their initial values. */
  | { op: 'reset'; variables: readonly Variable[] }

type Control =
  /** `name` is the writer's for the place, by which an endless loop is described. */
  | { op: 'jump'; to: Label; name?: string }
  /**
   * Goes on if the test holds. An unknown one is a guess between the two ways. `written` is the test in the writer's words.
   * An `aside` is a guess that cannot change how play comes out: its other way leads to more words, or to choices that
   * only reveal some. The search and the sample go on from it, and only the search for lines tries the other way.
   */
  | { op: 'branch'; test: Expression; otherwise: Label; written?: string; aside?: 'words' | 'choices' }
  /** Goes on if no case has the value. */
  | { op: 'switch'; value: Expression; cases: readonly [string | number, Label][] }
  /** Jumps to the landmark that a bookmark names. Goes on if it names none. */
  | { op: 'revisit'; bookmark: Variable }
  | {
      op: 'call'
      to: Label
      /** Worked out first, and all set after `saves` are put aside. */
      args: readonly [Variable, Expression][]
      /** They get their values back when the call ends. Only the code returned to may rely on that. */
      saves: readonly Variable[]
      /** It speaks in the middle of a line: line breaks before its first words, and all space after its last, go. */
      inline?: boolean
    }
  /** Fails if there is no call to go back to. */
  | { op: 'return' }
  /** Ends the call as `return` does, but goes on here. */
  | { op: 'leave' }
  /** Forgets every call and offer, as when a page is turned. */
  | { op: 'clear' }
  /** Play is at this node from now on. It counts as a visit unless `quiet`. */
  | { op: 'enter'; node: string; quiet?: boolean }
  | { op: 'end'; ending: string }
  /** The player is stuck, and this is the line to blame. */
  | { op: 'stop' }

/** An offer is a way to go on later, with the calls that were running when it was made. */
type Offering =
  | {
      op: 'offer'
      to: Label
      /** A list of texts, for filters. */
      tags: Expression
      /** They get their present values back when it is taken. Only the code that it leads to may rely on that. */
      captures: readonly Variable[]
      /** Tells the format which choice it is, if the player is asked. */
      choice?: Expression
      /** Its text as written, unless a `say` has it. That makes it a piece of the story's prose. */
      label?: string
      /** Entered when the player is asked. */
      node?: string
      /** It is still there after it has been taken. */
      stays?: boolean
      /** It is not made if the same one, with the same tags, choice and captured values, is already there. */
      unique?: boolean
      /** It is on every page, and the story can be played without it. A sample of a very large story passes it by. */
      isSideTrip?: boolean
      /** It is left out of a question if taking it would change nothing. */
      unlessIdle?: boolean
    }
  | { op: 'withdraw'; among: OfferFilter }
  /** The player takes one, which counts as a step. With none, the player is stuck. */
  | { op: 'ask'; among: OfferFilter }
  /** The story takes one, counted from 0, or from the end if negative. Goes on if there is no such offer. */
  | { op: 'take'; among: OfferFilter; index: Expression }

type Prose =
  /** A line break is the text "\n" alone. What is `apart` never joins the words around it, and may give its own count of `words`. One that `isLabel` is the text of the offer that follows it, and with no `words` is nothing else. */
  | { op: 'say'; value: Expression; apart?: boolean; words?: number; isLabel?: boolean }
  /** Takes back the line breaks before it, and drops those that follow it. */
  | { op: 'glue' }
  /** What is said up to the `end-text` at `end` is not read by the player. Only if `kept` is it put together. */
  | { op: 'begin-text'; end: Label; kept: boolean }
  | { op: 'end-text'; into?: Variable }

type Remark =
  /** A finding, once for each place and `subject`. An error stays one only if a route to it is proved. */
  | ({ op: 'report'; message: Expression; subject?: Expression } & Pick<
      Finding,
      'code' | 'severity' | 'cause'
    >)
  /** With `unlessFresh`, there is no doubt if no variable matters at that label and play gets to `node` anyway. */
  | { op: 'doubt'; about: Doubt; unlessFresh?: { label: Label; node: string } }
  /** The story runs a text as code that has not been lowered. See `LoweredStory.withTexts`. */
  | { op: 'unforeseen'; text: Expression }

export type InstructionOf<Op extends Instruction['op']> = Extract<Instruction, { op: Op }>
