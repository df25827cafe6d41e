import { entryOf } from '#shared/model/collections'
import {
  assign,
  increment,
  OWN_VISITS,
  TURNS,
  variable,
  visitsTo,
  type LinkTarget,
  type Passage,
  type SourceSite,
  type StatementOf,
  type TwineBlock,
  type TwineExpression,
  type TwineLink,
  type TwineProgram,
  type TwineStatement,
} from './language'
import { TextFlow } from './text-flow'
import { allReadsOf, blocksOf, expressionsOf, statementsIn, targetOf, writesOf } from './walk'

/** By the key of the place where they are printed, the texts with markup that play has put together. */
export type BuiltMarkup = Map<string, Map<string, TwineBlock>>

export const placeKeyOf = ({ file, line, passage }: SourceSite): string =>
  JSON.stringify({ file, line, passage })

/** What can be told of a story without playing it: which code runs where, and where links may lead. */
export class PassageMap {
  readonly statements: TwineStatement[]
  readonly flow: TextFlow
  /** Every variable that is read or set anywhere. */
  readonly variables: Set<string>
  /** The counts that the engine keeps as each passage begins, of those that the story reads. */
  readonly bookkeeping = new Map<string, TwineBlock>()
  readonly passageBodies: Set<TwineBlock>
  /** The regions that something looks for or changes. */
  readonly watchedRegions = new Set<string>()
  /** The regions that stand somewhere in the story. Any other is taken to be on every page. */
  readonly writtenRegions = new Set<string>()
  private readonly called = new Map<TwineStatement, Map<string, TwineBlock>>()
  private readonly pages = new Map<string, TwineStatement[]>()
  private readonly within = new Map<TwineBlock, TwineStatement[]>()

  constructor(
    readonly program: TwineProgram,
    private readonly built: BuiltMarkup = new Map(),
  ) {
    const { passages, widgets, snippets, startup, header, footer } = program
    this.passageBodies = new Set([...passages.values()].map(({ body }) => body))
    const written = statementsIn([
      startup,
      header,
      footer,
      ...this.passageBodies,
      ...widgets.values(),
      ...snippets.values(),
      ...[...built.values()].flatMap((texts) => [...texts.values()]),
    ])
    this.flow = new TextFlow(written, program.scripted)
    for (const statement of written) {
      if (statement.kind === 'region') this.writtenRegions.add(statement.name)
      if (statement.kind === 'revise') this.watchedRegions.add(statement.region)
      if (statement.kind === 'link' && statement.needs) this.watchedRegions.add(statement.needs)
    }
    const read = new Set(written.flatMap(allReadsOf))
    for (const passage of passages.values())
      this.bookkeeping.set(passage.name, this.bookkeepingOf(passage, read))
    this.statements = [...written, ...[...this.bookkeeping.values()].flat()]
    this.variables = new Set([...this.statements.flatMap(writesOf), ...read])
  }

  /** The passages, widgets and snippets that a statement may run in place. */
  calledBy(statement: TwineStatement): TwineBlock[] {
    return statement.kind === 'include' || statement.kind === 'print'
      ? [...this.calledByName(statement).values()]
      : []
  }

  calledByName(statement: StatementOf<'include' | 'print'>): Map<string, TwineBlock> {
    return entryOf(this.called, statement, () => {
      const { written, open } = this.flow.textsOf(expressionsOf(statement)[0]!)
      const isPrint = statement.kind === 'print'
      const called = new Map(this.buildsMarkup(statement) ? this.built.get(placeKeyOf(statement.site)) : [])
      for (const name of open && !isPrint ? this.program.passages.keys() : written) {
        const block = isPrint ? this.program.snippets.get(name) : this.blockNamed(name)
        if (block && !(isPrint && this.isOnlyPartOf(statement.value, name, block))) called.set(name, block)
      }
      return called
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

  /** As `contentsOf`, with all that a computed name may bring in. */
  mayRunIn(block: TwineBlock): TwineStatement[] {
    const contents = this.contentsOf(block)
    return contents.some((each) => this.includesAnything(each)) ? this.statements : contents
  }

  /** All that may run while a passage is on the screen. */
  onPage(passage: string): TwineStatement[] {
    return entryOf(this.pages, passage, () => {
      const { start, startup, header, footer, passages } = this.program
      const blocks = [passage === start ? startup : [], header, passages.get(passage)!.body, footer]
      const parts = blocks.map((block) => this.mayRunIn(block))
      return parts.includes(this.statements) ? this.statements : parts.flat()
    })
  }

  /** Whether a statement may print markup that the story has put together from pieces. */
  buildsMarkup(statement: TwineStatement): boolean {
    if (statement.kind !== 'print' || !this.program.parseMarkup) return false
    return [...this.flow.textsOf(statement.value).written].some((text) => /[[<($_]/.test(text))
  }

  /** Whether a target may turn out not to be known. */
  mayLeadAnywhere(target: LinkTarget | undefined): boolean {
    return typeof target === 'object' && (this.isNeverSet(target) || this.flow.mayBeUnknown(target))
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

  /** As `<b>Gold: ` is of what is printed. It is never shown by itself, and so is no piece of prose. */
  private isOnlyPartOf(printed: TwineExpression, text: string, block: TwineBlock): boolean {
    return (
      block.every(({ kind }) => kind === 'text' || kind === 'print') &&
      !this.flow.wholeTextsOf(printed).has(text)
    )
  }

  private bookkeepingOf({ name, site, body }: Passage, read: ReadonlySet<string>): TwineBlock {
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
    return bookkeeping.map((effect) => ({ kind: 'do', site, effect }))
  }
}
