import type { IfChanged, TextChange, TextFile } from '#shared/api/editor'
import type { ScanChoices } from '#shared/model/game/settings'
import { ProblemError, problemsOf } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { commandWantedBy, withConsent } from '../../../app/consent'
import { ask } from '../../../app/dialogs.svelte'
import { toast } from '../../../app/messages.svelte'
import { go, moveOn } from '../../../app/navigation.svelte'
import { saveFile } from '../../../app/save-file'
import { call } from '../../../host/workbench'
import ChangedDialog from './ChangedDialog.svelte'

/** What a tab has changed, taken at the moment that the user acts on it. */
export interface Work {
  /** Each `before` is the text that it was made to. */
  changes: TextChange[]
  /** The settings to run it with, in place of those that a saved file would get. */
  scan?: ScanChoices
  /** Goes to the new run, if staying on the same tab is not wanted. */
  show?(runId: string): void
  onkept?(texts: TextFile[], versionNumber: number): void
  onsaved?(texts: TextFile[]): void
}

export async function keepAsVersion(run: Run, work: Work): Promise<void> {
  const request = { versionId: run.version.id, texts: textsOf(work.changes), scan: work.scan }
  const { id, spec, version } = await withConsent((allowCommand) =>
    call('editor.keep', { ...request, allowCommand }),
  )
  work.onkept?.(request.texts, version.number)
  show(run, work, id)
  const compare = (): void => go({ screen: 'compare', runIds: [run.id, id] })
  const label = `Compare with v${run.version.number}`
  toast(`Kept as v${version.number}.`, id === run.id ? undefined : { label, run: compare }, spec.id)
}

export async function saveToFiles(run: Run, work: Work): Promise<void> {
  try {
    await save(run, work, 'stop')
  } catch (error) {
    const isChanged = problemsOf(error)[0].code === 'changed-outside'
    const file = isChanged && (await call('editor.file', { versionId: run.version.id }))
    if (!file) throw error
    const way = await ask(ChangedDialog, { file, number: run.version.number })
    if (way) await save(run, work, way)
  }
}

async function save(run: Run, work: Work, ifChanged: IfChanged): Promise<void> {
  const request = { versionId: run.version.id, changes: work.changes, scan: work.scan, ifChanged }
  const { saved, outcome } = await withConsent(async (allowCommand) => {
    const answer = await call('editor.save', { ...request, allowCommand })
    if (allowCommand === undefined) work.onsaved?.(answer.saved)
    if (!answer.outcome.ok && commandWantedBy(answer.outcome.problems[0]))
      throw new ProblemError(answer.outcome.problems)
    return answer
  })
  // Why it did not run is a fact of the file, and is shown as one.
  if (!outcome.ok) {
    toast('Saved, but it did not run.', undefined, run.spec.id)
    return
  }
  const { id, version } = await call('runs.get', { runId: outcome.value.runId })
  work.onkept?.(saved, version.number)
  show(run, work, id)
  toast(`Saved. The file holds v${version.number}.`, undefined, run.spec.id)
}

function show(from: Run, work: Work, runId: string): void {
  if (work.show) work.show(runId)
  else moveOn(from.id, runId)
}

export async function saveCopy(run: Run, { changes }: Work): Promise<void> {
  const { path, bytes } = await call('editor.copy', { versionId: run.version.id, texts: textsOf(changes) })
  saveFile(path, bytes)
}

export function textsOf(files: TextFile[]): TextFile[] {
  return files.map(({ path, text }) => ({ path, text }))
}
