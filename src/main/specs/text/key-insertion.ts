import { isJson } from '../paths'
import type { DocumentPath, SpecDocument } from './document'

/** What must be written around a value to add it to a file at an offset. */
export interface Insertion {
  at: number
  before: string
  after: string
}

const LONGEST_INDENT = 200

/** Adds a key to the mapping at `path` in its own layout: last, or else before a last value that runs over lines. */
export function keyInsertion(document: SpecDocument, path: DocumentPath, key: string): Insertion {
  const { text } = document
  const [start] = document.spanOf(path)
  const isFlow = text[start] === '{'
  // Keys that are merged in from an anchor are written elsewhere.
  const last = document.keysOf(path).findLast((own) => document.offsetOfKey([...path, own]) >= start)
  const keyStart = last === undefined ? start : document.offsetOfKey([...path, last])
  const needsQuotes =
    isJson(document.file) || text[keyStart] === '"' || !/^[\p{L}_][\p{L}\p{N}_ ]*$/u.test(key)
  const label = `${needsQuotes ? JSON.stringify(key) : key}: `
  if (last === undefined && isFlow)
    return { at: start + 1, before: label, after: /^\{\s*\}/.test(text.slice(start)) ? '' : ', ' }

  const lead = /[^\r\n]*$/.exec(text.slice(Math.max(0, keyStart - LONGEST_INDENT), keyStart))![0]
  const newLine = (/\r\n?|\n/.exec(text)?.[0] ?? '\n') + lead.replace(/\S/g, ' ')
  const separator = isFlow ? `,${lead.trim() === '' ? newLine : ' '}` : newLine
  const [from, to] = document.spanOf([...path, last ?? key])
  if (from < keyStart || to === from || /[\r\n]/.test(text.slice(from, to)))
    return { at: keyStart, before: label, after: separator }
  const comment = isFlow ? '' : /[^\r\n]*/.exec(text.slice(to))![0]
  return { at: to + comment.length, before: separator + label, after: '' }
}
