import { diffArrays } from 'diff'
import iconv from 'iconv-lite'
import { withLineFeeds } from '#shared/model/line-ends'
import { ProblemError } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import type { SpecFile } from '#shared/model/spec-file'
import { decodeText } from '../../specs/text/decode-text'
import { rewrite } from '../../specs/text/rewrite'

/** A file's text as the editor holds it. */
export async function editorText(file: SpecFile, chosenEncoding?: string): Promise<string> {
  return withLineFeeds((await decodeText(file, chosenEncoding)).text)
}

/** The file with the editor's text in it, in its own encoding and with its own line ends. */
export async function retype(file: SpecFile, text: string, chosenEncoding?: string): Promise<SpecFile> {
  const { text: old, encoding } = await decodeText(file, chosenEncoding)
  if (!encoding.startsWith('UTF')) checkCharacters(file.path, text, encoding)
  return rewrite(file, [{ span: [0, old.length], write: () => withLineEndsOf(old, text) }], chosenEncoding)
}

function checkCharacters(path: string, text: string, encoding: string): void {
  const survives = (part: string): boolean => iconv.decode(iconv.encode(part, encoding), encoding) === part
  if (survives(text)) return
  const lost = [...text.matchAll(/\P{ASCII}/gu)].find(([character]) => !survives(character))
  if (!lost) return
  throw new ProblemError({
    code: 'cannot-encode',
    message: `"${path}" is in ${encoding}, which has no "${lost[0]}".`,
    hint: 'Use another character, or save the file as UTF-8 in another editor.',
    ...wholeFileSource(path, text).placeAt(lost.index),
  })
}

/** Where the file mixes them, a line that stays keeps its own end, and a new one gets the first line's. */
function withLineEndsOf(old: string, text: string): string {
  const ends: string[] = old.match(/\r\n?|\n/g) ?? []
  const usual = ends[0] ?? '\n'
  if (ends.every((end) => end === usual)) return text.replaceAll('\n', usual)

  const lines = text.split('\n')
  let oldLine = 0
  const newEnds = diffArrays(withLineFeeds(old).split('\n'), lines).flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => usual)
    const own = ends.slice(oldLine, (oldLine += value.length))
    return removed ? [] : value.map((_, at) => own[at] ?? usual)
  })
  return lines.map((line, at) => (at < lines.length - 1 ? line + newEnds[at]! : line)).join('')
}
