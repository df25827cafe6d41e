import { closureOf, entryOf } from '#shared/model/collections'
import {
  isSum,
  textOf,
  type Passage,
  type StatementOf,
  type TwineLink,
  type TwineStatement,
} from './language'
import type { PassageMap } from './passage-map'
import { partsOf, targetOf } from './walk'

/** With undo links in more passages than this, they are navigation, like the format's own back button. */
const MOST_PASSAGES_WITH_UNDO = 4

/** A menu that is the only way to more of the story than this is how the story is played. */
const LARGEST_SHARE_BEHIND_MENUS = 1 / 4

const PLAY_AGAIN =
  /restart|replay|(play|start|try|begin) (again|over)|new game|recome[çn]|recommenc|rejouer|reinici|ricomincia|neu ?start|заново|重新|重玩|もう一度|最初から/i

const TO_THE_BEGINNING = /(to|from) the beginning/i

/** How prose says that the story is over. */
const SAYS_END =
  /\bTHE END\b|^\W*(The End|The end|Fin|FIN|Ende|ENDE|Fim|FIM|完|終)\W*$|\b(Game Over|GAME OVER|Game over)\b/m

/** And how a link says so. */
const IS_END = /^\W*((the )?end|game over|fin|ende|fim)\W*$/i

/** The names of pages that are about the story, and no part of it. */
const ABOUT_THE_STORY =
  /^\W*(about|credits|help|how to play|instructions|settings|options|(content|trigger) warnings?|notes?|to-?do|changelog|template|inventory|stats)\W*$/i

/** A `declared` ending stops play whatever links it has. */
type EndingKind = 'declared' | 'linkless' | 'none'

const isLink = (statement: TwineStatement): statement is TwineLink => statement.kind === 'link'

/** Which passages are places in the story, and which of those end it. */
export class Roles {
  /** Passages that are only ever shown inside others are not among them. */
  readonly places: Set<string>
  /** Places that no link names. */
  readonly orphans: string[]
  /** The places that a header, a footer or the sidebar leads to. */
  readonly menuPages: Set<string>
  /** The passages whose undo links are not counted as choices. */
  readonly undoIgnored: Set<string>
  /** Whether most of the story can be played without those. */
  readonly canSkipMenus: boolean
  private readonly kinds = new Map<string, EndingKind>()

  constructor(private readonly map: PassageMap) {
    const { passages, start, header, footer, shownByScripts } = map.program
    const linked = new Set([start, ...this.destinationsIn(map.statements)])
    const included = new Set(
      map.statements.flatMap((each) => (each.kind === 'include' ? this.shownBy(each) : [])),
    )
    const isPart = ({ name, special }: Passage): boolean =>
      special || included.has(name) || shownByScripts.has(name) || this.isUtility(name)
    this.places = new Set(
      [...passages.values()].filter((each) => linked.has(each.name) || !isPart(each)).map(({ name }) => name),
    )
    this.orphans = [...this.places].filter((name) => !linked.has(name))
    this.menuPages = new Set(this.destinationsIn([...map.contentsOf(header), ...map.contentsOf(footer)]))
    this.undoIgnored = this.findIgnoredUndo()
    const reachedFrom = (...names: string[]): number =>
      closureOf(names, (name) => this.destinationsIn(this.contentsOf(name))).size
    const all = reachedFrom(start, ...this.menuPages)
    this.canSkipMenus = all - reachedFrom(start) - this.menuPages.size <= all * LARGEST_SHARE_BEHIND_MENUS
  }

  /** The passage's own links that can take the player off it. */
  exitsOf(name: string): TwineLink[] {
    return this.contentsOf(name)
      .filter(isLink)
      .filter((link) => link.trigger !== 'show' && this.map.leadsOut(link))
  }

  endingKind(name: string): EndingKind {
    return entryOf(this.kinds, name, () => {
      if (this.isTagged(name, 'ending') || this.onlyOffersReplay(name)) return 'declared'
      return this.exitsOf(name).length === 0 ? 'linkless' : 'none'
    })
  }

  isTagged(name: string, tag: string): boolean {
    return this.map.program.passages.get(name)!.tags.some((each) => each.toLowerCase() === tag)
  }

  onlyOffersReplay(name: string): boolean {
    const { start } = this.map.program
    const exits = this.exitsOf(name).filter(({ target }) => target !== 'undo')
    const saysEnd = (): boolean =>
      this.contentsOf(name).some((each) => each.kind === 'text' && SAYS_END.test(each.text))
    const goesBack = ({ text }: TwineLink): boolean =>
      TO_THE_BEGINNING.test(text) && !ABOUT_THE_STORY.test(name)
    const replays = (link: TwineLink): boolean =>
      this.leadsOnlyTo(link, start) &&
      (PLAY_AGAIN.test(link.text) || IS_END.test(link.text) || goesBack(link) || saysEnd())
    // A menu that asks whether to restart is linked from all over the story, and ends nothing.
    const asks = this.menuPages.has(name) || exits.length < this.exitsOf(name).length
    return name !== start && !asks && exits.length > 0 && exits.every(replays)
  }

  contentsOf(name: string): TwineStatement[] {
    return this.map.contentsOf(this.map.program.passages.get(name)!.body)
  }

  destinationsIn(statements: readonly TwineStatement[]): string[] {
    return statements.flatMap((each) => this.map.destinationsOf(targetOf(each)))
  }

  /** A name that is put together, as in `"Room" + $n`, is taken to mean the passages whose names begin so. */
  private shownBy({ name }: StatementOf<'include'>): string[] {
    const { map } = this
    if (!isSum(name)) return map.destinationsOf(name)
    const beginning = partsOf(name).find(({ kind }) => kind === 'value' || kind === 'variable')
    const prefix = textOf(beginning)
    const alike = prefix ? [...map.program.passages.keys()].filter((each) => each.startsWith(prefix)) : []
    return [...map.destinationsOf(name), ...alike]
  }

  private leadsOnlyTo(link: TwineLink, name: string): boolean {
    const targets = [link, ...this.map.contentsOf(link.body)]
      .map(targetOf)
      .filter((target) => target !== undefined)
    return targets.every((target) => textOf(target) === name)
  }

  /** A passage that leads nowhere, and is a note or a piece of code. If nothing links to it, it is no lost ending. */
  private isUtility(name: string): boolean {
    const contents = this.contentsOf(name)
    if (
      this.isTagged(name, 'ending') ||
      this.isTagged(name, 'end') ||
      contents.some((each) => targetOf(each) !== undefined)
    )
      return false
    const isCode = contents.length > 0 && !contents.some(({ kind }) => kind === 'text' || kind === 'print')
    const isTool = contents.some(({ kind }) => kind === 'input' || kind === 'loop') || /\bdebug\b/i.test(name)
    return isCode || isTool || ABOUT_THE_STORY.test(name)
  }

  /** Undo stays a choice wherever the links forward lead neither to an ending nor to the start. */
  private findIgnoredUndo(): Set<string> {
    const { start, header, footer } = this.map.program
    const undoes = (statements: TwineStatement[]): boolean =>
      statements.some((each) => targetOf(each) === 'undo')
    const everywhere = undoes(this.map.contentsOf(header)) || undoes(this.map.contentsOf(footer))
    const comingFrom = new Map<string, string[]>()
    const optional: string[] = []
    for (const name of this.places) {
      const onward = this.destinationsIn(this.contentsOf(name))
      for (const next of onward) entryOf(comingFrom, next, () => []).push(name)
      const goesOn = onward.some((next) => next !== start)
      if (everywhere || (goesOn && undoes(this.contentsOf(name)))) optional.push(name)
    }
    if (!everywhere && optional.length <= MOST_PASSAGES_WITH_UNDO) return new Set()
    const goals = [start, ...[...this.places].filter((name) => this.endingKind(name) !== 'none')]
    const leadOn = closureOf(goals, (name) => comingFrom.get(name) ?? [])
    return new Set(optional.filter((name) => leadOn.has(name) && !this.menuPages.has(name)))
  }
}
