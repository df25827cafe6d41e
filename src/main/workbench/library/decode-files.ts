import type { VersionFile } from '#shared/api/library'
import { attempt } from '#shared/model/problem'
import type { Snapshot, SpecFile } from '#shared/model/spec-file'
import { decodeText } from '../../specs/text/decode-text'

/** The main file comes first. */
export async function decodeFiles(snapshot: Snapshot): Promise<VersionFile[]> {
  const { files, entry } = snapshot
  const decoded = await Promise.all(
    files.map(async (file) => ({ ...file, text: await textOrNull(file, snapshot) })),
  )
  return decoded.sort((a, b) => Number(b.path === entry) - Number(a.path === entry))
}

/** Null if the file is not text, as with a workbook. */
export async function textOrNull(file: SpecFile, { encoding }: Snapshot): Promise<string | null> {
  const decoded = await attempt(() => decodeText(file, encoding ?? undefined))
  return decoded.ok ? decoded.value.text : null
}
