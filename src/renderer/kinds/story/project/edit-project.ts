import type { ProjectEdit, ProjectUndo } from '#shared/api/project'
import { unwrap } from '#shared/model/problem'
import type { RunFacts } from '#shared/model/run'
import { reporting, reportProblems, toast } from '../../../app/messages.svelte'
import { moveOn, type Focus } from '../../../app/navigation.svelte'
import { call } from '../../../host/workbench'

/**
 * Saves the edits in the story's project, shows the run that comes of it and offers to take them back. `news` is a
 * sentence that says what was done, and `focus` is what to keep in view. Says whether they were saved.
 */
export async function editProject(
  run: Pick<RunFacts, 'id' | 'spec' | 'version'>,
  edits: ProjectEdit[],
  news: string,
  focus?: Focus,
): Promise<boolean> {
  const saved = await reporting('The project was not changed', () =>
    call('project.edit', { versionId: run.version.id, edits }),
  )
  if (!saved) return false
  const { file, outcome, undo } = saved
  if (!outcome.ok) {
    reportProblems('The project was changed, but it did not run', outcome.problems)
    return true
  }
  const { runId } = outcome.value
  moveOn(run.id, runId, focus)

  async function takeBack(request: ProjectUndo): Promise<void> {
    const back = await reporting('It was not taken back', async () =>
      unwrap(await call('project.undo', request)),
    )
    if (back) moveOn(runId, back.runId, focus)
  }
  const where = file === null ? 'The project is in the library only.' : `Saved in ${file}.`
  const action = undo ? { label: 'Undo', undoes: true, run: () => takeBack(undo) } : undefined
  toast(`${news} ${where}`, action, run.spec.id)
  return true
}
