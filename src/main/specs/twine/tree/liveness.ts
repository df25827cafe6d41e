import { entryOf, Numbering } from '#shared/model/collections'
import {
  isTemporary,
  PAGE,
  type LinkTarget,
  type TwineBlock,
  type TwineExpression,
  type TwineLink,
  type TwineStatement,
} from './language'
import { leadsBack, type PassageMap } from './passage-map'
import type { Relevance } from './relevance'
import { upstreamFirst } from './upstream-first'
import { blocksOf, readsOf, statementsIn, stepOf } from './walk'

/** Sets of variables, one bit each: those that code may read before setting, and those that it surely sets. */
export interface Usage {
  reads: bigint
  sets: bigint
}

/** Not variables, but carried along with them. */
export const NEEDS = {
  /** An undo link on this page needs the moment before it. */
  lastMoment: 1n,
  /** An undo link on the next page needs this moment. */
  thisMoment: 2n,
  /** A link on the next page may show this one again. */
  thisPage: 4n,
} as const

const FLAGS = 3
const EVERYTHING = -1n
const NOTHING: Usage = { reads: 0n, sets: 0n }

/** Which variables can still be read from each point of the story on. */
export class TwineLiveness {
  private readonly variables = new Numbering<string>()
  private readonly names = new Map<bigint, string[]>()
  /** For a whole page, passage, widget or snippet. They grow until nothing changes. */
  private readonly summaries = new Map<TwineBlock, Usage>()
  private readonly dependents = new Map<TwineBlock | 'anywhere', Set<TwineBlock>>()
  private readonly suffixes = new Map<TwineBlock, Usage[]>()
  private readonly jumps = new Map<TwineStatement, boolean>()
  private readonly fields: Set<string>
  private solving: TwineBlock | undefined
  private anywhere = 0n
  private perPage = 0n
  readonly cameFrom: bigint

  constructor(
    private readonly map: PassageMap,
    private readonly relevance: Relevance,
    private readonly undoIgnored: ReadonlySet<string>,
  ) {
    this.fields = new Set(map.statements.flatMap((each) => (each.kind === 'input' ? [each.name] : [])))
    for (const name of Object.values(PAGE)) this.perPage |= this.bitOf(name)
    this.cameFrom = this.bitOf(PAGE.previous) | this.bitOf(PAGE.other)
    if (!map.program.parseMarkup) this.solve()
  }

  bitOf(name: string): bigint {
    const bit = 1n << BigInt(FLAGS + this.variables.of(name))
    if (isTemporary(name)) this.perPage |= bit
    return bit
  }

  /** Undefined if any variable at all may be read. */
  namesIn(live: bigint): string[] | undefined {
    if (live < 0n) return undefined
    return entryOf(this.names, live, () => {
      const bits = live.toString(2)
      return [...this.variables].filter((_, index) => bits[bits.length - 1 - FLAGS - index] === '1')
    })
  }

  /** The usage of a block from one of its statements to its end. */
  from(block: TwineBlock, index: number): Usage {
    if (this.map.program.parseMarkup) return { reads: EVERYTHING, sets: 0n }
    return entryOf(this.suffixes, block, () => this.suffixesOf(block))[index]!
  }

  /** What a passage's page reads, in its own terms. */
  onPage(passage: string): bigint {
    if (this.map.program.parseMarkup) return EVERYTHING
    const { reads } = this.summaryOf(this.map.pages.get(passage)!)
    return this.undoIgnored.has(passage) ? reads & ~NEEDS.lastMoment : reads
  }

  /** What has to be known in order to go to a passage, in the terms of the page that is left. */
  onEntering(passage: string | undefined): bigint {
    if (passage === undefined) return this.onEnteringAny()
    const reads = this.onPage(passage)
    if (reads < 0n) return reads
    const lasting = reads & ~this.perPage & ~(NEEDS.lastMoment | NEEDS.thisMoment | NEEDS.thisPage)
    return (
      lasting |
      (reads & NEEDS.lastMoment ? NEEDS.thisMoment : 0n) |
      (reads & this.cameFrom ? NEEDS.thisPage : 0n)
    )
  }

  /** What following a link reads, given what is read on arrival. */
  onFollowing(link: TwineLink, onArrival: bigint): bigint {
    const { reads, sets } = this.from(link.body, 0)
    return reads | (onArrival & ~sets)
  }

  private onEnteringAny(): bigint {
    if (this.map.program.parseMarkup) return EVERYTHING
    this.dependOn('anywhere')
    return this.anywhere
  }

  private solve(): void {
    const pageNames = new Map([...this.map.pages].map(([name, page]) => [page, name]))
    const all = [
      ...new Set([...this.map.statements.flatMap((each) => this.map.calledBy(each)), ...pageNames.keys()]),
    ]
    for (const block of all) this.summaries.set(block, NOTHING)
    // What is surely set does not depend on what is read, and has to be final before reads are gathered.
    this.grow('sets', all, pageNames)
    // By now it is known what depends on what. In that order, a long story settles in a few rounds.
    this.grow(
      'reads',
      upstreamFirst(all, (block) => this.dependents.get(block) ?? []),
      pageNames,
    )
    this.solving = undefined
  }

  private grow(
    part: keyof Usage,
    blocks: readonly TwineBlock[],
    pageNames: ReadonlyMap<TwineBlock, string>,
  ): void {
    const pending = new Set(blocks)
    const wake = (changed: TwineBlock | 'anywhere'): void => {
      for (const dependent of this.dependents.get(changed) ?? []) pending.add(dependent)
    }
    while (pending.size > 0) {
      for (const block of blocks) {
        if (!pending.delete(block)) continue
        this.solving = block
        const before = this.summaries.get(block)!
        const grown = before[part] | this.suffixesOf(block)[0]![part]
        if (grown === before[part]) continue
        this.summaries.set(block, { ...before, [part]: grown })
        wake(block)
        const name = pageNames.get(block)
        const anywhere = name === undefined ? this.anywhere : this.anywhere | this.onEntering(name)
        if (anywhere !== this.anywhere) wake('anywhere')
        this.anywhere = anywhere
      }
    }
  }

  private dependOn(what: TwineBlock | 'anywhere'): void {
    if (this.solving) entryOf(this.dependents, what, () => new Set()).add(this.solving)
  }

  private summaryOf(block: TwineBlock): Usage {
    this.dependOn(block)
    return this.summaries.get(block)!
  }

  private suffixesOf(block: TwineBlock): Usage[] {
    const usages = new Array<Usage>(block.length + 1).fill(NOTHING)
    for (let index = block.length - 1; index >= 0; index--) {
      const statement = block[index]!
      const [own, rest] = [this.usageOf(statement), usages[index + 1]!]
      const sets = this.mayJump(statement) ? 0n : own.sets | rest.sets
      usages[index] = { reads: own.reads | (rest.reads & ~own.sets), sets }
    }
    return usages
  }

  private mayJump(statement: TwineStatement): boolean {
    return entryOf(this.jumps, statement, () =>
      statementsIn([[statement]]).some(({ kind }) => kind === 'break' || kind === 'continue'),
    )
  }

  private usageOf(statement: TwineStatement): Usage {
    if (!this.relevance.has(statement)) return NOTHING
    if (statement.kind === 'do') return this.usageOfEffect(statement.effect)
    const inner = blocksOf(statement).map((block) => this.suffixesOf(block)[0]!)
    const called = this.map.calledBy(statement).map((block) => this.summaryOf(block))
    let reads = this.bitsOf(readsOf(this.relevance.expressionsOf(statement)))
    for (const usage of [...inner, ...called]) reads |= usage.reads
    switch (statement.kind) {
      case 'link':
        return { reads: reads | (this.onReaching(statement.target) & ~inner[0]!.sets), sets: 0n }
      case 'goto':
        return { reads: reads | this.onReaching(statement.target), sets: 0n }
      case 'if': {
        const exhaustive = statement.branches.some(({ test }) => test.kind === 'value' && test.value === true)
        return { reads, sets: exhaustive ? inner.reduce((all, { sets }) => all & sets, EVERYTHING) : 0n }
      }
      case 'include':
        return { reads, sets: statement.name.kind === 'value' ? (called[0]?.sets ?? 0n) : 0n }
      case 'aside':
      case 'region':
        return { reads, sets: inner[0]!.sets }
      default:
        return { reads, sets: 0n }
    }
  }

  private usageOfEffect(effect: TwineExpression): Usage {
    if (effect.kind === 'sequence') {
      return effect.steps
        .map((step) => this.usageOfEffect(step))
        .reduce((a, b) => ({ reads: a.reads | (b.reads & ~a.sets), sets: a.sets | b.sets }), NOTHING)
    }
    if (effect.kind !== 'assign') return { reads: this.bitsOf(readsOf([effect])), sets: 0n }
    // Counting is no reason to remember a counter. A form field is different: reading it picks its value.
    if (stepOf(effect) !== undefined && !this.fields.has(effect.name)) return NOTHING
    return {
      reads: this.bitsOf(readsOf([effect])),
      sets: effect.path.length > 0 ? 0n : this.bitOf(effect.name),
    }
  }

  private onReaching(target: LinkTarget | undefined): bigint {
    if (target === undefined) return 0n
    if (target === 'undo') return NEEDS.lastMoment
    if (leadsBack(target)) return 0n
    // A link that leads nowhere known may be taken to lead back.
    if (this.map.isNeverSet(target)) return this.cameFrom
    if (this.map.flow.textsOf(target).open) return this.onEnteringAny() | this.cameFrom
    return this.map.destinationsOf(target).reduce((all, name) => all | this.onEntering(name), 0n)
  }

  private bitsOf(names: readonly string[]): bigint {
    return names.reduce((all, name) => all | this.bitOf(name), 0n)
  }
}
