import { posix } from 'node:path'
import { groupsOf } from '#shared/model/collections'

/** With forward slashes and without needless `.` and `..` steps. The folder itself is the empty path. */
export function normalisePath(path: string): string {
  const normal = posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '')
  return normal === '.' ? '' : normal
}

export function isAbsolutePath(path: string): boolean {
  return /^([\\/]|[a-z]:[\\/])/i.test(path)
}

/** The path that the file `from` means when it names `path`. */
export function pathBeside(from: string, path: string): string {
  return normalisePath(isAbsolutePath(path) ? path : `${posix.dirname(from)}/${path}`)
}

export function folderOf(path: string): string {
  return posix.dirname(path)
}

/** At any depth. The root is `.`, as `folderOf` gives it. */
export function isInFolder(folder: string, path: string): boolean {
  return folder === '.' || path.startsWith(`${folder}/`)
}

/** The innermost folder that holds them all. */
export function commonFolder(paths: string[]): string {
  let folder = folderOf(paths[0]!)
  while (!paths.every((path) => isInFolder(folder, path))) folder = folderOf(folder)
  return folder
}

/** The name of the file or folder, directly in `folder`, that is or holds the path. */
function stepInto(folder: string, path: string): string {
  return path.slice(folder === '.' ? 0 : folder.length + 1).split('/')[0]!
}

/** The files and folders that are each one story, with folders split until their files make one. */
export function storiesAmong(paths: string[], areOne: (paths: string[], root: string) => boolean): string[] {
  if (paths.length <= 1) return paths
  const root = commonFolder(paths)
  if (areOne(paths, root)) return [root]
  return groupsOf(paths, (path) => stepInto(root, path)).flatMap((group) => storiesAmong(group, areOne))
}

/** Equal for two paths that Windows or macOS would take for the same file. */
export function loosePath(path: string): string {
  return path.normalize('NFC').toLowerCase()
}

/** In lower case and with its dot, or empty. */
export function extensionOf(path: string): string {
  return posix.extname(path).toLowerCase()
}

export function isJson(path: string): boolean {
  return ['.json', '.jsonc', '.yarnproject'].includes(extensionOf(path))
}

/** The file's name without its folder and extension. */
export function stemOf(path: string): string {
  return posix.parse(path).name
}

/** Hidden files, installed packages, and the litter that Office, macOS and Windows leave beside real files. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|~\$|(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))/.test(path)
}
