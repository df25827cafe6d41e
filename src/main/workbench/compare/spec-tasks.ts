import type { Change } from '#shared/model/compare/change'
import { OWN_FORMAT } from '#shared/model/kinds/story/project'
import { recordOf } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import type { Snapshot } from '#shared/model/spec-file'
import { runChanges } from '../../engine/compare/changes/run-changes'
import type { Contrast, RunWithSpec } from '../../engine/compare/comparer'
import type { Pair } from '../../engine/estimates/pairs'
import { contrastRuns } from '../../engine/kinds/comparers'
import { commandFiles } from '../../specs/balance/named-file'
import { sha256 } from '../../specs/snapshot-hash'
import { readSnapshot } from '../running/read-snapshot'

export interface RunWithFiles {
  run: Run
  snapshot: Snapshot
}

/** All that can be said of two runs without their plays. */
export async function findContrast([older, newer]: Pair<RunWithFiles>): Promise<
  Contrast & { changes: Change[] }
> {
  const [before, after] = [await withSpec(older, newer), await withSpec(newer, older)]
  return { changes: runChanges(before, after), ...contrastRuns(before, after) }
}

async function withSpec({ run, snapshot }: RunWithFiles, rival: RunWithFiles): Promise<RunWithSpec> {
  if (run.kind === 'story') {
    const file = importedFileOf(run)
    if (file === undefined) return { run, spec: undefined }
    const { readDraft } = await import('../../specs/drafts/read-draft')
    return { run, spec: await readDraft({ ...snapshot, entry: file }, importedFileOf(rival.run)) }
  }
  const spec = await readSnapshot(snapshot)
  if (spec.kind !== 'balance') return { run, spec: spec.kind === 'readings' ? spec : undefined }
  const paths = spec.play.kind === 'simulator' ? commandFiles(snapshot.entry, spec.play.command) : []
  const files = snapshot.files.filter(({ path }) => paths.includes(path))
  return { run, spec, programFiles: recordOf(files, ({ path, bytes }) => [path, sha256(bytes)]) }
}

/** The main file of an Ink, Twine or Yarn story. The version's own may be a project file, or a folder. */
function importedFileOf({ result }: Run): string | undefined {
  return 'format' in result && result.format !== OWN_FORMAT ? result.outline.file : undefined
}
