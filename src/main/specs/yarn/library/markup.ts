import { Cursor } from '../syntax/cursor'

/** Stands for an expression in a line's text. No line can hold one of its own. */
export const HOLE = '\n'

export interface Stretch {
  text: string
  /** A `choice` is a marker such as `[plural …/]`, which stands for a text. Other markers are `hidden`. */
  role: 'prose' | 'choice' | 'hidden'
}

interface Marker {
  name: string
  kind: 'open' | 'close' | 'alone'
  /** By their names in lower case. */
  properties: Map<string, string>
}

const CHOICES = ['select', 'plural', 'ordinal']
const PROSE = /([^[\\]+|\\\[?)/y
const WORD = /[\p{L}\p{N}][\p{L}\p{N}_|]*/uy
const VALUE = /"([^"\\]|\\.)*"|-?\d[\d.]*|\n|[\p{L}\p{N}]+/suy

/** Undefined if its markers are miswritten or do not pair up. Yarn Spinner then shows them as they are. */
export function splitMarkup(text: string): Stretch[] | undefined {
  const cursor = new Cursor('', 0, text)
  const stretches: Stretch[] = []
  let open: string[] = []
  while (cursor.at < text.length) {
    const from = cursor.at
    if (!cursor.take('[')) {
      while (cursor.take(PROSE));
      stretches.push({ role: 'prose', text: text.slice(from, cursor.at).replace(/\\([[\]:])/g, '$1') })
      continue
    }
    const marker = readMarker(cursor)
    if (!marker) return undefined
    const { name, kind, properties } = marker
    const isChoice = kind === 'alone' && CHOICES.includes(name)
    stretches.push({ role: isChoice ? 'choice' : 'hidden', text: text.slice(from, cursor.at) })
    if (kind === 'alone') {
      if (!isChoice && properties.get('trimwhitespace') !== 'false') cursor.take(/[ \t]/y)
    } else if (kind === 'close') {
      if (name !== '' && !open.includes(name)) return undefined
      open = name === '' ? [] : open.toSpliced(open.lastIndexOf(name), 1)
    } else {
      open.push(name)
      if (name === 'nomarkup')
        stretches.push({ role: 'prose', text: cursor.take(/.*?(?=\[\/nomarkup\]|$)/sy)! })
    }
  }
  return open.length === 0 ? stretches : undefined
}

/** The text that a `[select/]`, `[plural/]` or `[ordinal/]` stands for, or else the marker itself. */
export function chooseText(written: string, language: string): string {
  const cursor = new Cursor('', 0, written)
  const marker = cursor.take('[') && readMarker(cursor)
  const value = marker ? marker.properties.get('value') : undefined
  if (!marker || value === undefined) return written
  const type = marker.name === 'plural' ? 'cardinal' : 'ordinal'
  const key =
    marker.name === 'select'
      ? value.toLowerCase()
      : new Intl.PluralRules(language, { type }).select(Number(value))
  return marker.properties.get(key)?.replaceAll('%', () => value) ?? written
}

/** The cursor stands after its "[". */
function readMarker(cursor: Cursor): Marker | undefined {
  const isClosing = cursor.next('/') !== undefined
  const name = cursor.next(WORD) ?? ''
  const properties = new Map<string, string>()
  if (isClosing) return cursor.next(']') ? { name, kind: 'close', properties } : undefined
  if (name === '') return undefined
  for (
    let key = cursor.next(/(?==)/y) === undefined ? cursor.next(WORD) : name;
    key;
    key = cursor.next(WORD)
  ) {
    const value = cursor.next('=') && cursor.next(VALUE)
    if (!value) return undefined
    properties.set(key.toLowerCase(), value.replace(/^"|"$|\\/g, ''))
  }
  const kind = cursor.next('/') ? 'alone' : 'open'
  return cursor.next(']') ? { name, kind, properties } : undefined
}
