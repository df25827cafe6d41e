import type { SourceText } from '#shared/model/source-text'
import type { Outline, Quoting } from './outline'

/** One character of a scalar before its lines are folded and its indentation is taken off. */
interface Written {
  offset: number
  /** Only white space needs telling apart, as nothing else is ever dropped or changed. */
  space: string | undefined
}

const UNITS: Record<Quoting, RegExp> = {
  plain: /[^]/g,
  block: /[^]/g,
  single: /''|[^]/g,
  double: /\\(?:x.{2}|u.{4}|U.{8}|[^])|[^]/g,
}
const ESCAPED_SPACE = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', ' ': ' ', '\t': '\t' }))

/** A string as its value, and any other scalar as it is written. A list or mapping has no text. */
export function scalarSource(file: SourceText, scalar: Outline): SourceText {
  const { value, start, end = start } = scalar
  if (typeof value !== 'string') {
    return { text: file.text.slice(start, end), placeAt: (offset) => file.placeAt(start + offset) }
  }
  let offsets: Uint32Array | undefined
  return {
    text: value,
    placeAt(offset) {
      offsets ??= offsetsInFile(file.text, scalar, value)
      return file.placeAt(offsets[Math.max(0, Math.min(offset, value.length))]!)
    },
  }
}

/**
 * Lines up the value with its written form from the end, so that what is skipped is the indentation
 * at the start of each line. Trailing space and the end of the text stand after the last visible character.
 */
function offsetsInFile(fileText: string, scalar: Outline, value: string): Uint32Array {
  const written = writtenCharacters(fileText, scalar)
  const offsets = new Uint32Array(value.length + 1)
  let next = written.findLastIndex(({ space }) => space === undefined)
  let index = value.length - 1
  while (index >= 0 && isSpace(value[index]!)) index--
  offsets.fill(next < 0 ? scalar.start : (written[next + 1]?.offset ?? bodyOf(fileText, scalar)[1]))
  for (; index >= 0; index--) {
    const character = value[index]!
    while (next >= 0 && isDropped(written[next]!, character)) next--
    offsets[index] = written[next--]?.offset ?? scalar.start
  }
  return offsets
}

function isDropped({ space }: Written, wanted: string): boolean {
  const isFold = space === '\n' && wanted === ' '
  return space !== undefined && space !== wanted && !isFold
}

function writtenCharacters(fileText: string, scalar: Outline): Written[] {
  const [from, to] = bodyOf(fileText, scalar)
  const body = fileText.slice(from, to).replace(/\r(?!\n)/g, '\n')
  return Array.from(body.matchAll(UNITS[scalar.quoting ?? 'plain'])).flatMap((unit) =>
    decode(unit[0])
      .split('')
      .map((character) => ({ offset: from + unit.index, space: isSpace(character) ? character : undefined })),
  )
}

/** The scalar without its quotes or its block header. */
function bodyOf(fileText: string, { start, end = start, quoting }: Outline): [from: number, to: number] {
  if (quoting === 'single' || quoting === 'double') return [start + 1, end - 1]
  if (quoting !== 'block') return [start, end]
  return [start + /^[^\r\n]*/.exec(fileText.slice(start, end))![0].length, end]
}

/** Right in length and in white space, which is all that lining up needs. */
function decode(unit: string): string {
  if (unit.length > 2) return String.fromCodePoint(parseInt(unit.slice(2), 16))
  if (unit.length === 1) return unit
  const escaped = unit[1]!
  return escaped === '\n' || escaped === '\r' ? '' : (ESCAPED_SPACE.get(escaped) ?? escaped)
}

function isSpace(character: string): boolean {
  return ' \t\r\n'.includes(character)
}
