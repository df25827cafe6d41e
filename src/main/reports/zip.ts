import { zipSync } from 'fflate'
import type { SpecFile } from '#shared/model/spec-file'
import { safeName } from './files'

export function zipFiles({ name, files }: { name: string; files: SpecFile[] }): SpecFile {
  const bytes = zipSync(Object.fromEntries(files.map((file) => [file.path, file.bytes])), { level: 4 })
  return { path: `${safeName(name)}.zip`, bytes }
}
