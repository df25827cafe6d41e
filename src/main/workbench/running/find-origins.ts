import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, posix, relative, resolve, sep } from 'node:path'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { diskFolder } from '../../specs/disk-folder'
import { findEntries, findProjectsFor, mayHaveProject } from '../../specs/find-entries'
import { memoryFolder, type SpecFolder } from '../../specs/folder'
import { formatOf } from '../../specs/formats'
import { extensionOf } from '../../specs/paths'
import type { Origin } from './origin'

/** With `asItIs`, a story is taken without the project that lies beside it. */
type Dropped = { paths: string[]; root?: string; asItIs?: boolean } | { files: SpecFile[] }

/** A folder such as Downloads may hold large files, and those are not read in search of a project. */
const LARGEST_PROJECT_BYTES = 500_000

/** The specs among dropped files. Each reads from its own folder, so its version is the same however it was dropped. */
export async function findOrigins(dropped: Dropped): Promise<Origin[]> {
  if ('files' in dropped) return originsInMemory(dropped.files)
  const origins: Origin[] = []
  for (const [directory, candidates] of await candidatesByDirectory(
    dropped.paths.map((path) => resolve(path)),
  )) {
    const folder = diskFolder(directory)
    for (const { entry, plan } of await findEntries(folder, candidates)) {
      const own = resolve(directory, entry)
      const whole = dropped.asItIs ? undefined : await yarnProjectOf(own)
      const origin = originOnDisk(whole ?? own, candidates.includes(entry), dropped.root)
      const projects = dropped.asItIs ? [] : await projectsBeside(origin.path!)
      if (projects.length === 0) origins.push({ ...origin, plan: await planFile(folder, plan) })
      for (const path of projects)
        if (!origins.some((each) => each.path === path)) origins.push(originOnDisk(path, true, undefined))
    }
  }
  return origins
}

/** One script of several is only part of a story. */
async function yarnProjectOf(script: string): Promise<string | undefined> {
  if (extensionOf(script) !== '.yarn') return undefined
  const { findYarnProjectsFor } = await import('../../specs/yarn/find-yarn-entries')
  return (await findAbove(dirname(script), script, findYarnProjectsFor))[0]
}

/** A story's project lies in the story's own folder, or in the one above. */
async function projectsBeside(story: string): Promise<string[]> {
  if (!(await mayHaveProject(diskFolder(dirname(story)), basename(story)))) return []
  return findAbove((await isDirectory(story)) ? story : dirname(story), story, findProjectsFor)
}

/** The files that `find` picks for a story in its own folder, or else in the one above. */
async function findAbove(own: string, story: string, find: typeof findProjectsFor): Promise<string[]> {
  for (const directory of new Set([own, dirname(own)])) {
    const names = await smallFilesIn(directory)
    const path = relative(directory, story).replaceAll(sep, '/') || '.'
    const found = await find(diskFolder(directory), names, path)
    if (found.length > 0) return found.map((name) => resolve(directory, name))
  }
  return []
}

async function smallFilesIn(directory: string): Promise<string[]> {
  const names = (await readdir(directory).catch(() => []))
    .filter((name) => formatOf(name) !== undefined)
    .sort()
  const sizes = await Promise.all(
    names.map((name) =>
      stat(resolve(directory, name)).then(
        ({ size }) => size,
        () => Infinity,
      ),
    ),
  )
  return names.filter((_, index) => sizes[index]! <= LARGEST_PROJECT_BYTES)
}

async function originsInMemory(all: SpecFile[]): Promise<Origin[]> {
  const folder = memoryFolder(all)
  const candidates = await folder.list()
  const origins: Origin[] = []
  for (const { entry, plan } of await findEntries(folder, candidates)) {
    const isFile = candidates.includes(entry)
    const home = isFile ? posix.dirname(entry) : entry
    const files = all.map(({ path, bytes }) => ({ path: posix.relative(`/${home}`, `/${path}`), bytes }))
    origins.push({
      folder: { files: files.filter(({ path }) => !path.startsWith('../')) },
      entry: isFile ? posix.basename(entry) : '.',
      encoding: null,
      path: null,
      plan: await planFile(folder, plan),
    })
  }
  return origins
}

function originOnDisk(path: string, isFile: boolean, root: string | undefined): Origin {
  const directory = isFile ? (allowedRoot(path, root) ?? dirname(path)) : path
  const entry = relative(directory, path).replaceAll(sep, '/') || '.'
  return { folder: { directory }, entry, encoding: null, path }
}

/** Only Ink and Yarn projects may reach above their own folder, since shared files are usual there. */
export function mayReachOutside(entry: string): boolean {
  return ['.ink', '.yarnproject'].includes(extensionOf(entry))
}

function allowedRoot(path: string, root: string | undefined): string | undefined {
  if (root === undefined || !mayReachOutside(path)) return undefined
  const way = relative(root, path)
  return way.split(sep)[0] === '..' || isAbsolute(way) ? undefined : resolve(root)
}

async function candidatesByDirectory(paths: string[]): Promise<Map<string, string[]>> {
  const groups = new Map<string, string[]>()
  for (const path of paths) {
    const inside = (await isDirectory(path)) ? await diskFolder(path).list() : undefined
    if (inside && paths.length === 1) return new Map([[path, inside]])
    const names = inside?.map((name) => `${basename(path)}/${name}`) ?? [basename(path)]
    groups.set(dirname(path), [...(groups.get(dirname(path)) ?? []), ...names])
  }
  return groups
}

async function isDirectory(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory()
  } catch {
    throw new ProblemError({ code: 'missing-file', message: `There is no file or folder "${path}".` })
  }
}

async function planFile(folder: SpecFolder, path: string | undefined): Promise<SpecFile | undefined> {
  return path === undefined ? undefined : { path: posix.basename(path), bytes: await folder.read(path) }
}
