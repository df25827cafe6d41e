import { ProblemError } from '#shared/model/problem'
import { pathInside } from '../folder'
import { folderOf, isInFolder } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { isYarnProject, isYarnScript, YarnProject } from './project-file'

export interface YarnSettings {
  language: string
  /** Of the language. Only a Yarn project says. */
  version?: number
  /** A script was opened by itself, so the story may have others. */
  isOneFile?: boolean
}

/** The scripts that are compiled together. */
export interface YarnSources {
  /** By path, in order. */
  texts: Map<string, string>
  settings: YarnSettings
  /** That of their Yarn project. */
  name?: string
}

/** `entry` is a script, a `.yarnproject`, or a folder (`.` for the root). */
export async function readYarnSources(folder: SpecTexts, entry: string): Promise<YarnSources> {
  if (isYarnProject(entry)) return readProjectSources(folder, entry)
  const isOneFile = isYarnScript(entry)
  const paths = isOneFile ? [entry] : (await folder.list()).filter((path) => isInFolder(entry, path))
  const [project, rival] = paths.filter((path) => isYarnProject(path) && folderOf(path) === entry)
  if (project !== undefined && rival === undefined) return readProjectSources(folder, project)
  return { texts: await readAll(folder, paths.filter(isYarnScript)), settings: { language: 'en', isOneFile } }
}

async function readProjectSources(folder: SpecTexts, file: string): Promise<YarnSources> {
  const project = new YarnProject(file, await folder.read(file))
  const { name, included, place, language, version } = project
  try {
    included.forEach(pathInside)
  } catch (error) {
    throw error instanceof ProblemError ? new ProblemError({ ...error.problems[0], ...place }) : error
  }
  const paths = (await folder.list()).filter((path) => project.holds(path))
  if (paths.length === 0) {
    const hint = 'Check "sourceFiles" and "excludeFiles", or drop the whole folder.'
    throw new ProblemError({
      code: 'not-a-story',
      message: "No .yarn file matches this project's patterns.",
      hint,
      ...place,
    })
  }
  return {
    texts: await readAll(folder, project.isScript ? [...paths, file] : paths),
    settings: { language, version },
    name,
  }
}

async function readAll(folder: SpecTexts, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>()
  for (const path of paths) texts.set(path, await folder.read(path))
  return texts
}
