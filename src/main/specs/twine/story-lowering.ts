import type { TwineBlock, SourceSite } from './tree/language'
import { Notes } from './tree/notes'
import type { PassageLowering } from './lowering'
import { StoryScripts } from './scripts'
import type { PassageSource } from './source'

/** What a story format adds to the passage language. */
export interface Dialect {
  name: string
  unset: 0 | undefined
  /** Whether scripts in passages can reach the story's variables and its engine without the story's help. */
  isScriptable: boolean
  hasMarkup(text: string): boolean
  roleOf(passage: PassageSource): Role | undefined
  /** Emits the passage's statements. */
  lower(passage: PassageLowering): void
}

export type Role =
  | 'startup'
  | 'silent-startup'
  | 'header'
  | 'footer'
  | 'silent-header'
  | 'silent-footer'
  | 'sidebar'
  | 'unused'

/** What is gathered from all passages while they are lowered. */
export class StoryLowering {
  readonly notes = new Notes()
  readonly scripts: StoryScripts
  readonly names: Set<string>
  readonly widgets = new Map<string, TwineBlock>()
  readonly snippets = new Map<string, TwineBlock>()
  readonly scripted = new Set<string>()
  readonly shownByScripts = new Set<string>()
  /** Texts with markup in them, by where each first stands. More are added while these are lowered. */
  readonly markupTexts = new Map<string, SourceSite>()
  buildsMarkup = false
  statements = 0
  private made = 0

  constructor(
    readonly passages: readonly PassageSource[],
    readonly dialect: Dialect,
  ) {
    this.scripts = new StoryScripts(passages)
    this.names = new Set(passages.map(({ name }) => name))
  }

  /** A name for a temporary variable or a region that no writer's can equal. */
  newName(): string {
    return `_ ${this.made++}`
  }
}
