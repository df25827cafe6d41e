import { closureOf, entryOf } from '#shared/model/collections'
import { ProblemError } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Label, Variable } from '../../../engine/story/language/program'
import { LIMITS } from '../../limits'
import type { Title, YarnNode } from '../check/nodes'
import { exitOf, type Destination } from '../node-map'
import type { Code, Site, StatementOf } from '../syntax/tree'
import type { Lowering } from './lowering'
import { namesIn } from './unknowns'

/** How play comes to nodes and leaves them: jumps, detours, returns and stops. */
export class Flow {
  /** By address of each detour, the title that it leads to. */
  readonly detours = new Map<number, Title>()
  /** Whether some jump may lead where only the game knows. */
  hasOpenJumps = false
  private readonly labels = new Map<string, Label>()
  private readonly detoured: ReadonlySet<Title>
  /** Those with a jump of their own, or in a detour. */
  private readonly leading: ReadonlySet<Title>
  /** Those that play comes to with no detour to go back from. */
  private readonly started = new Set<Title>()
  private readonly isInDetour: Variable

  constructor(private readonly lowering: Lowering) {
    const { map, targets, needs, out } = lowering
    this.isInDetour = out.declare({ initial: constant(false) })
    for (const id of [map.start.name, ...(needs?.entries ?? [])])
      this.started.add(map.destinations.get(id)!.title)
    const callers = new Map<Title, Title[]>()
    let links = 0
    for (const from of map.titles) {
      for (const statement of from.nodes.flatMap((node) => map.statementsOf(node))) {
        const destinations = 'target' in statement ? targets.of(statement.target) : []
        if ((links += destinations.length) > LIMITS.storyStatements) throw tooManyLinks(statement.site)
        for (const { title } of destinations) {
          if (statement.kind === 'jump') this.started.add(title)
          else entryOf(callers, title, () => []).push(from)
        }
      }
    }
    this.detoured = new Set(callers.keys())
    this.leading = closureOf(
      map.titles.filter((title) => map.has(title, 'jump')),
      (title) => callers.get(title) ?? [],
    )
  }

  /** Whether play that starts there must also stop there, or in a detour from it. */
  staysIn(title: Title): boolean {
    return !this.leading.has(title)
  }

  isPlayed(title: Title): boolean {
    return this.started.has(title) || this.detoured.has(title) || !this.lowering.map.onlyDeclares(title)
  }

  isDetoured(title: Title): boolean {
    return this.detoured.has(title)
  }

  /** Such a node needs no second one to stand for its end. */
  isEnding(title: Title, node: YarnNode): boolean {
    return !this.detoured.has(title) && !this.lowering.map.has({ nodes: [node] }, 'options', 'jump', 'detour')
  }

  labelOf(id: string): Label {
    return entryOf(this.labels, id, () => this.lowering.out.label())
  }

  /** With no detour under way. */
  begin(id: string): void {
    this.lowering.out.emit(
      { op: 'reset', variables: [this.isInDetour] },
      { op: 'jump', to: this.labelOf(id), name: id },
    )
  }

  jump({ target }: StatementOf<'jump'>): void {
    const { out, here } = this.lowering
    // The target is worked out before this visit counts.
    const title = this.titleIn(target)
    this.leaveAll()
    if (this.detoured.has(here.title))
      out.emit({ op: 'clear' }, { op: 'reset', variables: [this.isInDetour] })
    this.goTo(target, title, ({ id }) => out.emit({ op: 'jump', to: this.labelOf(id), name: id }))
  }

  detour({ target }: StatementOf<'detour'>): void {
    const { out, here, visits } = this.lowering
    const back = out.label()
    const args: [Variable, Expression][] = [
      [this.isInDetour, constant(true)],
      ...visits.duringDetour(this.idsHere()),
    ]
    this.goTo(target, this.titleIn(target), ({ id, title }) => {
      this.detours.set(out.address, title)
      out.emit(
        { op: 'call', to: this.labelOf(id), args, saves: args.map(([variable]) => variable) },
        { op: 'jump', to: back },
      )
    })
    out.mark(back)
    out.emit({ op: 'enter', node: here.id, quiet: true })
  }

  /** At a `<<return>>`, or after the last line. */
  return(): void {
    const { out, here, visits } = this.lowering
    visits.leave(this.idsHere())
    if (!this.detoured.has(here.title)) return this.end()
    if (!this.started.has(here.title)) return out.emit({ op: 'return' })
    out.when(read(this.isInDetour), () => out.emit({ op: 'return' }))
    this.end()
  }

  stop(): void {
    this.leaveAll()
    this.end()
  }

  private idsHere(): string[] {
    const { id, title } = this.lowering.here
    return [...new Set([id, title.name])]
  }

  private leaveAll(): void {
    const { visits, here } = this.lowering
    visits.leave(this.idsHere())
    if (this.detoured.has(here.title)) visits.leaveCallers()
  }

  private end(): void {
    const { out, here } = this.lowering
    const node = here.title.nodes.find(({ id }) => id === here.id)
    if (!node || !this.isEnding(here.title, node)) out.emit({ op: 'enter', node: exitOf(here.id) })
    out.emit({ op: 'end', ending: here.title.name })
  }

  private titleIn(target: string | Code): Expression {
    const { targets, formulas } = this.lowering
    const fixed = targets.fixedTitleOf(target)
    if (fixed !== undefined) return constant(fixed)
    return formulas.keep(formulas.lower((target as Code).formula))
  }

  private goTo(target: string | Code, title: Expression, go: (destination: Destination) => void): void {
    const { out, targets } = this.lowering
    const destinations = targets.of(target)
    if (title.kind === 'value' && destinations[0]) return go(destinations[0])
    const cases = destinations.map(({ id }): [string, Label] => [id, out.label()])
    if (title.kind !== 'value') out.emit({ op: 'switch', value: apply('string', title), cases })
    this.goNowhere(target, title)
    destinations.forEach((destination, index) => {
      out.mark(cases[index]![1])
      go(destination)
    })
  }

  private goNowhere(target: string | Code, title: Expression): void {
    const { out, here } = this.lowering
    if (typeof target !== 'string' && this.isUpToGame(target)) {
      this.hasOpenJumps = true
      const message = `Where {${target.written}} leads is up to the game, so play is not followed from here. List its values in a project file.`
      out.emit(
        { op: 'doubt', about: 'hiddenRoutes' },
        { op: 'report', code: 'not-modelled', severity: 'warning', message: constant(message) },
      )
    } else {
      const message = apply('missingTitle', constant(here.id), title)
      out.emit({ op: 'report', code: 'broken-link', severity: 'error', subject: title, message })
    }
    out.emit({ op: 'stop' })
  }

  /** It rests on a function of the game, or on a variable that only the game can be setting. */
  private isUpToGame({ formula }: Code): boolean {
    const { yarn, needs, formulas } = this.lowering
    const isNeverSet = (name: string): boolean =>
      yarn.variables.get(name)?.values.length === 0 && !needs?.inputs.has(name)
    return formulas.mayBeUnknown([formula]) || namesIn([formula]).some(isNeverSet)
  }
}

function tooManyLinks(site: Site): ProblemError {
  const message = `With this one, the story's jumps may go more than ${formatInteger(LIMITS.storyStatements)} ways.`
  return new ProblemError({
    code: 'too-large',
    message,
    hint: 'Name the nodes of more jumps outright.',
    ...site,
  })
}
