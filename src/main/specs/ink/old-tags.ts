import type { Finding } from '#shared/model/finding'
import { withoutComments } from './sources'

/** Lines in which `#` starts no tag. */
const NO_PROSE = /^\s*(~|(VAR|CONST|LIST|INCLUDE|EXTERNAL|TODO)\b)/

/**
 * Before Ink 1.1 a tag was plain text to the end of its line, and could follow a divert. Now neither that nor a bar in
 * one compiles, so a story that has either is an old one, and all its tags are rewritten to mean what they did.
 */
export function escapeOldTags(texts: Map<string, string>): { texts: Map<string, string>; notes: Finding[] } {
  const files = Array.from(texts, ([file, text]) => ({ file, lines: withoutComments(text).split('\n') }))
  const [first] = files.flatMap(({ file, lines }) => {
    const index = lines.findIndex(hasOldTag)
    return index < 0 ? [] : [{ file, line: index + 1 }]
  })
  if (!first) return { texts, notes: [] }
  const message =
    'A bar in a tag, or a tag after a divert, compiles only in Ink 1.0 and earlier, so all tags are read as plain text, as they were then.'
  return {
    texts: new Map(files.map(({ file, lines }) => [file, lines.map(escapeTags).join('\n')])),
    notes: [{ code: 'ink-old-tags', severity: 'info', message, ...first }],
  }
}

/** The characters of a line that are neither escaped nor in braces, each with its index. */
function* outerCharacters(line: string): Generator<[string, number]> {
  let depth = 0
  for (let index = 0; index < line.length; index++) {
    const character = line[index]!
    if (character === '\\') index++
    else if (character === '{') depth++
    else if (character === '}') depth = Math.max(0, depth - 1)
    else if (depth === 0) yield [character, index]
  }
}

function tagStart(line: string): number | undefined {
  if (!line.includes('#') || NO_PROSE.test(line)) return undefined
  for (const [character, index] of outerCharacters(line)) if (character === '#') return index
  return undefined
}

/** Or of a thread. An arrow before a branch's colon only names a place. */
function divertStart(text: string): number | undefined {
  const colon = text.lastIndexOf(':')
  const isArrow = (index: number): boolean => /^(->|<-)/.test(text.slice(index, index + 2))
  return [...outerCharacters(text)].find(([, index]) => index > colon && isArrow(index))?.[1]
}

function hasOldTag(line: string): boolean {
  const start = tagStart(line)
  if (start === undefined) return false
  const hasBar = [...outerCharacters(line.slice(start))].some(([character]) => character === '|')
  return hasBar || divertStart(line.slice(0, start)) !== undefined
}

function escapeTags(line: string): string {
  const start = tagStart(line)
  if (start === undefined) return line
  const escaped = line
    .slice(start)
    .replace(/\\.|[{}|]/g, (found) => (found.length > 1 ? found : `\\${found}`))
  const divert = divertStart(line.slice(0, start))
  if (divert === undefined) return line.slice(0, start) + escaped
  return `${line.slice(0, divert)}${escaped.trimEnd()} ${line.slice(divert, start)}`
}
