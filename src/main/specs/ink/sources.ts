import { withLineFeeds } from '#shared/model/line-ends'
import type { Place } from '#shared/model/problem'
import { wholeFileSource, type SourceText } from '#shared/model/source-text'
import { loosePath, pathBeside } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { checksInComments } from '../story/check-comments'

export const COMMENT = /\/\/.*|\/\*[^]*?(\*\/|$)/g

export interface Include {
  /** As the writer typed it. */
  name: string
  line: number
}

/** A main file and all that it includes. */
export interface InkSources {
  /** By path. */
  texts: Map<string, string>
  /** The path that each INCLUDE means. */
  includes: Map<string, string>
}

/** Every line keeps its number. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ''))
}

export function findIncludes(text: string): Include[] {
  return withoutComments(text)
    .split('\n')
    .flatMap((line, index) => {
      const name = /^\s*INCLUDE\b\s*(\S.*)/.exec(line)?.[1]?.trimEnd()
      return name === undefined ? [] : [{ name, line: index + 1 }]
    })
}

export function findChecks({ texts }: InkSources): SourceText[] {
  return [...texts].flatMap(([file, text]) => checksInComments(wholeFileSource(file, text), COMMENT))
}

/** Ink looks for every INCLUDE beside the main file, whichever file names it. */
export async function readSources(folder: SpecTexts, entry: string): Promise<InkSources> {
  const sources: InkSources = { texts: new Map(), includes: new Map() }
  const read = async (file: string, namedAt?: Place): Promise<void> => {
    if (sources.texts.has(file)) return
    const text = withLineFeeds(await folder.read(file, namedAt))
    sources.texts.set(file, text)
    for (const { name, line } of findIncludes(text)) {
      const path = await spellingOf(folder, pathBeside(entry, name))
      sources.includes.set(name, path)
      await read(path, { file, line })
    }
  }
  await read(entry)
  return sources
}

/** Findings must name a file as it is stored, even if its INCLUDE has other capitals. */
async function spellingOf(folder: SpecTexts, path: string): Promise<string> {
  const paths = await folder.list().catch((): string[] => [])
  return paths.includes(path) ? path : (paths.find((each) => loosePath(each) === loosePath(path)) ?? path)
}
