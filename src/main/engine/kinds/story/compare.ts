import type { Comparer, RunWithSpec } from '../../compare/comparer'
import { storyDifference } from './difference/story-difference'
import { draftRevision } from './revision/draft-revision'
import { outlineRevision } from './revision/outline-revision'
import { projectChanges } from './revision/project-changes'
import { portRevision, type Revision } from './revision/revision'

export const storyComparer: Comparer<'story'> = {
  specChanges: (before, after) => revisionOf(before, after).changes,
  contrast: (before, after) => storyDifference(before, after, revisionOf(before, after)),
}

function revisionOf(before: RunWithSpec<'story'>, after: RunWithSpec<'story'>): Revision {
  const revision = storyRevision(before, after)
  const inProject = projectChanges(before.run.result.project, after.run.result.project)
  return { ...revision, changes: [...inProject, ...revision.changes] }
}

function storyRevision(before: RunWithSpec<'story'>, after: RunWithSpec<'story'>): Revision {
  const [older, newer] = [before.run.result, after.run.result]
  if (before.spec?.notation !== after.spec?.notation) return portRevision(older, newer)
  return before.spec && after.spec
    ? draftRevision({ draft: before.spec, result: older }, { draft: after.spec, result: newer })
    : outlineRevision(older.outline, newer.outline)
}
