import { entryOf } from '#shared/model/collections'
import type { Expression, Label } from '../../../engine/story/language/program'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import { PAGE, WHOLE_PAGE, type StatementOf, type TwineBlock, type TwineStatement } from '../tree/language'
import { writesOf } from '../tree/walk'
import type { LoweringContext } from './context'
import { Nestings } from './nestings'
import { anyOf, FRAME, TAG, tagged, tagsIn, type Blocks, type Scope } from './scope'

/** Something that may be on the page, which an offer with this tag then records. */
interface Mark {
  tag: string
  scope: Scope
  body: TwineBlock
}

/** The marks of one name, and the code that has to test for each: either may be lowered first. */
class Marks {
  private readonly marks: Mark[] = []
  private readonly watchers: ((mark: Mark) => void)[] = []

  get isEmpty(): boolean {
    return this.marks.length === 0
  }

  add(mark: Mark): void {
    this.marks.push(mark)
    for (const watch of this.watchers) watch(mark)
  }

  /** Tells of each that may be on this page. */
  watch(page: string | undefined, tell: (mark: Mark) => void): void {
    const watch = (mark: Mark): void => {
      if (page === undefined || (mark.scope.page ?? page) === page) tell(mark)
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
  /** By region, the note that some of what it holds is not tagged as inside it. */
  private readonly forgotten = new Map<string, Marks>()
  private readonly nestings: Nestings

  constructor(
    private readonly context: LoweringContext,
    private readonly blocks: Blocks,
  ) {
    this.nestings = new Nestings(context.map)
  }

  region({ name, body }: StatementOf<'region'>, scope: Scope): void {
    const { code, map } = this.context
    if (!map.watchedRegions.has(name)) return this.blocks.lower(body, scope)
    const tag = TAG.id(code.label())
    this.record(tagsIn(scope, TAG.region(name), tag))
    // What is done to a region is done to another of that name inside it.
    if (!scope.regions.includes(name)) marksNamed(this.regions, name).add({ tag, scope, body })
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
    if (!map.writtenRegions.has(region)) return this.reviseUnwritten(revision, scope)
    if (map.program.drawsOffPage && !scope.isDrawn && how !== 'hide') return this.tooEarly(revision, scope)
    this.forEach(marksNamed(this.forgotten, region), scope, () =>
      code.abandon(`The parts of this page are nested in too many ways to tell what is inside "${region}".`),
    )
    if (how === 'show') return this.show(region, scope)
    if (how === 'replace') code.emit({ op: 'withdraw', among: tagged([TAG.inside(region)]) })
    if (how !== 'hide' && body.length === 0) return
    this.forEach(marksNamed(this.regions, region), scope, (mark) => {
      if (how === 'hide') return this.record(tagsIn(mark.scope, TAG.hidden(region)))
      const { own, shows } = mark.scope
      const regions = this.regionsAround(revision, mark.scope.regions)
      code.call(this.blocks.routine(body, within({ ...scope, own, shows, regions }, region)))
      // SugarCube runs the new contents once, and Harlowe once for each hook.
      if (map.program.drawsOffPage) code.emit({ op: 'return' })
    })
  }

  /** Forgetting a region matters only if it is changed later, so the page keeps a note of each. */
  private regionsAround(revision: StatementOf<'revise'>, regions: readonly string[]): readonly string[] {
    const kept = this.nestings.keptAround(revision, regions)
    for (const name of regions.filter((each) => !kept.includes(each) && each !== revision.region)) {
      const [marks, tag] = [marksNamed(this.forgotten, name), TAG.forgotten(name)]
      if (marks.isEmpty) marks.add({ tag, scope: FRAME, body: [] })
      this.record(constant([tag]))
    }
    return kept
  }

  /** A region that stands nowhere in the story is taken to be on every page. One with no name is never emptied. */
  private reviseUnwritten({ how, region, body }: StatementOf<'revise'>, scope: Scope): void {
    if (how === 'replace' && region !== '') {
      const among = tagged([region === WHOLE_PAGE ? TAG.own : TAG.inside(region)])
      this.context.code.emit({ op: 'withdraw', among })
    }
    // What silent code puts elsewhere on the page is seen there.
    this.blocks.lower(body, within(scope.shows === 'nothing' ? { ...scope, shows: 'all' } : scope, region))
  }

  private show(region: string, scope: Scope): void {
    const { code } = this.context
    code.emit({ op: 'withdraw', among: tagged([TAG.hidden(region)]) })
    this.forEach(marksNamed(this.heldBack, region), scope, ({ tag, body, scope: own }) => {
      code.emit({ op: 'withdraw', among: tagged([tag]) })
      code.call(this.blocks.routine(body, own))
    })
  }

  /** The engine looks at the screen, which still has the page before. Whatever is put there is about to go. */
  private tooEarly({ region, site, body }: StatementOf<'revise'>, scope: Scope): void {
    const { code, map, steering, variables } = this.context
    const { header, footer } = map.program
    const isIt = (each: TwineStatement): boolean => each.kind === 'region' && each.name === region
    if ([header, footer].some((block) => map.contentsOf(block).some(isIt)))
      return this.blocks.lower(body, { ...scope, shows: 'nothing' })

    const perhapsRun = (): void => {
      const matters = (each: TwineStatement): boolean =>
        each.kind === 'goto' || writesOf(each).some((name) => steering.has(name))
      if (map.contentsOf(body).some(matters))
        code.abandon(`This runs only if the page before has "${region}", which is not modelled.`)
    }
    const isOnlyHere =
      site.passage === scope.page &&
      map.statements.filter(isIt).every((each) => each.site.passage === scope.page)
    if (!isOnlyHere) return perhapsRun()
    const message = constant(
      `"${region}" is not on the screen until the page has been drawn, so the player sees an error here. Put this inside <<done>>.`,
    )
    code.when(apply('is', read(variables.named(PAGE.previous)), constant(scope.page)), perhapsRun, () =>
      code.emit({ op: 'report', code: 'engine-error', severity: 'error', cause: 'not-drawn', message }),
    )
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
