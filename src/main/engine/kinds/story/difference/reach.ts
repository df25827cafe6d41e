import type { ReachDifference } from '#shared/model/compare/story-difference'
import { isSearchedWhole, type StoryResult } from '#shared/model/kinds/story/result'
import type { Renames } from '../revision/renames'
import type { NodeMatch, Revision } from '../revision/revision'

type Side = 'before' | 'after'
type Trap = 'stuckNodes' | 'doomedNodes'

/** Being missing from a run's list proves nothing unless its search was whole. */
export function reachDifference(
  before: StoryResult,
  after: StoryResult,
  { nodes, endings }: Revision,
): ReachDifference {
  const results = { before, after }
  const listedIn = (side: Side, ...lists: (Trap | 'unreachableNodes')[]): ((node: NodeMatch) => boolean) => {
    const listed = new Set(lists.flatMap((list) => results[side].reach?.[list] ?? []))
    return (node) => node[side] !== undefined && listed.has(node[side].id)
  }
  const ids = (...tests: ((node: NodeMatch) => boolean)[]): string[] =>
    nodes.filter((node) => tests.every((test) => test(node))).map(({ id }) => id)
  const not = (test: (node: NodeMatch) => boolean) => (node: NodeMatch) => !test(node)
  const isKept = (node: NodeMatch): boolean => node.before !== undefined && node.after !== undefined
  const isRemoved = ({ edit }: NodeMatch): boolean => edit === 'removed'

  const contrast = (
    list: Trap | 'unreachableNodes',
    isWhole: (result: StoryResult) => boolean,
  ): [string[], string[]] => {
    const [was, is] = [listedIn('before', list), listedIn('after', list)]
    return [
      ids(is, not(was), ({ edit }) => edit === 'added' || isWhole(before)),
      isWhole(after) ? ids(was, not(is), isKept) : [],
    ]
  }
  const [newlyUnreachable, newlyReachable] = contrast(
    'unreachableNodes',
    ({ reach }) => reach?.certainty === 'exact',
  )
  const [newlyStuck, noLongerStuck] = contrast('stuckNodes', isSearchedWhole)
  const [newlyDoomed, noLongerDoomed] = contrast('doomedNodes', isSearchedWhole)
  const trappedIn = (side: Side): ((node: NodeMatch) => boolean) =>
    listedIn(side, 'stuckNodes', 'doomedNodes')
  const earlierEndings = new Map([...endings].map(([was, is]) => [is, was]))
  return {
    endingsGained: endingsOnlyIn('after', results, nodes, earlierEndings),
    endingsLost: endingsOnlyIn('before', results, nodes, endings),
    newlyUnreachable,
    newlyReachable,
    newlyStuck,
    noLongerStuck,
    newlyDoomed,
    noLongerDoomed,
    stillStuck: ids(listedIn('after', 'stuckNodes'), ({ id }) => !newlyStuck.includes(id)),
    stillDoomed: ids(listedIn('after', 'doomedNodes'), ({ id }) => !newlyDoomed.includes(id)),
    stuckRemoved: ids(listedIn('before', 'stuckNodes'), isRemoved),
    doomedRemoved: ids(listedIn('before', 'doomedNodes'), isRemoved),
    trapsNotFound: isSearchedWhole(after) ? [] : ids(trappedIn('before'), not(trappedIn('after')), isKept),
  }
}

/** Those that one side is proved to reach, and the other is proved not to. `otherNames` are what that other calls them. */
function endingsOnlyIn(
  side: Side,
  results: Record<Side, StoryResult>,
  nodes: NodeMatch[],
  otherNames: Renames,
): string[] {
  const otherSide = side === 'before' ? 'after' : 'before'
  const other = results[otherSide]
  const ruledOut = new Set(other.reach?.unreachableEndings)
  const written = new Set(other.outline.endings.map(({ name }) => name))
  // Ink numbers the endings of a knot, so one that is deleted hands its name on to the next.
  const namesTaken = new Set(otherNames.values())
  // A search that was cut off lists only the endings of an Ink or Twine story that it came upon.
  const isGone = (ending: string): boolean =>
    other.format === undefined ||
    isSearchedWhole(other) ||
    nodes.some((node) => node.edit !== undefined && (node[side]?.ending ?? node[side]?.id) === ending)
  const reached = (results[side].reach?.witnesses ?? []).filter(({ kind }) => kind === 'ending')
  return reached
    .map(({ target }) => target)
    .filter((ending) => {
      const name = otherNames.get(ending) ?? (namesTaken.has(ending) ? undefined : ending)
      return name !== undefined && written.has(name) ? ruledOut.has(name) : isGone(ending)
    })
}
