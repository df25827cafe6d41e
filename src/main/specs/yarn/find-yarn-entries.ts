import { unlessRefused } from '#shared/model/problem'
import type { SpecFolder } from '../folder'
import { folderOf, isInFolder, storiesAmong } from '../paths'
import { RecordingTexts, type SpecTexts } from '../spec-texts'
import { isYarnProject, isYarnScript, YarnProject } from './project-file'

/** The Yarn stories among these paths: each Yarn project, and the scripts that lie outside their folders. */
export async function findYarnEntries(texts: SpecTexts, candidates: readonly string[]): Promise<string[]> {
  const projects = candidates.filter(isYarnProject)
  const held = await Promise.all(projects.map((path) => readYarnProject(texts, path)))
  const isTaken = (path: string): boolean =>
    projects.some((project, at) => isInFolder(folderOf(project), path) || held[at]?.holds(path))
  const scripts = candidates.filter((path) => isYarnScript(path) && !isTaken(path))
  const starts = new Set<string>()
  for (const path of scripts) if (hasOwnStart(await texts.read(path).catch(() => ''))) starts.add(path)
  return [...projects, ...groupScripts(scripts, starts)]
}

/** Those of these files that are Yarn projects with the script at a path among their sources. */
export async function findYarnProjectsFor(
  folder: SpecFolder,
  candidates: readonly string[],
  path: string,
): Promise<string[]> {
  const projects: string[] = []
  for (const each of candidates.filter(isYarnProject))
    if ((await readYarnProject(new RecordingTexts(folder), each))?.holds(path)) projects.push(each)
  return projects
}

/** Undefined if it is miswritten, which opening it will say. */
async function readYarnProject(texts: SpecTexts, path: string): Promise<YarnProject | undefined> {
  const text = await texts.read(path).catch(() => '')
  return unlessRefused(() => new YarnProject(path, text))
}

/** The nodes of a group may share that title. */
function hasOwnStart(script: string): boolean {
  const heads = script.split(/^===/m).map((node) => node.split(/^---/m, 1)[0]!)
  return heads.some(
    (head) => /^title[ \t]*:[ \t]*Start[ \t]*(\/\/|$)/m.test(head) && !/^when[ \t]*:/m.test(head),
  )
}

/** Scripts make one story unless two of them have a start. */
function groupScripts(paths: string[], starts: ReadonlySet<string>): string[] {
  return storiesAmong(paths, (some) => some.filter((path) => starts.has(path)).length <= 1)
}
