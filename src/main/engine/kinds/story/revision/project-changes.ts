import type { Change, ChangedValue } from '#shared/model/compare/change'
import type { ProjectInUse } from '#shared/model/kinds/story/project'
import { ChangeList, matchByKey } from '../../../compare/changes/change-list'

/** The story is compared by its own source, and checks as those of any run are. */
const TOLD_ELSEWHERE = ['story', 'checks']

export function projectChanges(before: ProjectInUse | undefined, after: ProjectInUse | undefined): Change[] {
  const list = new ChangeList('story')
  const keysOf = (project: ProjectInUse | undefined): Record<string, ChangedValue> =>
    ({ ...project?.says }) as Record<string, ChangedValue>
  for (const { id, before: was, after: is } of matchByKey(keysOf(before), keysOf(after)))
    if (!TOLD_ELSEWHERE.includes(id)) list.noteValue(`project.${id}`, `the project's ${id}`, was, is)
  return list.changes
}
