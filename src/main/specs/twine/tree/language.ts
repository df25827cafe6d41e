import type { FunctionName } from './functions'
import type { TwineValue } from './values'

/** Where a macro or link stands. Each has its own object, so that it counts once towards coverage. */
export interface SourceSite {
  file: string
  line: number
  passage: string
}

/**
 * A variable's first character tells how long it lasts: `$` is the writer's and `#` the engine's, both for the
 * whole playthrough, and `_` lasts for one page.
 */
export type TwineExpression =
  | { kind: 'value'; value: TwineValue }
  | { kind: 'variable'; name: string }
  | { kind: 'call'; name: FunctionName; args: TwineExpression[] }
  | { kind: 'spread'; list: TwineExpression }
  | { kind: 'choose'; test: TwineExpression; yes: TwineExpression; no: TwineExpression }
  | { kind: 'and' | 'or'; left: TwineExpression; right: TwineExpression }
  | { kind: 'assign'; name: string; path: TwineExpression[]; value: TwineExpression; oneBased?: boolean }
  | { kind: 'sequence'; steps: TwineExpression[] }

export type TwineBlock = TwineStatement[]

/** A passage's name, or the moment before the last move. */
export type LinkTarget = TwineExpression | 'undo'

export interface Branch {
  test: TwineExpression
  /** The test as the writer would say it. */
  condition: string
  body: TwineBlock
}

export interface TwineLink {
  kind: 'link'
  site: SourceSite
  /**
   * What sets it off: the player, time passing, a script perhaps, the showing of its hidden region, the page
   * having been drawn, or there being no other link left.
   */
  trigger: 'click' | 'timer' | 'script' | 'show' | 'done' | 'more'
  label: TwineExpression
  /** The label in the outline. */
  text: string
  /** Worked out when the link is shown, and followed after `body` has run. */
  target?: LinkTarget
  body: TwineBlock
  repeats: boolean
  /** Variables that `body` sees as they were when the link was shown. */
  captures: string[]
  /** A region that has to be on the page. */
  needs?: string
}

export type TwineStatement =
  | TwineLink
  | ({ site: SourceSite } &
      /** Prose from one line, as the player reads it. The end of "$name's" is in `text`, but is not one of the `words`. */
      (
        | { kind: 'text'; text: string; words: number }
        | { kind: 'print'; value: TwineExpression }
        | { kind: 'do'; effect: TwineExpression; source?: string }
        | { kind: 'if'; branches: Branch[] }
        | { kind: 'loop'; test: TwineExpression; body: TwineBlock }
        | { kind: 'break' | 'continue' }
        | { kind: 'goto'; target: LinkTarget; halts: boolean }
        /** Runs a passage or a widget in place. */
        | { kind: 'include'; name: TwineExpression }
        /** Its words are not the story's prose. Unless `links` is set, nothing in it can be seen. */
        | { kind: 'aside'; links: boolean; body: TwineBlock }
        /** A form field. With no list of options, it can hold anything. */
        | { kind: 'input'; name: string; path: string[]; options?: TwineExpression }
        /** A named part of the page, and a change to one. */
        | { kind: 'region'; name: string; body: TwineBlock }
        | { kind: 'revise'; how: 'replace' | 'append' | 'show' | 'hide'; region: string; body: TwineBlock }
        /** Code that is not modelled and may take the player anywhere. */
        | { kind: 'escape' }
      ))

export type StatementOf<Kind extends TwineStatement['kind']> = Extract<TwineStatement, { kind: Kind }>

export interface Passage {
  site: SourceSite
  name: string
  tags: string[]
  /** Its first words. */
  excerpt: string
  body: TwineBlock
  /** Set for a header, a start-up passage and the like, which are not places in the story. */
  special: boolean
}

/** A story as a tree that is alike for all of Twine's formats. `lowerTwine` takes it on to the story language. */
export interface TwineProgram {
  start: string
  /** In the writer's order. */
  passages: Map<string, Passage>
  /** By the name that `widgetName` gives. */
  widgets: Map<string, TwineBlock>
  /** Texts with markup in them, which runs when they are printed. */
  snippets: Map<string, TwineBlock>
  /** Set if the story puts markup together as it runs. */
  parseMarkup?: (text: string, site: SourceSite) => TwineBlock
  startup: TwineBlock
  header: TwineBlock
  footer: TwineBlock
  /** The value of a variable that was never set. */
  unset: TwineValue
  /** Whether a page is put together off the screen, where the macros that change a part of it cannot find that. */
  drawsOffPage?: boolean
  /** Variables that the story's JavaScript may change at any time. */
  scripted: Set<string>
  /** Passages that the story's JavaScript shows, in a dialog for example. */
  shownByScripts: Set<string>
}

/** The region that holds the whole page. */
export const WHOLE_PAGE = '*'

/** Variables that the engine sets as each passage begins. */
export const PAGE = {
  name: '#passage',
  tags: '#tags',
  previous: '#previous',
  /** The last passage that was not this one. */
  other: '#other',
} as const

export const TURNS = '#turns'
export const OWN_VISITS = '_visits:'

export const visitsTo = (passage: string): string => `#visits:${passage}`
export const isVisits = (name: string): boolean => name.startsWith(visitsTo(''))

/** A line break keeps it apart from every passage's name. */
export const widgetName = (name: string): string => `\n${name}`

export const isTemporary = (name: string): boolean => name.startsWith('_')

/** For a temporary variable or a region of the lowering's own. The space keeps it apart from every writer's name. */
export const madeUpName = (number: number): string => `_ ${number}`
export const isMadeUp = (name: string): boolean => name.startsWith('_ ')

export const literal = (value: TwineValue): TwineExpression => ({ kind: 'value', value })
export const variable = (name: string): TwineExpression => ({ kind: 'variable', name })
export const call = (name: FunctionName, ...args: TwineExpression[]): TwineExpression => ({
  kind: 'call',
  name,
  args,
})
export const sequence = (...steps: TwineExpression[]): TwineExpression => ({ kind: 'sequence', steps })

export function assign(name: string, value: TwineExpression): TwineExpression {
  return { kind: 'assign', name, path: [], value }
}

export function choose(test: TwineExpression, yes: TwineExpression, no: TwineExpression): TwineExpression {
  return { kind: 'choose', test, yes, no }
}

export function increment(name: string): TwineExpression {
  return assign(name, call('+', variable(name), literal(1)))
}

/** Of numbers or of texts, in either dialect. */
export function isSum(expression: TwineExpression): boolean {
  return expression.kind === 'call' && (expression.name === '+' || expression.name === 'plus')
}

export function textOf(expression: LinkTarget | undefined): string | undefined {
  if (typeof expression !== 'object' || expression.kind !== 'value') return undefined
  return typeof expression.value === 'string' ? expression.value : undefined
}
