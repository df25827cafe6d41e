import { apply, constant } from '../../../engine/story/language/assembler'
import type { Expression, Label, OfferFilter } from '../../../engine/story/language/program'
import type { TwineBlock } from '../tree/language'

/** What encloses some code. A block is lowered once for each scope that it runs in, so play keeps track of none. */
export interface Scope {
  /** The passage whose page this is, unless the code is shared by several. */
  page: string | undefined
  /** The includes and widget calls that led here, which tell one use of a link from another. */
  route: string
  regions: readonly string[]
  /** False in a header, a footer or the sidebar. */
  own: boolean
  shows: 'all' | 'links' | 'nothing'
  /** Whether the page is already on the screen. */
  isDrawn: boolean
  /** Where `break` and `continue` lead. */
  loop?: Record<'break' | 'continue', Label>
}

export const FRAME: Scope = {
  page: undefined,
  route: '',
  regions: [],
  own: false,
  shows: 'all',
  isDrawn: false,
}

export interface Blocks {
  /** Emits a block where the code now is. */
  lower(block: TwineBlock, scope: Scope): void
  /** A block as a subroutine. */
  routine(block: TwineBlock, scope: Scope): Label
}

/** All that is on a page is an offer. These are the tags that they are told apart by. */
export const TAG = {
  /** A link, a timer or a script's jump: something that can move play on. */
  link: 'link',
  own: 'own',
  once: 'once',
  /** A timer that goes off once, and that the player can forestall. */
  wait: 'wait',
  script: 'script',
  /** It can take the player off the page. */
  exit: 'exit',
  /** An exit that is not a menu's link to a fixed passage. */
  onward: 'onward',
  undo: 'undo',
  /** A menu's link that does nothing but lead to a fixed passage. */
  plain: 'plain',
  /** Runs when the page has been drawn; after any gotos; or when no link is left. */
  done: 'done',
  soon: 'soon',
  more: 'more',
  goto: 'goto',
  field: 'field',
  to: (passage: string): string => `to ${passage}`,
  inside: (region: string): string => `in ${region}`,
  needs: (region: string): string => `needs ${region}`,
  region: (region: string): string => `region ${region}`,
  hidden: (region: string): string => `hidden ${region}`,
  forgotten: (region: string): string => `forgotten ${region}`,
  /** Singles out what one piece of code offers. */
  id: (id: number | string): string => `id ${id}`,
} as const

export function tagsIn({ own, regions }: Scope, ...tags: (string | false)[]): Expression {
  return constant([...tags, own && TAG.own, ...regions.map(TAG.inside)].filter((tag) => tag !== false))
}

export function tagged(tags: readonly string[], without?: Expression): OfferFilter {
  return { with: constant(tags), without }
}

export const countOf = (among: OfferFilter): Expression => ({ kind: 'offered', among })
export const anyOf = (among: OfferFilter): Expression => apply('>', countOf(among), constant(0))
export const noneOf = (among: OfferFilter): Expression => apply('is', countOf(among), constant(0))
