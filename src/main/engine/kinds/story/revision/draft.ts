import type { Located } from '#shared/model/kinds/story/outline'
import { evenSpaces } from '#shared/model/words'

/**
 * The source of an Ink, Twine or Yarn story, cut into the parts that its writer thinks in, without comments or layout.
 * Edits are read from this and not from the outline, which also holds what only the search discovered.
 */
export interface StoryDraft {
  kind: 'draft'
  /** Only drafts in one notation can be set against each other statement by statement. */
  notation: 'Ink' | 'compiled Ink' | 'Twine' | 'Yarn'
  title?: string
  parts: Part[]
  /** The story's JavaScript. */
  script?: string
}

export interface Part extends Located {
  kind: 'knot' | 'stitch' | 'passage' | 'node' | 'function' | 'variable' | 'constant' | 'list' | 'enum'
  /** For a place in the story, the id of its node. */
  name: string
  /** The name of a stitch's knot. */
  parent?: string
  statements: Statement[]
  /** Sorted. */
  tags?: string[]
  /** It is run along with others, such as start-up passages, so their order matters. */
  runsInTurn?: boolean
}

/** A line of Ink or Yarn, or in Twine a sentence, a link or a macro. */
export interface Statement extends Located {
  /** A `close` ends a block that a statement which `opens` began. */
  kind: 'prose' | 'choice' | 'logic' | 'tag' | 'close'
  opens?: boolean
  written: string
  /** No space parts it from the one before. */
  isJoined?: boolean
  /** What a choice is known by within its part. */
  name?: string
  pieces: DraftPiece[]
}

export interface DraftPiece {
  /** A choice's `label` is what the player picks. All else that the player reads is `prose`. */
  role: 'prose' | 'label' | 'condition' | 'target' | 'logic'
  written: string
  /** Two pieces mean the same if these are equal. */
  tokens: DraftToken[]
}

/** What may be the name of a part is set apart, so that it can follow a renaming. */
export type DraftToken = string | { name: string }

export function isPlace({ kind }: Part): boolean {
  return kind === 'knot' || kind === 'stitch' || kind === 'passage' || kind === 'node'
}

/** A text as it is compared. Undefined if it says nothing. */
export function proseOf(text = ''): string | undefined {
  return evenSpaces(text) || undefined
}
