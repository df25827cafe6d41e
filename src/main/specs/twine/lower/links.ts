import { apply, constant } from '../../../engine/story/language/assembler'
import type { Expression, InstructionOf, Label, Variable } from '../../../engine/story/language/program'
import { isList, type Value } from '../../../engine/story/language/values'
import { textOf, type StatementOf, type TwineLink } from '../tree/language'
import { show } from '../tree/values'
import { allReadsOf } from '../tree/walk'
import type { LoweringContext } from './context'
import type { Fields } from './fields'
import type { Pages } from './pages'
import type { Regions } from './regions'
import { mayDiffer } from './routes'
import { countOf, TAG, tagged, tagsIn, type Blocks, type Scope } from './scope'
import type { Departure, Targets } from './targets'

/** One of the writer's variables, and the one that holds its value from when a link was shown. */
type Capture = [name: string, kept: Variable]

/** Each copy of a link that leaves the page, or is used up, makes one more less likely: a 17th is one in trillions. */
const MOST_COPIES = 16
/** For other links, past which the page is no longer modelled. */
const MOST_OF_ANY_LINK = 100

/** Reads what `Links` made an offer's `choice`. A link that a loop shows also has its label, and how many copies came before it. */
export function partsOfChoice(choice: Value): { id: string; earlier: number; label?: string } {
  if (!isList(choice)) return { id: choice as string, earlier: 0 }
  const [id, earlier, label] = choice as [string, number, Value]
  return { id, earlier, label: label === undefined ? undefined : show(label) }
}

/** Lowers links, timers and gotos to offers. */
export class Links {
  /** The link behind each choice, by the id that its offer gives. */
  readonly byChoice = new Map<string, TwineLink>()

  constructor(
    private readonly context: LoweringContext,
    private readonly blocks: Blocks,
    private readonly pages: Pages,
    private readonly targets: Targets,
    private readonly regions: Regions,
    private readonly fields: Fields,
  ) {}

  /** `end` is the end of the statement. */
  goTo(goto: StatementOf<'goto'>, scope: Scope, end: Label): void {
    const { code } = this.context
    const departure = this.targets.resolve(goto.target, scope, end)
    if (!departure) return
    if (goto.halts) return code.jump(departure.label())
    const to = code.later(() => this.targets.leave(departure, true))
    const { captures } = departure
    code.emit({ op: 'offer', to, tags: constant([TAG.goto]), captures, unique: true })
  }

  link(link: TwineLink, scope: Scope, end: Label): void {
    const { code, map, steering, expressions } = this.context
    const { trigger, target, body } = link
    const inside: Scope = { ...scope, isDrawn: true, loop: undefined }
    if (trigger === 'show') return this.regions.holdBack(body, inside)
    if (trigger === 'timer' && !steering.has(link)) return this.blocks.lower(body, inside)
    if (trigger === 'click' && scope.shows === 'nothing') return

    const label = trigger === 'click' ? expressions.settled(expressions.value(link.label)) : constant('')
    if (trigger === 'click' && scope.shows === 'all')
      code.emit({ op: 'say', value: label, apart: true, isLabel: true })
    if (map.isIdle(link)) return this.blocks.lower(body, inside)
    const departure = target && this.targets.resolve(target, scope, end)
    if (target && !departure) return

    const captures = this.capture(link)
    const id = TAG.id(code.label())
    const isAutomatic =
      trigger === 'done' || trigger === 'more' || (trigger === 'timer' && !steering.isRace(link))
    const isCounted =
      trigger === 'click' && (scope.isDrawn || link.needs !== undefined || link.captures.length > 0)
    const offer: InstructionOf<'offer'> = {
      op: 'offer',
      to: this.follow(link, inside, departure, captures, id),
      tags: isAutomatic
        ? tagsIn(scope, trigger === 'timer' ? TAG.soon : TAG[trigger])
        : tagsIn(scope, ...this.tagsOf(link, scope), isCounted && id),
      captures: [...captures.map(([, kept]) => kept), ...(departure?.captures ?? [])],
      choice: this.choiceOf(link, scope, label, id),
      stays: link.repeats,
      unique: trigger !== 'click',
      isSideTrip: !scope.own && textOf(target) !== undefined && this.context.roles.canSkipMenus,
      unlessIdle: trigger === 'timer' && link.repeats,
    }
    if (trigger === 'click' && scope.isDrawn) this.limitCopies(link, id, end)
    const again = code.mark()
    code.emit(offer)
    if (trigger !== 'click' || link.needs === undefined || !map.writtenRegions.has(link.needs)) return
    // Each place that it points at can be clicked.
    const isEnough = apply('>=', countOf(tagged([id])), countOf(tagged([TAG.region(link.needs)])))
    code.emit({ op: 'branch', test: isEnough, otherwise: again })
  }

  /** A link that can be clicked again and again may add another to the page each time. */
  private limitCopies(link: TwineLink, id: string, end: Label): void {
    const { code, map } = this.context
    const isSelfLimiting = !mayDiffer(link) && (!link.repeats || map.leadsOut(link))
    code.when(
      apply('>=', countOf(tagged([id])), constant(isSelfLimiting ? MOST_COPIES : MOST_OF_ANY_LINK)),
      () => {
        if (!isSelfLimiting)
          code.abandon('The page has too many of this link by here, so the rest are left out.')
        code.jump(end)
      },
    )
  }

  private tagsOf(link: TwineLink, { own }: Scope): (string | false)[] {
    const { trigger, target, repeats, needs, body } = link
    const passage = textOf(target)
    const isExit = this.context.map.leadsOut(link)
    const isMenu = !own && (target === undefined || passage !== undefined)
    const isPlain = isMenu && passage !== undefined && body.length === 0
    return [
      TAG.link,
      !repeats && TAG.once,
      trigger === 'timer' && !repeats && TAG.wait,
      trigger === 'script' && TAG.script,
      isExit && TAG.exit,
      isExit && !isMenu && TAG.onward,
      target === 'undo' && TAG.undo,
      isPlain && TAG.plain,
      isPlain && TAG.to(passage),
      needs !== undefined && TAG.needs(needs),
    ]
  }

  /** A link that a loop shows several times is a choice each time, named after the label that it then has. */
  private choiceOf(link: TwineLink, { route }: Scope, label: Expression, id: string): Expression {
    const choice = this.context.routes.choiceOf(route, link)
    this.byChoice.set(choice, link)
    if (link.trigger !== 'click' || link.captures.length === 0) return constant(choice)
    return apply('tuple', constant(choice), countOf(tagged([id])), label)
  }

  private capture({ captures, body }: TwineLink): Capture[] {
    const { code, map, variables, expressions } = this.context
    if (captures.length === 0) return []
    const used = new Set(map.mayRunIn(body).flatMap(allReadsOf))
    return [...new Set(captures)]
      .filter((name) => used.has(name))
      .map((name) => {
        const variable = variables.fresh()
        code.emit({ op: 'set', variable, value: expressions.read(name) })
        return [name, variable]
      })
  }

  private follow(
    link: TwineLink,
    scope: Scope,
    departure: Departure | undefined,
    captures: readonly Capture[],
    id: string,
  ): Label {
    const { code, map, variables } = this.context
    if (departure && link.body.length === 0) return departure.label()
    return code.later(() => {
      const [names, kept] = [
        captures.map(([name]) => variables.named(name)),
        captures.map(([, each]) => each),
      ]
      const swap = (): void => {
        if (captures.length > 0) code.emit({ op: 'copy', from: [...kept, ...names], to: [...names, ...kept] })
      }
      if (link.needs !== undefined && !link.repeats) code.emit({ op: 'withdraw', among: tagged([id]) })
      this.fields.refillBeside(link)
      swap()
      this.blocks.lower(link.body, scope)
      swap()
      const queuesGoto = map.mayRunIn(link.body).some((each) => each.kind === 'goto' && !each.halts)
      if (departure) this.targets.leave(departure, queuesGoto)
      else code.jump(this.pages.end(scope.page))
    })
  }
}
