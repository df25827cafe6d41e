import type { FileDiff } from '#shared/model/compare/comparison'
import { attempt } from '#shared/model/problem'
import type { Snapshot, SpecFile } from '#shared/model/spec-file'
import { matchById } from '../../engine/compare/changes/change-list'
import { diffFile } from '../../engine/compare/text-diff'
import { decodeText } from '../../specs/text/decode-text'

export async function diffSnapshots({
  before,
  after,
}: {
  before: Snapshot
  after: Snapshot
}): Promise<FileDiff[]> {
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
      diffFile(file.id, await textOf(file.before, before), await textOf(file.after, after)),
    ),
  )
}

async function textOf(
  file: SpecFile | undefined,
  { encoding }: Snapshot,
): Promise<string | null | undefined> {
  if (!file) return undefined
  const decoded = await attempt(() => decodeText(file, encoding ?? undefined))
  return decoded.ok ? decoded.value.text : null
}
