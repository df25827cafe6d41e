import type { TwineBlock, TwineLink, StatementOf } from './language'
import type { VariableStore } from './store'
import type { UNKNOWN, TwineValue } from './values'

export const UNDO = Symbol('undo')
/** Where a link leads when its target is a variable that nothing sets. */
export const UNSET = Symbol('unset')

export type Destination = string | typeof UNDO | typeof UNSET | typeof UNKNOWN

/** What encloses the code that is running. */
export interface PageScope {
  /** The includes and widget calls that led here, which tell one use of a link from another. */
  route: string
  regions: readonly string[]
  /** False in a header, a footer or the sidebar. */
  own: boolean
  shows: 'all' | 'links' | 'nothing'
}

/** What is left to run: the rest of a block, then the rest of those around it. */
export interface BlockFrame {
  block: TwineBlock
  index: number
  scope: PageScope
  depth: number
  isLoopBody: boolean
  outer: BlockFrame | undefined
}

export interface OfferedLink {
  kind: 'offer'
  scope: PageScope
  link: TwineLink
  destination: Destination | undefined
  captured: readonly TwineValue[]
  /** How many other offers on the page this same link has made, in a loop for example. */
  occurrence: number
  label: string
}

export interface FormField {
  kind: 'field'
  scope: PageScope
  input: StatementOf<'input'>
  options: TwineValue
}

/** That a region is on the page, or that it is hidden. */
export interface RegionMark {
  kind: 'region' | 'hidden'
  scope: PageScope
  name: string
}

export type PageItem = OfferedLink | FormField | RegionMark

/** How things stood as a passage began: what undo goes back to. */
export interface HistoryEntry {
  passage: string
  store: VariableStore
  before: HistoryEntry | 'forgotten' | undefined
}

/** A point in a statement where chance, or a value that is not known, decides. */
export interface Fork {
  kind: 'chance' | 'guess'
  weights: readonly number[]
  /** How the earlier forks in this statement went. */
  taken: readonly number[]
}

/** Play stands still at a fork, on a finished page, or on a page that sends the player on. */
export interface PlayState {
  passage: string
  store: VariableStore
  items: readonly PageItem[]
  frame: BlockFrame | undefined
  fork: Fork | undefined
  leaving: Destination | undefined
  /** Whether the page has been shown whole, so that what runs now is the answer to a click. */
  shown: boolean
  /** Undefined until the start-up code has run. */
  moment: HistoryEntry | undefined
}

export const PAGE_SCOPE: PageScope = { route: '', regions: [], own: false, shows: 'all' }

export function frameOf(
  block: TwineBlock,
  scope: PageScope,
  outer?: BlockFrame,
  isLoopBody = false,
): BlockFrame {
  return { block, index: 0, scope, depth: (outer?.depth ?? 0) + 1, isLoopBody, outer }
}

export function advanced({ block, index, scope, depth, isLoopBody, outer }: BlockFrame): BlockFrame {
  return { block, index: index + 1, scope, depth, isLoopBody, outer }
}
