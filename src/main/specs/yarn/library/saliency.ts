import type { PlayAccess, StoryFunction } from '../../../engine/story/language/library'
import type { Value } from '../../../engine/story/language/values'

/** Among the views of a group: a member that plays only once, and so has no views whenever it is available. */
export const ONLY_ONCE = null

type Views = readonly (number | typeof ONLY_ONCE)[]

/** Yarn Spinner's default strategy: of those available, the least seen, then the most complex, then any. -1 if none is. */
function pick([seen, scores, ...available]: readonly Value[], play: PlayAccess): number {
  const [views, complexities] = [seen as Views, scores as readonly number[]]
  let best: number[] = []
  available.forEach((isAvailable, member) => {
    if (!isAvailable) return
    const [rival = member] = best
    const lead = (views[rival] ?? 0) - (views[member] ?? 0) || complexities[member]! - complexities[rival]!
    if (lead > 0) best = [member]
    else if (lead === 0) best.push(member)
  })
  return best[best.length > 1 ? play.roll(best.length) : 0] ?? -1
}

/** Only the differences matter, so a full round is taken off, and a group in a loop comes back to a state that it has had. */
function countView([seen, picked]: readonly Value[]): Views {
  const views = (seen as Views).map((count, member) =>
    count !== ONLY_ONCE && member === picked ? count + 1 : count,
  )
  // One view is left where it ranks them behind a member that has yet to play its once.
  const kept = views.includes(ONLY_ONCE) ? 1 : 0
  if (views.some((count) => count !== ONLY_ONCE && count <= kept)) return views
  return views.map((count) => (count === ONLY_ONCE ? count : count - 1))
}

export const SALIENCY: Record<string, StoryFunction> = {
  pick: { usesPlay: true, givesNumber: true, apply: pick },
  countView: { apply: countView },
}
