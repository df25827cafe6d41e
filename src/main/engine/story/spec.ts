import type {
  OutlineBeat,
  OutlineEnding,
  OutlineVariable,
  StoryValue,
} from '#shared/model/kinds/story/outline'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { SourceText } from '#shared/model/source-text'

/** A checked story in Playgauge's own format. */
export interface StorySpec extends Dialogue {
  kind: 'story'
  name: string
  description?: string
  file: string
  checks: SourceText[]
  /** The settings that the spec makes under `sample` and `limits`. */
  choices: Partial<StorySettings>
  beats: OutlineBeat[]
}

/** The playable part of a story. Nodes, endings and variables are referred to by their indexes here. */
export interface Dialogue {
  start: number
  nodes: StoryNode[]
  endings: OutlineEnding[]
  variables: OutlineVariable[]
}

export interface StoryNode {
  id: string
  scene?: string
  text?: string
  ending?: number
  choices: StoryChoice[]
  line?: number
}

export interface StoryChoice {
  text?: string
  target: number
  when?: Condition
  /** In the order in which they apply. */
  effects: StoryEffect[]
  line?: number
}

export const COMPARISONS = ['>=', '<', '==', '!=', '>', '<='] as const

export type Condition = Test | { op: 'and' | 'or'; parts: Condition[] } | { op: 'not'; part: Condition }

export interface Test {
  op: (typeof COMPARISONS)[number]
  variable: number
  value: StoryValue
}

export type StoryEffect =
  { op: 'set'; variable: number; value: StoryValue } | { op: 'add'; variable: number; value: number }

/** `add` keeps a var within these. */
export const VAR_RANGE = { least: 0, most: 100 } as const
