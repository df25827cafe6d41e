import type { VersionFile } from '#shared/api/library'
import { attempt } from '#shared/model/problem'
import type { Snapshot } from '#shared/model/spec-file'
import { decodeText } from '../../specs/text/decode-text'

/** The main file comes first. */
export async function decodeFiles({ files, entry, encoding }: Snapshot): Promise<VersionFile[]> {
  const decoded = await Promise.all(
    files.map(async (file) => {
      const outcome = await attempt(() => decodeText(file, encoding ?? undefined))
      return { ...file, text: outcome.ok ? outcome.value.text : null }
    }),
  )
  return decoded.sort((a, b) => Number(b.path === entry) - Number(a.path === entry))
}
