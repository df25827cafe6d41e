import { entryOf } from '#shared/model/collections'
import type { StatementOf, TwineStatement } from '../tree/language'
import type { PassageMap } from '../tree/passage-map'
import { statementsIn } from '../tree/walk'

type Revision = StatementOf<'revise'>

const MOST_NESTINGS = 4

const isRevision = (each: TwineStatement): each is Revision => each.kind === 'revise'

/**
 * A revision's contents are lowered once for each list of regions around them. A long page may put each choice inside
 * the one before, which makes a list for every route, so past a few the lists are cut down.
 */
export class Nestings {
  private readonly known = new Map<Revision, Set<string>>()
  /** The regions that something changes which is not written inside them. */
  private readonly changedFromOutside: Set<string>

  constructor(private readonly map: PassageMap) {
    const fromInside = new Set(
      map.statements.flatMap((each) =>
        each.kind === 'region'
          ? statementsIn([each.body]).filter((inner) => isRevision(inner) && inner.region === each.name)
          : [],
      ),
    )
    const fromOutside = map.statements.filter(isRevision).filter((each) => !fromInside.has(each))
    this.changedFromOutside = new Set(fromOutside.map(({ region }) => region))
  }

  /** All of them, or those that are likely to be changed again, or none. */
  keptAround(revision: Revision, regions: readonly string[]): readonly string[] {
    if (this.admits(revision, regions, MOST_NESTINGS)) return regions
    const changed = new Set(
      this.map
        .contentsOf(revision.body)
        .filter(isRevision)
        .map(({ region }) => region),
    )
    const likely = regions.filter((name) => this.changedFromOutside.has(name) || changed.has(name))
    return this.admits(revision, likely, 2 * MOST_NESTINGS) ? likely : []
  }

  private admits(revision: Revision, regions: readonly string[], most: number): boolean {
    const [known, key] = [entryOf(this.known, revision, () => new Set<string>()), JSON.stringify(regions)]
    if (known.size < most) known.add(key)
    return known.has(key)
  }
}
