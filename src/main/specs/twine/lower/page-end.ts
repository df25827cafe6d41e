import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Label, OfferFilter } from '../../../engine/story/language/program'
import { textOf, type TwineLink, type TwineStatement } from '../tree/language'
import type { LoweringContext } from './context'
import type { Fields } from './fields'
import { anyOf, countOf, noneOf, TAG, tagged } from './scope'

/** The links that the player can see and that have these tags. */
type Seen = (...tags: string[]) => OfferFilter

const choose = (test: Expression, yes: Expression, no: Expression): Expression => ({
  kind: 'choose',
  test,
  yes,
  no,
})
const moreOf = (all: OfferFilter, some: OfferFilter): Expression => apply('>', countOf(all), countOf(some))

/** Lowers what happens when a page's code has run: the story goes on by itself, ends, or asks the player. */
export class PageEnd {
  constructor(
    private readonly context: LoweringContext,
    private readonly fields: Fields,
    /** Where a page starts with no page before it. */
    private readonly afresh: (passage: string) => Label,
  ) {}

  /** Each step is left out where the page has nothing for it. */
  lower(passage: string): void {
    const { code, map, steering, variables } = this.context
    const statements = map.onPage(passage)
    const links = statements.filter((each) => each.kind === 'link')
    const has = (trigger: TwineLink['trigger']): boolean => links.some((link) => link.trigger === trigger)
    const timers = links.filter((link) => link.trigger === 'timer' && steering.has(link))
    const takeFirst = (tag: string): void =>
      code.emit({ op: 'take', among: tagged([tag]), index: constant(0) })

    if (has('done')) takeFirst(TAG.done)
    if (statements.some((each) => each.kind === 'goto' && !each.halts)) takeFirst(TAG.goto)
    if (timers.some((timer) => !steering.isRace(timer))) takeFirst(TAG.soon)
    const unseen = this.findUnseen(statements) ? read(variables.unseen) : undefined
    const seen: Seen = (...tags) => tagged([TAG.link, ...tags], unseen)
    if (has('more')) code.when(noneOf(seen()), () => takeFirst(TAG.more))
    this.fields.fill(statements, unseen)
    if (has('script')) this.guessAtScripts(seen)
    const waits = timers.some((timer) => !timer.repeats && steering.isRace(timer))
    this.endOrAsk(passage, seen, (...tags) => {
      if (waits) this.waitIfAlone((...more) => seen(...tags, ...more))
      code.emit({ op: 'ask', among: seen(...tags) })
    })
  }

  /** Lists the tags of what is hidden, and of links that need something that is not there. False if there can be none. */
  private findUnseen(statements: readonly TwineStatement[]): boolean {
    const { code, map, variables } = this.context
    const hidden = new Set(
      statements.flatMap((each) => (each.kind === 'revise' && each.how === 'hide' ? [each.region] : [])),
    )
    const needed = new Set(
      statements.flatMap((each) =>
        each.kind === 'link' && each.needs && map.writtenRegions.has(each.needs) ? [each.needs] : [],
      ),
    )
    if (hidden.size + needed.size === 0) return false
    const variable = variables.unseen
    const add = (test: Expression, ...tags: string[]): void =>
      code.when(test, () =>
        code.emit({ op: 'set', variable, value: apply('append', read(variable), ...tags.map(constant)) }),
      )
    code.emit({ op: 'reset', variables: [variable] })
    for (const region of hidden)
      add(anyOf(tagged([TAG.hidden(region)])), TAG.inside(region), TAG.region(region))
    for (const region of needed) add(noneOf(tagged([TAG.region(region)], read(variable))), TAG.needs(region))
    return true
  }

  /** A script may send the player on or, if the page has links of its own, leave them to choose. */
  private guessAtScripts(seen: Seen): void {
    const { code } = this.context
    const among = seen(TAG.script)
    const mayStay = choose(moreOf(seen(TAG.own), seen(TAG.own, TAG.script)), constant(1), constant(0))
    code.when(anyOf(among), () =>
      code.emit(
        { op: 'take', among, index: apply('guess', apply('+', countOf(among), mayStay)) },
        { op: 'withdraw', among },
      ),
    )
  }

  /** With nothing but menus to click, the player waits for the timer. */
  private waitIfAlone(seen: Seen): void {
    const { code } = this.context
    code.when(apply('not', moreOf(seen(TAG.own), seen(TAG.own, TAG.wait))), () =>
      code.emit({ op: 'take', among: seen(TAG.wait), index: constant(0) }),
    )
  }

  private endOrAsk(passage: string, seen: Seen, ask: (...tags: string[]) => void): void {
    const { code, map, roles } = this.context
    const kind = roles.endingKind(passage)
    const end = (): void => code.emit({ op: 'end', ending: passage })
    if (kind === 'none') {
      if (roles.isTagged(passage, 'end')) code.when(noneOf(seen()), end)
      return ask()
    }
    if (kind === 'declared') {
      const { start } = map.program
      const unlessFresh = roles.onlyOffersReplay(passage)
        ? { label: this.afresh(start), node: start }
        : undefined
      code.when(moreOf(seen(TAG.own, TAG.exit), seen(TAG.own, TAG.undo)), () =>
        code.emit({ op: 'doubt', about: 'playsOn', unlessFresh }),
      )
    } else {
      // A menu that is on every page does not keep the story from ending, but a way back or onward does.
      code.when(anyOf(seen(roles.menuPages.has(passage) ? TAG.exit : TAG.onward)), ask)
      code.when(anyOf(seen(TAG.own, TAG.once)), () => ask(TAG.own, TAG.once))
    }
    this.mayReadOn(passage, seen, ask)
    code.call(code.once('menus', () => this.doubtMenus()))
    end()
  }

  /** The story is over, but a player can still click the links that reveal more of its last page. */
  private mayReadOn(passage: string, seen: Seen, ask: (...tags: string[]) => void): void {
    const { code, map } = this.context
    const reveals = (each: TwineStatement): boolean =>
      each.kind === 'link' &&
      each.trigger === 'click' &&
      !map.leadsOut(each) &&
      !map.isIdle(each) &&
      each.body.length > 0
    if (!map.mayRunIn(map.program.passages.get(passage)!.body).some(reveals)) return
    code.when(anyOf(seen(TAG.own)), () =>
      code.when(noneOf(seen(TAG.own, TAG.exit)), () =>
        code.guessAside(
          'choices',
          code.later(() => ask(TAG.own)),
          'the player stops reading',
        ),
      ),
    )
  }

  /** A menu that is still there at an ending may then lead to something that it does not lead to earlier. */
  private doubtMenus(): void {
    const { code, map, variables } = this.context
    const { startup, header, footer, passages } = map.program
    const seen: Seen = (...tags) => tagged([TAG.link, ...tags], read(variables.unseen))
    const menuLinks = [startup, header, footer]
      .flatMap((block) => map.mayRunIn(block))
      .filter((each) => each.kind === 'link')
    for (const node of new Set(menuLinks.map(({ target }) => textOf(target)))) {
      if (node === undefined || !passages.has(node)) continue
      code.when(anyOf(seen(TAG.to(node))), () =>
        code.emit({ op: 'doubt', about: 'playsOn', unlessFresh: { label: this.afresh(node), node } }),
      )
    }
    const inMenus = (tag: string): Expression => apply('-', countOf(seen(tag)), countOf(seen(tag, TAG.own)))
    const harmless = apply('+', inMenus(TAG.undo), countOf(seen(TAG.plain)))
    code.when(apply('>', inMenus(TAG.exit), harmless), () => code.emit({ op: 'doubt', about: 'playsOn' }))
    code.emit({ op: 'return' })
  }
}
