import { entryOf } from '#shared/model/collections'
import {
  assign,
  increment,
  literal,
  OWN_VISITS,
  PAGE,
  textOf,
  TURNS,
  variable,
  visitsTo,
  type LinkTarget,
  type Passage,
  type TwineBlock,
  type TwineLink,
  type TwineProgram,
  type TwineStatement,
} from './language'
import { TextFlow } from './text-flow'
import { blocksOf, expressionsOf, readsOf, statementsIn, targetOf, writesOf } from './walk'

/** What can be told of a story without playing it: which code runs where, and where links may lead. */
export class PassageMap {
  readonly statements: TwineStatement[]
  readonly flow: TextFlow
  /** Every variable that is read or set anywhere. */
  readonly variables: Set<string>
  /** All that runs when each passage is shown. */
  readonly pages = new Map<string, TwineBlock>()
  /** The regions that something looks for or changes. */
  readonly watchedRegions = new Set<string>()
  /** The regions that stand somewhere in the story. Any other is taken to be on every page. */
  readonly writtenRegions = new Set<string>()
  private readonly called = new Map<TwineStatement, TwineBlock[]>()
  private readonly within = new Map<TwineBlock, TwineStatement[]>()

  constructor(readonly program: TwineProgram) {
    const { passages, widgets, snippets, startup, header, footer } = program
    const bodies = [...passages.values()].map(({ body }) => body)
    const written = statementsIn([
      startup,
      header,
      footer,
      ...bodies,
      ...widgets.values(),
      ...snippets.values(),
    ])
    this.flow = new TextFlow(written, program.scripted)
    for (const statement of written) {
      if (statement.kind === 'region') this.writtenRegions.add(statement.name)
      if (statement.kind === 'revise') this.watchedRegions.add(statement.region)
      if (statement.kind === 'link' && statement.needs) this.watchedRegions.add(statement.needs)
    }
    const read = new Set(written.flatMap(allReadsOf))
    for (const passage of passages.values()) this.pages.set(passage.name, this.pageOf(passage, read))
    this.statements = [...new Set([...written, ...[...this.pages.values()].flat()])]
    this.variables = new Set([...this.statements.flatMap(writesOf), ...read])
  }

  /** The passages, widgets and snippets that a statement may run in place. */
  calledBy(statement: TwineStatement): TwineBlock[] {
    if (statement.kind !== 'include' && statement.kind !== 'print') return []
    return entryOf(this.called, statement, () => {
      const { written, open } = this.flow.textsOf(expressionsOf(statement)[0]!)
      if (statement.kind === 'print')
        return [...written].map((text) => this.program.snippets.get(text)).filter((block) => !!block)
      const names = open ? this.program.passages.keys() : written
      return [...names].map((name) => this.blockNamed(name)).filter((block) => !!block)
    })
  }

  blockNamed(name: string): TwineBlock | undefined {
    return this.program.passages.get(name)?.body ?? this.program.widgets.get(name)
  }

  /** The statements of a block and of what it runs in place, but for passages whose names are computed. */
  contentsOf(block: TwineBlock): TwineStatement[] {
    return entryOf(this.within, block, () =>
      statementsIn([block], (statement) =>
        this.includesAnything(statement) ? [] : [...blocksOf(statement), ...this.calledBy(statement)],
      ),
    )
  }

  includesAnything(statement: TwineStatement): boolean {
    return statement.kind === 'include' && this.flow.textsOf(statement.name).open
  }

  /** The passages that the story names as places for this target to lead to. */
  destinationsOf(target: LinkTarget | undefined): string[] {
    if (typeof target !== 'object') return []
    return [...this.flow.textsOf(target).written].filter((name) => this.program.passages.has(name))
  }

  /** Whether a link can take the player off the page, at once or through a link that it reveals. */
  leadsOut(link: TwineLink): boolean {
    return (
      link.target !== undefined || this.contentsOf(link.body).some((each) => targetOf(each) !== undefined)
    )
  }

  /** Whether a link only plays a sound, opens a dialog or the like, and so is no choice. */
  isIdle(link: TwineLink): boolean {
    return link.target === undefined && link.repeats && link.body.every(({ kind }) => kind === 'escape')
  }

  /** Whether a target is a variable that nothing sets: a sign of a script that is not there. */
  isNeverSet(target: LinkTarget | undefined): boolean {
    if (typeof target !== 'object' || target.kind !== 'variable') return false
    return target.name.startsWith('$') && !this.flow.isEverSet(target.name)
  }

  writesIn(block: TwineBlock): string[] {
    return this.contentsOf(block).flatMap(writesOf)
  }

  private pageOf({ name, site, body }: Passage, read: ReadonlySet<string>): TwineBlock {
    const { header, footer } = this.program
    const shown = [header, body, footer].flatMap((block) => this.contentsOf(block))
    const mayRun = shown.some((each) => this.includesAnything(each)) ? read : shown.flatMap(allReadsOf)
    const ownVisits = [...new Set(mayRun)].filter((each) => each.startsWith(OWN_VISITS))
    const counted = ownVisits.length > 0 || read.has(visitsTo(name))
    const bookkeeping = [
      ...(read.has(TURNS) ? [increment(TURNS)] : []),
      ...(counted ? [increment(visitsTo(name))] : []),
      ...ownVisits.map((each) => assign(each, variable(visitsTo(name)))),
    ]
    return [
      ...bookkeeping.map((effect): TwineStatement => ({ kind: 'do', site, effect })),
      ...header,
      { kind: 'include', site, name: literal(name) },
      ...footer,
    ]
  }
}

/** Whether a target is the passage that the player came from. */
export function leadsBack(target: LinkTarget | undefined): boolean {
  if (typeof target !== 'object') return target === 'undo'
  return target.kind === 'variable' && (target.name === PAGE.previous || target.name === PAGE.other)
}

export function hasFixedTarget(link: TwineLink): boolean {
  return link.target === undefined || textOf(link.target) !== undefined
}

function allReadsOf(statement: TwineStatement): string[] {
  return readsOf([...expressionsOf(statement), ...(statement.kind === 'link' ? [statement.label] : [])])
}
