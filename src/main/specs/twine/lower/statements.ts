import { apply, constant } from '../../../engine/story/language/assembler'
import type { Expression, Label } from '../../../engine/story/language/program'
import { UNKNOWN } from '../../../engine/story/language/values'
import { textOf, type StatementOf, type TwineBlock, type TwineStatement } from '../tree/language'
import { placeKeyOf } from '../tree/passage-map'
import type { LoweringContext } from './context'
import { isUnknown } from './expressions'
import { Fields } from './fields'
import { Links } from './links'
import { Pages } from './pages'
import { Regions } from './regions'
import { FRAME, type Blocks, type Scope } from './scope'
import { Targets } from './targets'
import { UndoHistory } from './undo'

const OF_THE_PAGE = new Set<TwineStatement['kind']>(['link', 'goto', 'input', 'region', 'revise'])

const isOpenField = (each: TwineStatement): each is StatementOf<'input'> =>
  each.kind === 'input' && !each.options

/** Lowers blocks of statements. Passages, widgets and texts with markup become subroutines. */
export class Statements implements Blocks {
  readonly pages: Pages
  readonly links: Links
  private readonly targets: Targets
  private readonly regions: Regions
  private readonly fields: Fields

  constructor(private readonly context: LoweringContext) {
    const undo = new UndoHistory(context)
    this.fields = new Fields(context, (page) => this.pages.end(page))
    this.pages = new Pages(context, this, undo, this.fields)
    this.targets = new Targets(context, this.pages, undo)
    this.regions = new Regions(context, this)
    this.links = new Links(context, this, this.pages, this.targets, this.regions, this.fields)
  }

  lower(block: TwineBlock, scope: Scope): void {
    const openFields = block.filter(isOpenField)
    for (const statement of block) {
      if (statement === openFields[0]) this.fields.offerOpen(openFields, scope)
      this.context.code.statement(statement.site, (end) => this.statement(statement, scope, end))
    }
  }

  routine(block: TwineBlock, caller: Scope): Label {
    const { code, map, routes } = this.context
    // Most widgets put nothing on the page but words, and one copy serves all callers.
    const isPlain = !map.mayRunIn(block).some(({ kind }) => OF_THE_PAGE.has(kind))
    const scope = isPlain ? { ...FRAME, shows: caller.shows } : { ...caller, loop: undefined }
    const { page, route, regions, own, shows, isDrawn } = scope
    return code.once(
      JSON.stringify([routes.ids.of(block), page, route, regions, own, shows, isDrawn]),
      () => {
        this.lower(block, scope)
        code.emit({ op: 'return' })
      },
    )
  }

  private statement(statement: TwineStatement, scope: Scope, end: Label): void {
    const { code, expressions } = this.context
    switch (statement.kind) {
      case 'text':
        if (scope.shows === 'all')
          code.emit({ op: 'say', value: constant(statement.text), words: statement.words, apart: true })
        return
      case 'print':
        return this.print(statement, scope, end)
      case 'do':
        return expressions.run(statement.effect)
      case 'if':
        return this.branch(statement, scope, end)
      case 'loop':
        return this.loop(statement, scope, end)
      case 'break':
      case 'continue':
        if (scope.loop) code.jump(scope.loop[statement.kind])
        return
      case 'goto':
        return this.links.goTo(statement, scope, end)
      case 'link':
        return this.links.link(statement, scope, end)
      case 'include':
        return this.include(statement, scope, end)
      case 'aside': {
        const shows = statement.links && scope.shows !== 'nothing' ? 'links' : 'nothing'
        return this.lower(statement.body, { ...scope, shows })
      }
      case 'input':
        if (statement.options) this.fields.offerOptions(statement, scope)
        return
      case 'region':
        return this.regions.region(statement, scope)
      case 'revise':
        return this.regions.revise(statement, scope)
      case 'escape':
        return code.emit({ op: 'doubt', about: 'hiddenRoutes' })
    }
  }

  private branch(statement: StatementOf<'if'>, scope: Scope, end: Label): void {
    const { code, expressions, map, steering } = this.context
    for (const { test: written, condition, body } of statement.branches) {
      let test = expressions.value(written)
      if (test.kind === 'value' && test.value === true) return this.lower(body, scope)
      const [then, otherwise] = [code.label(), code.label()]
      // Trying both ways would make estimates of the odds, which this cannot change.
      if (!steering.has(statement) && map.flow.mayBeUnknown(written)) {
        test = expressions.settled(test)
        code.when(isUnknown(test), () => {
          code.emit({ op: 'doubt', about: 'words' })
          code.guessAside('words', then, condition ? `not (${condition})` : undefined)
          code.jump(otherwise)
        })
      }
      code.emit({ op: 'branch', test, otherwise, written: condition || undefined })
      code.mark(then)
      this.lower(body, scope)
      code.jump(end)
      code.mark(otherwise)
    }
  }

  private loop(loop: StatementOf<'loop'>, scope: Scope, end: Label): void {
    const { code, expressions, map, steering } = this.context
    const start = code.mark()
    const test = expressions.settled(expressions.value(loop.test))
    code.when(isUnknown(test), () => {
      for (const name of new Set(map.writesIn(loop.body))) expressions.set(name, constant(UNKNOWN))
      code.emit({ op: 'doubt', about: 'words' })
      if (steering.has(loop))
        code.notModelled('How often this loop runs is not known, so what it sets is unknown too.')
      if (
        map.contentsOf(loop.body).some(({ kind }) => kind === 'link' || kind === 'goto' || kind === 'escape')
      )
        code.emit({ op: 'doubt', about: 'hiddenRoutes' })
      const prose = map.flow.mayBeUnknown(loop.test)
        ? map.contentsOf(loop.body).filter(({ kind }) => kind === 'text')
        : []
      if (prose.length > 0) {
        const shown = code.later(() => {
          this.lower(prose, scope)
          code.jump(end)
        })
        code.guessAside('words', shown)
      }
      code.jump(end)
    })
    code.emit({ op: 'branch', test, otherwise: end })
    this.lower(loop.body, { ...scope, loop: { break: end, continue: start } })
    code.emit({ op: 'jump', to: start, name: loop.site.passage })
  }

  private print(print: StatementOf<'print'>, scope: Scope, end: Label): void {
    const { code, expressions, map, steering } = this.context
    const say = (value: Expression): void => {
      if (scope.shows === 'all') code.emit({ op: 'say', value, apart: true })
    }
    const builds = map.buildsMarkup(print)
    if (map.calledBy(print).length === 0 && !builds) {
      return scope.shows === 'all' ? say(expressions.value(print.value)) : expressions.run(print.value)
    }
    const value = expressions.settled(expressions.value(print.value))
    this.callNamed(print, value, scope, end, () => {
      // What is not known may be one of the texts with links in them.
      if (steering.has(print))
        code.when(isUnknown(value), () => code.emit({ op: 'doubt', about: 'hiddenRoutes' }))
      if (!builds) return say(value)
      const text = apply('placedMarkup', constant(placeKeyOf(print.site)), value)
      code.when(text, () => code.emit({ op: 'unforeseen', text }))
      say(apply('withoutMarkup', constant(placeKeyOf(print.site)), value))
    })
  }

  private include(include: StatementOf<'include'>, scope: Scope, end: Label): void {
    const { code, expressions, steering } = this.context
    const name = expressions.settled(expressions.value(include.name))
    const fixed = textOf(include.name)
    this.callNamed(include, name, scope, end, () => {
      if (fixed !== undefined) return this.targets.reportMissing(fixed)
      if (!steering.has(include)) return
      code.when(
        isUnknown(name),
        () => code.abandon('Which passage is shown here is not known.'),
        () => this.targets.reportComputed(include.name, name),
      )
    })
  }

  /** Calls the passage, widget or text that `name` stands for. */
  private callNamed(
    caller: StatementOf<'include' | 'print'>,
    name: Expression,
    scope: Scope,
    end: Label,
    otherwise: () => void,
  ): void {
    const { code, map, routes } = this.context
    const call = (block: TwineBlock): void => {
      const page = routes.isShared(caller, block) ? undefined : scope.page
      code.call(this.routine(block, { ...scope, page, route: routes.into(scope.route, caller, block) }))
    }
    const called = map.calledByName(caller)
    if (name.kind === 'value') {
      const block = typeof name.value === 'string' && called.get(name.value)
      return block ? call(block) : otherwise()
    }
    const cases = [...called.keys()].map((each): [string, Label] => [each, code.label()])
    code.emit({ op: 'switch', value: name, cases })
    otherwise()
    for (const [each, label] of cases) {
      code.jump(end)
      code.mark(label)
      call(called.get(each)!)
    }
  }
}
