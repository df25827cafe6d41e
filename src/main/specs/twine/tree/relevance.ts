import { closureOf, entryOf } from '#shared/model/collections'
import { WHOLE_PAGE, type TwineBlock, type TwineExpression, type TwineStatement } from './language'
import type { PassageMap } from './passage-map'
import { blocksOf, expressionsOf, readsOf, writesOf } from './walk'

/** A statement, a block, a variable's name, or a region's name after a space. */
type Thing = TwineStatement | TwineBlock | string

/**
 * The statements and variables that can change where play goes or, with `prose`, how many words are read.
 * Only these tell states apart or make the search branch.
 */
export class Relevance {
  private readonly relevant: Set<Thing>

  constructor(
    private readonly map: PassageMap,
    readonly prose: boolean,
  ) {
    const needs = new Map<Thing, Thing[]>()
    const imply = (from: Thing, to: Thing): void => {
      entryOf(needs, from, () => []).push(to)
    }
    for (const statement of map.statements) {
      for (const name of readsOf(this.expressionsOf(statement))) imply(statement, name)
      for (const name of writesOf(statement)) imply(name, statement)
      for (const block of [...blocksOf(statement), ...map.calledBy(statement)]) imply(block, statement)
      const region = regionOf(statement)
      if (region === undefined || !map.watchedRegions.has(region)) continue
      imply(statement, ` ${region}`)
      if (statement.kind !== 'link') imply(` ${region}`, statement)
    }
    const blocks = new Set(map.statements.flatMap((each) => [...blocksOf(each), ...map.calledBy(each)]))
    for (const block of blocks) for (const statement of block) imply(statement, block)
    const seeds = map.statements.filter((statement) => this.isSeed(statement))
    this.relevant = closureOf<Thing>(seeds, (thing) => needs.get(thing) ?? [])
  }

  /** Markup that is put together as the story runs may read anything, so then everything is relevant. */
  has(thing: TwineStatement | string): boolean {
    return this.map.program.parseMarkup !== undefined || this.relevant.has(thing)
  }

  expressionsOf(statement: TwineStatement): TwineExpression[] {
    const own = expressionsOf(statement)
    return this.prose && statement.kind === 'link' ? [...own, statement.label] : own
  }

  private isSeed(statement: TwineStatement): boolean {
    switch (statement.kind) {
      case 'link':
        return statement.target !== undefined || statement.trigger === 'click'
      case 'revise':
        return statement.region === WHOLE_PAGE
      case 'goto':
      case 'escape':
      case 'break':
      case 'continue':
        return true
      case 'text':
      case 'print':
        return this.prose
      default:
        return false
    }
  }
}

function regionOf(statement: TwineStatement): string | undefined {
  if (statement.kind === 'region') return statement.name
  if (statement.kind === 'revise') return statement.region
  return statement.kind === 'link' ? statement.needs : undefined
}
