import iconv from 'iconv-lite'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { decodeText } from './decode-text'
import type { Span } from './document'

export interface Replacement {
  span: Span
  write: (old: string) => string
}

/** Replaces parts of a file's text, and keeps every other byte. Of replacements that overlap, the first counts. */
export async function rewrite(
  file: SpecFile,
  replacements: readonly Replacement[],
  chosenEncoding?: string,
): Promise<SpecFile> {
  const { text, encoding, hasByteOrderMark } = await decodeText(file, chosenEncoding)
  const encode = (content: string): Buffer => iconv.encode(content, encoding, { addBOM: hasByteOrderMark })
  if (!encode(text).equals(file.bytes)) {
    throw new ProblemError({
      code: 'cannot-edit',
      message: `"${file.path}" cannot be saved again as ${encoding} without changing some of its characters.`,
      hint: 'Save the file as UTF-8 first.',
      file: file.path,
    })
  }
  let [edited, copiedTo] = ['', 0]
  const isComposed = text === text.normalize()
  for (const { span, write } of [...replacements].sort((a, b) => a.span[0] - b.span[0])) {
    const [start, end] = isComposed ? span : [offsetAsSaved(text, span[0]), offsetAsSaved(text, span[1])]
    if (start < copiedTo) continue
    edited += text.slice(copiedTo, start) + write(text.slice(start, end))
    copiedTo = end
  }
  return { path: file.path, bytes: new Uint8Array(encode(edited + text.slice(copiedTo))) }
}

/** Spans count in the text as it is read, with each accent joined to its letter. */
function offsetAsSaved(saved: string, offset: number): number {
  let [low, high] = [0, saved.length]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (saved.slice(0, middle).normalize().length <= offset) low = middle
    else high = middle - 1
  }
  return low
}
