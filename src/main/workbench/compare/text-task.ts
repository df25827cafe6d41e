import type { FileDiff } from '#shared/model/compare/comparison'
import type { Snapshot } from '#shared/model/spec-file'
import { matchById } from '../../engine/compare/changes/change-list'
import { diffFile } from '../../engine/compare/text-diff'
import type { Pair } from '../../engine/estimates/pairs'
import { textOrNull } from '../library/decode-files'

export async function diffSnapshots([before, after]: Pair<Snapshot>): Promise<FileDiff[]> {
  // The main files belong together even if one is a renamed copy of the other.
  const renamed = before.files.some(({ path }) => path === after.entry) ? undefined : before.entry
  const older = before.files.map((file) =>
    file.path === renamed && after.entry !== '.' ? { ...file, path: after.entry } : file,
  )
  const changed = matchById(older, after.files, ({ path }) => path).filter(
    (file) => !file.before || !file.after || Buffer.compare(file.before.bytes, file.after.bytes) !== 0,
  )
  return Promise.all(
    changed.map(async (file) =>
      diffFile(
        file.id,
        file.before && (await textOrNull(file.before, before)),
        file.after && (await textOrNull(file.after, after)),
      ),
    ),
  )
}
