import type { StoryDifference } from '#shared/model/compare/story-difference'
import type { StoryResult } from '#shared/model/kinds/story/result'
import { givenOnly, own } from '#shared/model/records'
import type { Contrast, RunWithSpec } from '../../../compare/comparer'
import { matchChoices } from '../revision/match-choices'
import type { Renames } from '../revision/renames'
import { nodeRenames, type NodeMatch, type Revision } from '../revision/revision'
import { faultDifference } from './faults'
import { figureDifference } from './figures'
import { lineDifference } from './lines'
import { reachDifference } from './reach'

/** What came of a revision, as far as the two runs prove it. */
export function storyDifference(
  before: RunWithSpec<'story'>,
  after: RunWithSpec<'story'>,
  revision: Revision,
): Contrast {
  const [older, newer] = [before.run.result, after.run.result]
  const { nodes } = revision
  const renames = nodeRenames(nodes)
  const edited = (edit: NodeMatch['edit']): string[] =>
    nodes.filter((node) => node.edit === edit).map(({ id }) => id)
  const { renamedFigures, undecidedFigures, ...shifts } = figureDifference(before.run, after.run, revision)
  const story: StoryDifference = {
    ...reachDifference(older, newer, revision),
    ...faultDifference(before, after, revision),
    ...lineDifference(older, newer, revision),
    ...shifts,
    nodesAdded: edited('added'),
    nodesRemoved: edited('removed'),
    nodesChanged: edited('changed'),
    nodesRenamed: nodes.flatMap(({ id, before: was, after: is }) =>
      was && is && was.id !== id ? { before: was.id, after: id, ...givenOnly({ ending: is.ending }) } : [],
    ),
    endingsRenamed: Array.from(revision.endings, ([was, is]) => ({ before: was, after: is })),
    newlyFlat: isFlat(newer) && !isFlat(older),
    noLongerFlat: isFlat(older) && newer.rhythm?.i1 === true,
    verdicts: nodes.flatMap((node) => changedVerdicts(node, older, newer, renames)),
  }
  return { story, renamedFigures, undecidedFigures }
}

function isFlat({ rhythm }: StoryResult): boolean {
  return rhythm?.i1 === false
}

function changedVerdicts(
  node: NodeMatch,
  earlier: StoryResult,
  later: StoryResult,
  renames: Renames,
): StoryDifference['verdicts'] {
  if (!node.before || !node.after) return []
  return matchChoices(node.before.choices, node.after.choices, renames).flatMap(
    ({ id, before: was, after: is }) => {
      if (!was || !is) return []
      const before = own(earlier.verdicts ?? {}, was.key) ?? 'unknown'
      const after = own(later.verdicts ?? {}, is.key) ?? 'unknown'
      if (before === after || before === 'unknown' || after === 'unknown') return []
      return [{ choice: id, node: node.id, text: is.text ?? '', before, after }]
    },
  )
}
