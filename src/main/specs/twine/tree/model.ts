import { entryOf, Numbering } from '#shared/model/collections'
import { countWords } from '#shared/model/kinds/story/count-words'
import type { Doubts } from '../../../engine/story/imported'
import type { TwineLink, TwineStatement } from './language'
import type { Notes } from './notes'
import type { PassageMap } from './passage-map'
import type { Relevance } from './relevance'
import type { Roles } from './roles'
import { blocksOf, statementsIn, targetOf, writesOf } from './walk'

/** All that one search knows of a story, and what it learns on the way. */
export class Model {
  readonly doubts: Required<Doubts>
  readonly ids = new Numbering<object>()
  readonly hasUndo: boolean
  /** Whether play has yet gone down a branch that may not be open. */
  hasGuessed = false
  private readonly wordCounts = new Map<string, number>()
  private readonly waits = new Map<TwineLink, boolean>()

  constructor(
    readonly map: PassageMap,
    readonly roles: Roles,
    /** What can change where play goes. */
    readonly structure: Relevance,
    /** What this search keeps track of: `structure`, or more. */
    readonly tracked: Relevance,
    readonly notes: Notes,
  ) {
    this.doubts = { hiddenRoutes: false, playsOn: false, words: !tracked.prose }
    this.hasUndo = map.statements.some((statement) => targetOf(statement) === 'undo')
  }

  wordsIn(text: string): number {
    return entryOf(this.wordCounts, text, () => countWords(text))
  }

  /** Whether it matters if the player acts before a timer does. If not, the player is taken to wait for it. */
  isRace(timer: TwineLink): boolean {
    const outsideLinks = (each: TwineStatement): TwineStatement[][] =>
      each.kind === 'link' && each.trigger === 'click' ? [] : [...blocksOf(each), ...this.map.calledBy(each)]
    const changesPlay = (each: TwineStatement): boolean =>
      each.kind === 'goto' ||
      (each.kind === 'revise' && this.structure.has(each)) ||
      writesOf(each).some((name) => name.startsWith('$') && this.structure.has(name))
    return entryOf(
      this.waits,
      timer,
      () =>
        this.structure.has(timer) &&
        (timer.repeats || statementsIn([timer.body], outsideLinks).some(changesPlay)),
    )
  }
}
