import { Document, isCollection, visit } from 'yaml'
import { isJson } from '../paths'
import type { DocumentPath, Span, SpecDocument } from './document'

/**
 * Each of these gives the text of a YAML or JSON file with one entry of a list or mapping changed. The rest stays as
 * it is written, and the entry takes the layout of its neighbours. Lines end in a line feed.
 */

const WIDEST_LINE = 80
const BEFORE_BRACKET = /^(?:[\s,]|(?:#|\/\/).*|\/\*[^]*?\*\/)*/

/** Adds an entry to a list or mapping that has some. For a mapping, `entry` is a mapping of one key. */
export function withEntry(document: SpecDocument, path: DocumentPath, place: number, entry: unknown): string {
  const { text } = document
  const spans = entrySpans(document, path)
  const isLast = place >= spans.length
  const [start, end] = spans[Math.min(place, spans.length - 1)]!
  const written = write(document, path, entry, start)
  const lead = leadOf(text, start)
  const newLine = `\n${lead.replace(/\S/g, ' ')}`
  if (!isFlow(document, path)) {
    const at = isLast ? lineEnd(text, end) : start
    return spliced(text, [at, at], isLast ? newLine + written : written + newLine)
  }
  const separator = `,${lead.trim() === '' ? newLine : ' '}`
  return isLast
    ? spliced(text, [end, end], separator + written)
    : spliced(text, [start, start], written + separator)
}

export function withEntryReplaced(
  document: SpecDocument,
  path: DocumentPath,
  place: number,
  entry: unknown,
): string {
  const span = entrySpans(document, path)[place]!
  return spliced(document.text, span, write(document, path, entry, span[0]))
}

/** Of a list or mapping that has others. */
export function withoutEntry(document: SpecDocument, path: DocumentPath, place: number): string {
  const { text } = document
  const spans = entrySpans(document, path)
  const [start, end] = spans[place]!
  const lineStart = start - leadOf(text, start).length
  if (!isFlow(document, path)) return spliced(text, [lineStart, lineEnd(text, end) + 1], '')
  // What lies between two entries is a comma, and perhaps a comment that must stay.
  const next = spans[place + 1]
  const gap: Span = next ? [end, next[0]] : [spans[place - 1]![1], start]
  const rest = text.slice(...gap).replace(',', '')
  return spliced(text, next ? [start, gap[1]] : [gap[0], end], rest.trim() === '' ? '' : rest)
}

/** Each with its key or dash. */
function entrySpans(document: SpecDocument, path: DocumentPath): Span[] {
  const hasDashes = Array.isArray(document.valueAt(path)) && !isFlow(document, path)
  return stepsOf(document, path).map((step) => {
    const start = document.offsetOfKey([...path, step])
    return [hasDashes ? document.text.lastIndexOf('-', start - 1) : start, endOf(document, [...path, step])]
  })
}

function stepsOf(document: SpecDocument, path: DocumentPath): DocumentPath {
  const value = document.valueAt(path)
  return Array.isArray(value) ? [...value.keys()] : document.keysOf(path)
}

/** Only a scalar has a span of its own. */
function endOf(document: SpecDocument, path: DocumentPath): number {
  const { text } = document
  const [start, end] = document.spanOf(path)
  const last = stepsOf(document, path).at(-1)
  const inner = last === undefined ? undefined : endOf(document, [...path, last])
  if (!isFlow(document, path)) return inner ?? text.slice(0, end).trimEnd().length
  const from = inner ?? start + 1
  return from + BEFORE_BRACKET.exec(text.slice(from))![0].length + 1
}

function isFlow(document: SpecDocument, path: DocumentPath): boolean {
  return ['[', '{'].includes(document.text.charAt(document.spanOf(path)[0]))
}

function write(document: SpecDocument, path: DocumentPath, entry: unknown, at: number): string {
  const alone = Array.isArray(document.valueAt(path)) ? [entry] : entry
  const inner = (flow: string): string => flow.trim().slice(1, -1).trim()
  if (isJson(document.file)) return inner(JSON.stringify(alone, null, 1).replace(/\n */g, ' '))
  if (isFlow(document, path)) return inner(asFlow(alone))

  const yaml = new Document(alone)
  visit(yaml, (_key, node, ancestors) => {
    const depth = path.length + ancestors.filter(isCollection).length
    if (isCollection(node) && node !== yaml.contents && depth > 1)
      node.flow = asFlow(node.toJSON()).length < WIDEST_LINE
  })
  const indent = ' '.repeat(leadOf(document.text, at).length)
  return yaml.toString(ON_ONE_LINE).trimEnd().replaceAll('\n', `\n${indent}`)
}

const ON_ONE_LINE = {
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedAsJSON: true,
  flowCollectionPadding: false,
}

function asFlow(value: unknown): string {
  return new Document(value).toString({ ...ON_ONE_LINE, collectionStyle: 'flow' })
}

function leadOf(text: string, at: number): string {
  return text.slice(text.slice(0, at).lastIndexOf('\n') + 1, at)
}

function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at)
  return end < 0 ? text.length : end
}

function spliced(text: string, [start, end]: Span, written: string): string {
  return text.slice(0, start) + written + text.slice(end)
}
