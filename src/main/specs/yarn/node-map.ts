import { misspeltName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import { UniqueNames } from '../story/unique-names'
import { subtitleOf, type Title, type YarnNode } from './check/nodes'
import type { YarnSettings } from './sources'
import type { Item, Site, Statement } from './syntax/tree'
import { statementsIn } from './syntax/walk'
import { wordingOf } from './wording'

/** Each takes a look at every title. */
const MOST_SUGGESTIONS = 100

/** Where a jump leads: to a title, or past the picking to one node of a group. */
export interface Destination {
  id: string
  title: Title
}

export interface Menu {
  id: string
  node: YarnNode
  /** For each option, in order. */
  choices: { key: string; text: string; item: Item }[]
}

/** The id of the node at which play that stops in this one comes to its ending. */
export const exitOf = (id: string): string => `${id} (end)`

/** The name that Yarn Spinner knows a node by, if a script can spell it. */
export function engineNameOf(node: YarnNode): string | undefined {
  return node.when.length === 0 || subtitleOf(node) !== undefined ? node.id : undefined
}

/** Names the places of a story, as results speak of them. */
export class NodeMap {
  /** Without the empty nodes, which Yarn Spinner leaves out. */
  readonly titles: Title[] = []
  readonly start: Title
  readonly destinations = new Map<string, Destination>()
  /** By its set of options. */
  readonly menus = new Map<Statement, Menu>()
  /** By title, an empty node of a group that has others. */
  readonly emptyMembers = new Map<string, Site>()
  private readonly statements = new Map<YarnNode, Statement[]>()
  private readonly empty = new Set<string>()
  private readonly suggestions = new Map<string, string | undefined>()

  constructor(
    written: readonly Title[],
    private readonly settings: YarnSettings,
  ) {
    const names = new UniqueNames(written.flatMap(({ nodes }) => nodes.map(({ id }) => id)))
    // Most releases of version 2 kept them, and a project does not say which it is for.
    const keepsEmpty = settings.version === 2
    for (const each of written) {
      const [first, ...others] = each.nodes.filter(({ body }) => body.length > 0 || keepsEmpty)
      if (first) this.add({ ...each, nodes: [first, ...others] }, names)
      else this.empty.add(each.name)
      const empty = each.nodes.find(({ body }) => body.length === 0)
      if (first && empty && !keepsEmpty) this.emptyMembers.set(each.name, empty.site)
    }
    const start =
      this.destinations.get('Start')?.title ??
      this.titles.find((title) => !this.onlyDeclares(title)) ??
      this.titles[0]
    if (!start)
      throw new ProblemError({
        code: 'empty-file',
        message: 'Every node of this story is empty.',
        ...written[0]!.site,
      })
    this.start = start
  }

  /** At any depth. */
  statementsOf(node: YarnNode): readonly Statement[] {
    return this.statements.get(node)!
  }

  has({ nodes }: Pick<Title, 'nodes'>, ...kinds: Statement['kind'][]): boolean {
    return nodes.some((node) => this.statementsOf(node).some(({ kind }) => kinds.includes(kind)))
  }

  /** Writers keep their declarations in such a node, and no game plays it. */
  onlyDeclares({ nodes }: Title): boolean {
    return nodes.every(({ body }) => body.every(({ kind }) => kind === 'declare' || kind === 'enum'))
  }

  /** Goes on from "…, but". */
  whyMissing(name: string): string {
    if (this.empty.has(name)) return 'that node is empty, and Yarn Spinner leaves empty nodes out.'
    const { suggestions } = this
    if (!suggestions.has(name) && suggestions.size < MOST_SUGGESTIONS)
      suggestions.set(name, misspeltName(name, this.destinations.keys()))
    const meant = suggestions.get(name)
    const elsewhere = this.settings.isOneFile
      ? ' If it is in another file, open the folder that holds both.'
      : ''
    return `no node has that title.${meant === undefined ? elsewhere : ` Did you mean "${meant}"?`}`
  }

  explainMissing(from: string, name: string): string {
    return `"${from}" leads to "${name}", but ${this.whyMissing(name)}`
  }

  private add(title: Title, names: UniqueNames): void {
    this.titles.push(title)
    this.destinations.set(title.name, { id: title.name, title })
    for (const node of title.nodes) {
      if (engineNameOf(node) !== undefined) this.destinations.set(node.id, { id: node.id, title })
      this.statements.set(node, statementsIn(node.body))
      this.addMenus(node, names)
    }
  }

  /** The first menu is the node's own, unless play has been elsewhere by then. */
  private addMenus(node: YarnNode, names: UniqueNames): void {
    let isFirst = true
    for (const statement of this.statementsOf(node)) {
      if (statement.kind === 'options') {
        const texts = statement.items.map(({ line }) => wordingOf(line))
        const id = isFirst ? node.id : names.claim(`${node.id}: ${texts[0]!}`)
        const choices = statement.items.map((item, at) => ({
          key: names.claim(`${id}#${texts[at]!}`),
          text: texts[at]!,
          item,
        }))
        this.menus.set(statement, { id, node, choices })
      }
      isFirst &&= statement.kind !== 'options' && statement.kind !== 'detour'
    }
  }
}
