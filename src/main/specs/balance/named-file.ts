import { ProblemError, type Place } from '#shared/model/problem'
import { normalisePath, pathBeside } from '../paths'
import type { SpecDocument } from '../text/document'

/** The path of a file that a spec names. It may not lie above the spec, even if a folder above was opened. */
export function namedFile(specFile: string, path: string, namedAt: Place): string {
  if (!leadsUp(path)) return pathBeside(specFile, path.trim())
  throw new ProblemError({
    code: 'outside-folder',
    message: `"${path}" is outside the spec's folder.`,
    hint: "Move the file into the spec's folder, or into a folder under it.",
    ...namedAt,
  })
}

function leadsUp(path: string): boolean {
  return normalisePath(path.trim()).split('/')[0] === '..'
}

/** `book.xlsx#Cards` is the sheet Cards of book.xlsx, and `data.json#cards` is the key cards of data.json. */
export function splitSheet(reference: string): { file: string; sheet?: string } {
  const [, file = reference, sheet] = /^(.*?\.(?:xls[xm]|jsonc?|ya?ml))#(.+)$/i.exec(reference) ?? []
  return { file, sheet }
}

/** The arguments of a command as the paths that they would be, if they named files. */
export function commandFiles(specFile: string, command: readonly string[]): string[] {
  return command
    .map((argument) => argument.replace(/^--?[\w-]+=/, ''))
    .filter((path) => !leadsUp(path))
    .map((path) => pathBeside(specFile, path))
}

/** Every path that a spec may refer to, however much else is wrong with it. */
export function filesNamedBy(document: SpecDocument): string[] {
  const texts = (values: unknown): string[] => [values].flat().filter((value) => typeof value === 'string')
  const tables = document.keysOf(['tables']).map((name) => document.valueAt(['tables', name]))
  const files = texts([...tables, document.valueAt(['scriptFile']), document.valueAt(['rulesFile'])]).map(
    (path) => splitSheet(path.trim()).file,
  )
  return [
    ...files.map((path) => pathBeside(document.file, path)),
    ...commandFiles(document.file, texts(document.valueAt(['simulator', 'command']))),
  ]
}
