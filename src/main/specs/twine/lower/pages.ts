import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Label } from '../../../engine/story/language/program'
import { isTemporary, PAGE, textOf, type TwineStatement } from '../tree/language'
import { allReadsOf, targetOf } from '../tree/walk'
import type { LoweringContext } from './context'
import { PageEnd } from './page-end'
import { PAGE_ROUTE } from './routes'
import { FRAME, type Blocks, type Scope } from './scope'
import type { UndoHistory } from './undo'
import type { Fields } from './fields'

/** Lowers the turning of a page: what the engine notes down, then the header, the passage and the footer. */
export class Pages {
  /** Those that have been asked for so far. */
  private readonly lowered = new Set<string>()
  private readonly ends: PageEnd

  constructor(
    private readonly context: LoweringContext,
    private readonly blocks: Blocks,
    private readonly undo: UndoHistory,
    private readonly fields: Fields,
  ) {
    this.ends = new PageEnd(context, fields, (passage) => this.afresh(passage))
  }

  /** What the start-up code shows is part of the first page. Gives the place after that code. */
  start(): Label {
    const { code, map } = this.context
    const { start, startup } = map.program
    code.emit({ op: 'enter', node: start, quiet: true })
    this.blocks.lower(startup, FRAME)
    const begun = code.mark()
    this.name(start)
    code.jump(this.shown(start))
    return begun
  }

  /** Where a link to a passage leads. */
  arrival(passage: string): Label {
    const { code } = this.context
    return code.once(`arrive ${passage}`, () => {
      code.landmark(passage, this.arrival(passage))
      this.turnTo(passage)
      code.emit({ op: 'clear' })
      code.jump(this.shown(passage))
    })
  }

  /** Where undo leads, from a page or from code that several pages share. */
  undone(page: string | undefined): Label {
    const { code, variables } = this.context
    return code.once(`undo ${page}`, () => {
      this.undo.goBack()
      const cases = this.comingBefore(page).map((name): [string, Label] => [name, this.shown(name)])
      code.emit({ op: 'clear' }, { op: 'switch', value: read(variables.page), cases })
      code.abandon('Where this leads is not known.')
      code.emit({ op: 'stop' })
    })
  }

  /** A subroutine that runs a page which the player is sent on from before it can be read. */
  glimpsed(passage: string): Label {
    const { code } = this.context
    return code.once(`glimpse ${passage}`, () => {
      this.turnTo(passage)
      this.draw(passage, { ...FRAME, shows: 'nothing' })
      code.emit({ op: 'return' })
    })
  }

  /** Where play goes on when a page's code, or a link's, has run. */
  end(page: string | undefined): Label {
    const { code, variables, map } = this.context
    if (page === undefined) {
      return code.last('end', () => {
        const cases = [...this.lowered].map((name): [string, Label] => [name, this.end(name)])
        code.emit({ op: 'switch', value: read(variables.page), cases }, { op: 'stop' })
      })
    }
    return code.once(`end ${page}`, () => {
      code.at(map.program.passages.get(page)!.site)
      this.ends.lower(page)
    })
  }

  /** A page with no page before it. Play never comes here: it only shows what the page needs to remember. */
  private afresh(passage: string): Label {
    const { code, expressions } = this.context
    return code.once(`afresh ${passage}`, () => {
      expressions.set(PAGE.previous, constant(''))
      expressions.set(PAGE.other, constant(''))
      this.undo.forget()
      this.name(passage)
      code.emit({ op: 'clear' })
      code.jump(this.shown(passage))
    })
  }

  private turnTo(passage: string): void {
    const { code, map, variables, expressions } = this.context
    code.at(map.program.passages.get(passage)!.site)
    this.undo.arriveAt(passage)
    const left = read(variables.named(PAGE.name))
    const other: Expression = {
      kind: 'choose',
      test: apply('is', read(variables.page), constant(passage)),
      yes: read(variables.named(PAGE.other)),
      no: left,
    }
    // A page that never looks back need not remember, and then all ways to it are one.
    const looksBack = (each: TwineStatement): boolean =>
      allReadsOf(each).includes(PAGE.other) || map.mayLeadAnywhere(targetOf(each))
    expressions.set(PAGE.other, map.onPage(passage).some(looksBack) ? other : constant(''))
    expressions.set(PAGE.previous, left)
    this.name(passage)
  }

  private name(passage: string): void {
    const { code, map, variables, expressions } = this.context
    code.emit({ op: 'set', variable: variables.page, value: constant(passage) })
    expressions.set(PAGE.name, constant(passage))
    expressions.set(PAGE.tags, constant(map.program.passages.get(passage)!.tags))
    this.undo.remember()
  }

  private shown(passage: string): Label {
    const { code } = this.context
    this.lowered.add(passage)
    return code.once(`show ${passage}`, () => {
      // It is a landmark, even if no link names it.
      this.arrival(passage)
      this.draw(passage, FRAME)
      code.jump(this.end(passage))
    })
  }

  private draw(passage: string, frame: Scope): void {
    const { code, map, variables } = this.context
    const { header, footer, passages } = map.program
    const { site, body } = passages.get(passage)!
    const temporaries = new Set(map.onPage(passage).flatMap(allReadsOf).filter(isTemporary))
    code.at(site)
    code.emit(
      {
        op: 'reset',
        variables: [
          variables.unseen,
          ...this.fields.scratchFor(map.onPage(passage)),
          ...[...temporaries].map((name) => variables.named(name)),
        ],
      },
      { op: 'enter', node: passage },
    )
    this.blocks.lower([...map.bookkeeping.get(passage)!, ...header], frame)
    this.blocks.lower(body, { ...frame, page: passage, route: PAGE_ROUTE, own: true })
    // The sidebar and the code that ends a passage run once the page is on the screen.
    for (const part of footer) this.blocks.lower([part], { ...frame, isDrawn: part.kind === 'aside' })
  }

  private comingBefore(page: string | undefined): string[] {
    const { map, roles } = this.context
    const undoing = page === undefined ? this.undo.pages : new Set([page])
    const leadsThere = (each: TwineStatement): boolean => {
      const target = targetOf(each)
      if (typeof target !== 'object') return false
      const fixed = textOf(target)
      return fixed === undefined || undoing.has(fixed)
    }
    return [...roles.places].filter((name) => map.onPage(name).some(leadsThere))
  }
}
