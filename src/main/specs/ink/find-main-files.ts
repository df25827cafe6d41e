import { closureOf } from '#shared/model/collections'
import { isCompiledInk } from '../formats'
import { extensionOf, folderOf, isInFolder, loosePath, pathBeside, stemOf } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { isSlip } from '../validation/unknown-keys'
import { COMMENT, findIncludes } from './sources'

/** An `.ink` file, taken as a main file. Paths in the lists are loose ones. */
interface Project {
  path: string
  /** Itself and then all that it includes. */
  files: Set<string>
  /** What it includes but is not there. */
  missing: string[]
  /** What it includes only in a comment. */
  setAside: string[]
  /** Whether play would get anywhere from the top. */
  starts: boolean
  isReadable: boolean
}

const KNOT = /^\s*=/m
const DECLARATION = /^\s*(?:INCLUDE|VAR|CONST|LIST|EXTERNAL)\s.*/gm
const DIVERT_OR_CHOICE = /->|<-|^\s*[*+]/m
const INCLUDE_IN_COMMENT = /(?<=^|\/[/*])[ \t]*INCLUDE[ \t]+(.+?\.ink)\b/gm

/** The main `.ink` files or, if there are no `.ink` files, the compiled stories. */
export async function findInkEntries(texts: SpecTexts, candidates: string[]): Promise<string[]> {
  const read = (extension: string): Promise<{ path: string; text?: string }[]> =>
    Promise.all(
      candidates
        .filter((path) => extensionOf(path) === extension)
        // A file that cannot be read is reported when it is opened.
        .map(async (path) => ({ path, text: await texts.read(path).catch(() => undefined) })),
    )
  const files = await read('.ink')
  if (files.length === 0) {
    const documents = await read('.json')
    return documents.filter(({ path, text = '' }) => isCompiledInk(path, text)).map(({ path }) => path)
  }
  const projects = projectsOf(files)
  const belongsTo = (part: Project, whole: Project): boolean =>
    isIncluded(part, whole) || triesOut(part, whole) || isLeftOut(part, whole)
  return projects
    .filter((part) => !projects.some((whole) => whole !== part && belongsTo(part, whole)))
    .map(({ path }) => path)
}

function projectsOf(files: readonly { path: string; text?: string }[]): Project[] {
  const scanned = new Map(
    files.map(({ path, text = '' }) => [
      loosePath(path),
      { includes: findIncludes(text).map(({ name }) => name), starts: hasStart(text) },
    ]),
  )
  return files.map(({ path, text }) => {
    const resolve = (name: string): string => loosePath(pathBeside(path, name))
    const all = closureOf([loosePath(path)], (file) => scanned.get(file)?.includes.map(resolve) ?? [])
    const comments = (text?.match(COMMENT) ?? []).join('\n')
    return {
      path,
      files: all,
      missing: [...all].filter((file) => !scanned.has(file)),
      setAside: Array.from(comments.matchAll(INCLUDE_IN_COMMENT), ([, name]) => resolve(name!)),
      starts: text === undefined || [...all].some((file) => scanned.get(file)?.starts),
      isReadable: text !== undefined,
    }
  })
}

/** A divert or a choice above the first knot, or else nothing but prose. */
function hasStart(text: string): boolean {
  const code = text.replace(COMMENT, '')
  const opening = code.split(KNOT, 1)[0]!.replace(DECLARATION, '')
  return DIVERT_OR_CHOICE.test(opening) || (opening === code && code.trim() !== '')
}

/** Of files that include each other, the first stays, so that the mistake is reported. */
function isIncluded(part: Project, whole: Project): boolean {
  return (
    whole.files.has(loosePath(part.path)) &&
    (!part.files.has(loosePath(whole.path)) || whole.path < part.path)
  )
}

/** Writers keep small files that try out a few pieces of the story by themselves. */
function triesOut(trial: Project, whole: Project): boolean {
  const pieces = [...trial.files].slice(1)
  return (
    pieces.length > 0 &&
    pieces.every((path) => whole.files.has(path)) &&
    whole.files.size > 2 * trial.files.size
  )
}

/** A piece in the story's folder that no INCLUDE reaches, whether by design or by a slip. */
function isLeftOut(part: Project, whole: Project): boolean {
  if (!isInFolder(folderOf(whole.path), part.path)) return false
  if (!whole.isReadable) return !part.starts
  const path = loosePath(part.path)
  const isMeant = (): boolean =>
    whole.setAside.includes(path) || whole.missing.some((wanted) => isSlip(stemOf(path), stemOf(wanted)))
  const sizeOf = ({ files, setAside }: Project): number => files.size + setAside.length
  return sizeOf(part) < sizeOf(whole) && (!part.starts || isMeant())
}
