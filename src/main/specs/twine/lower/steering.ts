import { closureOf, entryOf } from '#shared/model/collections'
import { WHOLE_PAGE, type TwineBlock, type TwineLink, type TwineStatement } from '../tree/language'
import type { PassageMap } from '../tree/passage-map'
import { blocksOf, expressionsOf, readsOf, statementsIn, writesOf } from '../tree/walk'

/** A statement, a block, a variable's name, or a region's name after a space. */
type Thing = TwineStatement | TwineBlock | string

/** What can change where play goes. Only there does a timer race the player, or an unknown value cast doubt. */
export class Steering {
  private readonly steering: Set<Thing>

  constructor(private readonly map: PassageMap) {
    const needs = new Map<Thing, Thing[]>()
    const imply = (from: Thing, to: Thing): void => {
      entryOf(needs, from, () => []).push(to)
    }
    for (const statement of map.statements) {
      for (const name of readsOf(expressionsOf(statement))) imply(statement, name)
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
    this.steering = closureOf<Thing>(seeds, (thing) => needs.get(thing) ?? [])
  }

  has(thing: TwineStatement | string): boolean {
    return this.steering.has(thing)
  }

  /** Whether it matters if the player acts before a timer does. If not, the player is taken to wait for it. */
  isRace(timer: TwineLink): boolean {
    const outsideLinks = (each: TwineStatement): TwineBlock[] =>
      each.kind === 'link' && each.trigger === 'click' ? [] : [...blocksOf(each), ...this.map.calledBy(each)]
    const changesPlay = (each: TwineStatement): boolean =>
      each.kind === 'goto' ||
      (each.kind === 'revise' && this.has(each)) ||
      writesOf(each).some((name) => name.startsWith('$') && this.has(name))
    return this.has(timer) && (timer.repeats || statementsIn([timer.body], outsideLinks).some(changesPlay))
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
      default:
        return this.map.buildsMarkup(statement)
    }
  }
}

function regionOf(statement: TwineStatement): string | undefined {
  if (statement.kind === 'region') return statement.name
  if (statement.kind === 'revise') return statement.region
  return statement.kind === 'link' ? statement.needs : undefined
}
