import { entryOf, Numbering } from '#shared/model/collections'
import { textOf, type TwineBlock, type TwineLink, type TwineStatement } from '../tree/language'
import type { PassageMap } from '../tree/passage-map'
import { statementsIn } from '../tree/walk'

/** A passage or widget that calls others in more ways than this has its links counted once for all callers. */
const MOST_WAYS = 200

export const PAGE_ROUTE = '/'

/** Whether two copies of a link on one page may do different things. If not, they are one choice. */
export function mayDiffer({ captures, target }: TwineLink): boolean {
  return captures.length > 0 || (typeof target === 'object' && textOf(target) === undefined)
}

/** Tells one use of a link from another: a widget that is called twice offers two choices. */
export class IncludeRoutes {
  readonly ids = new Numbering<object>()
  private readonly behindLinks: Set<TwineStatement>
  private readonly ways = new Map<TwineBlock, number>()

  constructor(private readonly map: PassageMap) {
    const bodies = map.statements.flatMap((each) => (each.kind === 'link' ? [each.body] : []))
    this.behindLinks = new Set(statementsIn(bodies))
  }

  /** The route inside the block that a statement calls. */
  into(route: string, caller: TwineStatement, called: TwineBlock): string {
    if (!this.isShared(caller, called)) return `${route}${this.ids.of(caller)}/`
    const isPassage = caller.kind === 'include' && this.map.passageBodies.has(called)
    return `@${this.ids.of(isPassage ? called : caller)}/`
  }

  /** Whether the way to the caller is forgotten. A passage that several links reveal has its choices once. */
  isShared(caller: TwineStatement, called: TwineBlock): boolean {
    return (
      this.behindLinks.has(caller) || this.map.includesAnything(caller) || this.waysIn(called) > MOST_WAYS
    )
  }

  choiceOf(route: string, link: TwineLink): string {
    return `${route}${this.ids.of(link)}`
  }

  private waysIn(block: TwineBlock, depth = 0): number {
    return entryOf(this.ways, block, () => {
      // A block that calls itself has no end of ways.
      this.ways.set(block, Infinity)
      if (depth > MOST_WAYS) return Infinity
      return statementsIn([block])
        .filter((each) => !this.behindLinks.has(each) && !this.map.includesAnything(each))
        .flatMap((each) => this.map.calledBy(each))
        .reduce((ways, called) => ways + this.waysIn(called, depth + 1), 1)
    })
  }
}
