import { entryOf } from '#shared/model/collections'
import type { Expression, Label } from '../../../engine/story/language/program'
import { constant } from '../../../engine/story/language/assembler'
import { WHOLE_PAGE, type StatementOf, type TwineBlock } from '../tree/language'
import type { Context } from './context'
import { anyOf, TAG, tagged, tagsIn, type Blocks, type Scope } from './scope'

/** Something that may be on the page, which an offer with this tag then records. */
interface Mark {
  tag: string
  scope: Scope
  body: TwineBlock
}

/** The marks of one name, and the code that has to test for each: either may be lowered first. */
class Marks {
  private readonly marks = new Map<string, Mark>()
  private readonly watchers: ((mark: Mark) => void)[] = []

  add(mark: Mark): void {
    const key = JSON.stringify([mark.tag, mark.scope.page])
    if (this.marks.has(key)) return
    this.marks.set(key, mark)
    for (const watch of this.watchers) watch(mark)
  }

  /** Tells of each that may be on this page, once for each tag. */
  watch(page: string | undefined, tell: (mark: Mark) => void): void {
    const told = new Set<string>()
    const watch = (mark: Mark): void => {
      const isElsewhere = page !== undefined && mark.scope.page !== undefined && mark.scope.page !== page
      if (isElsewhere || told.has(mark.tag)) return
      told.add(mark.tag)
      tell(mark)
    }
    this.watchers.push(watch)
    this.marks.forEach(watch)
  }
}

/** Lowers the named parts of a page, and the macros that replace, add to, hide and show them. */
export class Regions {
  private readonly regions = new Map<string, Marks>()
  /** By region, its contents that have not run yet, because it began hidden. */
  private readonly heldBack = new Map<string, Marks>()

  constructor(
    private readonly context: Context,
    private readonly blocks: Blocks,
  ) {}

  region({ name, body }: StatementOf<'region'>, scope: Scope): void {
    if (!this.context.map.watchedRegions.has(name)) return this.blocks.lower(body, scope)
    const tag = TAG.id(JSON.stringify([name, scope.own, scope.shows, scope.regions]))
    this.record(tagsIn(scope, TAG.region(name), tag))
    marksNamed(this.regions, name).add({ tag, scope, body })
    this.blocks.lower(body, within(scope, name))
  }

  holdBack(body: TwineBlock, scope: Scope): void {
    const region = scope.regions.at(-1)
    if (region === undefined) return
    const tag = TAG.id(this.context.code.label())
    this.record(tagsIn(scope, tag))
    marksNamed(this.heldBack, region).add({ tag, scope, body })
  }

  revise(revision: StatementOf<'revise'>, scope: Scope): void {
    const { code, map } = this.context
    const { how, region, body } = revision
    if (!map.writtenRegions.has(region)) {
      if (region === WHOLE_PAGE && how === 'replace') code.emit({ op: 'withdraw', among: tagged([TAG.own]) })
      // What silent code puts elsewhere on the page is seen there.
      return this.blocks.lower(body, scope.shows === 'nothing' ? { ...scope, shows: 'all' } : scope)
    }
    if (map.program.drawsOffPage && !scope.isDrawn && how !== 'hide') return this.tooEarly(revision)
    if (how === 'show') return this.show(region, scope)
    if (how === 'replace') code.emit({ op: 'withdraw', among: tagged([TAG.inside(region)]) })
    if (how !== 'hide' && body.length === 0) return
    this.forEach(marksNamed(this.regions, region), scope, (mark) => {
      const { own, shows, regions } = mark.scope
      if (how === 'hide') this.record(tagsIn(mark.scope, TAG.hidden(region)))
      else this.blocks.lower(body, within({ ...scope, own, shows, regions, loop: undefined }, region))
      code.emit({ op: 'return' })
    })
  }

  private show(region: string, scope: Scope): void {
    const { code } = this.context
    code.emit({ op: 'withdraw', among: tagged([TAG.hidden(region)]) })
    this.forEach(marksNamed(this.heldBack, region), scope, ({ tag, body, scope: own }) => {
      code.emit({ op: 'withdraw', among: tagged([tag]) })
      code.call(this.blocks.routine(body, own))
    })
  }

  /** The engine looks at the screen, which still has the page before. That is sure to fail only if it cannot have the region. */
  private tooEarly({ region, site }: StatementOf<'revise'>): void {
    const { code, map } = this.context
    const isOnlyHere = map.statements.every(
      (each) => each.kind !== 'region' || each.name !== region || each.site.passage === site.passage,
    )
    if (!isOnlyHere)
      return code.abandon(`This changes "${region}" before the page is drawn, which is not modelled.`)
    const message = `"${region}" is not on the screen until the page has been drawn, so the player sees an error here. Put this inside <<done>>.`
    code.emit({
      op: 'report',
      code: 'engine-error',
      severity: 'error',
      cause: 'not-drawn',
      message: constant(message),
    })
  }

  private record(tags: Expression): void {
    const { code } = this.context
    code.emit({ op: 'offer', to: code.nowhere(), tags, captures: [], unique: true })
  }

  /** Calls a subroutine that runs what `write` emits for each mark on the page. It grows as more are lowered. */
  private forEach(marks: Marks, { page }: Scope, write: (mark: Mark) => void): void {
    const { code } = this.context
    const { place } = code
    let next: Label = code.label()
    code.call(next)
    marks.watch(page, (mark) => {
      const [test, following] = [next, (next = code.label())]
      code.later(() => {
        code.place = place
        code.when(anyOf(tagged([mark.tag])), () => write(mark))
        code.jump(following)
      }, test)
    })
    code.last(`rest of ${next}`, () => {
      code.mark(next)
      code.emit({ op: 'return' })
    })
  }
}

const marksNamed = (table: Map<string, Marks>, name: string): Marks => entryOf(table, name, () => new Marks())

function within(scope: Scope, region: string): Scope {
  return { ...scope, regions: [...scope.regions.filter((each) => each !== region), region] }
}
