import type { PassageLowering } from './passage-lowering'
import { StoryScripts } from './scripts'
import type { PassageSource, StorySource } from './source'
import { Styles } from './styles'
import { TwineSurvey } from './survey'
import type { ContainerCall } from './tree/container-widgets'
import { naturalOrder } from './tree/functions'
import { madeUpName, type SourceSite, type TwineBlock } from './tree/language'
import { Notes } from './tree/notes'

/** What a story format adds to the passage language. */
export interface Dialect {
  name: string
  unset: 0 | undefined
  /** Whether scripts in passages can reach the story's variables and its engine without the story's help. */
  isScriptable: boolean
  drawsOffPage?: boolean
  hasMarkup(text: string): boolean
  rolesOf(passage: PassageSource, story: StoryLowering): Role[]
  /** Whether passages with one role run in the order of their names, and not of the source. */
  sortsByName?(story: StoryLowering): boolean
  /** Emits the passage's statements. */
  lower(passage: PassageLowering): void
}

export type Role =
  | 'startup'
  | 'definitions'
  | 'early-startup'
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
  readonly containerCalls: ContainerCall[] = []
  readonly scripted = new Set<string>()
  readonly shownByScripts = new Set<string>()
  /** Texts with markup in them, by where each first stands. More are added while these are lowered. */
  readonly markupTexts = new Map<string, SourceSite>()
  buildsMarkup = false
  statements = 0
  private made = 0

  readonly passages: readonly PassageSource[]
  readonly styles: Styles

  constructor(
    private readonly source: StorySource,
    readonly dialect: Dialect,
    readonly survey = new TwineSurvey(),
  ) {
    this.passages = source.passages
    this.scripts = new StoryScripts(this.passages)
    this.styles = new Styles(this.passages, this.scripts)
    this.names = new Set(this.passages.map(({ name }) => name))
  }

  /** A story that names no version is neither before nor from any, and is read as leniently as can be. */
  isFrom(version: string): boolean {
    return /^\d/.test(this.source.version ?? '') && naturalOrder(this.source.version!, version) >= 0
  }

  isBefore(version: string): boolean {
    return /^\d/.test(this.source.version ?? '') && !this.isFrom(version)
  }

  mayBeFirstPage(passage: string): boolean {
    return passage === (this.source.start ?? 'Start') || this.survey.isPart(passage)
  }

  newName(): string {
    return madeUpName(this.made++)
  }
}
