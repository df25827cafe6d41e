import { printParseErrorCode, visit } from 'jsonc-parser'
import { ProblemError, throwIfAny, type Problem } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { formatInteger } from '#shared/model/words'
import { LIMITS } from '../limits'
import {
  duplicateKey,
  listOutline,
  mappingOutline,
  nestedTooDeeply,
  scalarValue,
  type Outline,
} from './outline'

const QUOTE_TEXT = 'Keys and text go in straight double quotes; true and false are in lower case.'
const ESCAPE = 'Write \\\\ for a backslash, \\n for a new line and \\t for a tab.'

const EXPLANATIONS: Record<ReturnType<typeof printParseErrorCode>, [what: string, hint?: string]> = {
  InvalidSymbol: ['this is not a value', QUOTE_TEXT],
  InvalidNumberFormat: ['this number is malformed'],
  PropertyNameExpected: ['a key is expected here', 'Keys go in double quotes. Write 1000 for 1,000.'],
  ValueExpected: ['a value is expected here'],
  ColonExpected: ['a colon is missing after the key'],
  CommaExpected: ['a comma is missing before this'],
  CloseBraceExpected: ['a closing } is missing'],
  CloseBracketExpected: ['a closing ] is missing'],
  EndOfFileExpected: ['there is more after the end', 'Look for a closing bracket too many above.'],
  InvalidCommentToken: ['a comment cannot stand here'],
  UnexpectedEndOfComment: ['this comment is never closed'],
  UnexpectedEndOfString: [
    'this text is not closed on its line',
    'Close the quote. Write \\n for a new line.',
  ],
  UnexpectedEndOfNumber: ['this number is unfinished'],
  InvalidUnicode: ['this text has a malformed \\u escape', ESCAPE],
  InvalidEscapeCharacter: ['this text has an unknown escape', ESCAPE],
  InvalidCharacter: ['this text holds a tab or another control character', ESCAPE],
  '<unknown ParseErrorCode>': ['it cannot be read from here on'],
}

/** A list or mapping whose closing bracket is still to come. */
type Open =
  | { start: number; items: Outline[] }
  | { start: number; fields: Map<string, Outline>; key: string; keyStart: number }

/** Reads JSON with comments and trailing commas. */
export function outlineJson(source: SourceText): Outline {
  const root = { start: 0, items: [] as Outline[] }
  const open: Open[] = [root]
  const duplicates: Problem[] = []
  let valueCount = 0

  function begin(container: Open): void {
    if (open.length > LIMITS.nesting) throw nestedTooDeeply(source.placeAt(container.start))
    open.push(container)
  }

  function add(outline: Outline): void {
    if (++valueCount > LIMITS.jsonValues) {
      const message = `This file holds more than ${formatInteger(LIMITS.jsonValues)} values.`
      throw new ProblemError({ code: 'too-large', message, ...source.placeAt(outline.start) })
    }
    const parent = open.at(-1)!
    if ('items' in parent) return void parent.items.push(outline)
    const first = parent.fields.get(parent.key)
    if (first) duplicates.push(duplicateKey(source, parent.key, first, parent.keyStart))
    outline.keyStart = parent.keyStart
    parent.fields.set(parent.key, outline)
  }

  function end(): void {
    const done = open.pop()!
    add('items' in done ? listOutline(done.start, done.items) : mappingOutline(done.start, done.fields))
  }

  visit(
    source.text,
    {
      onArrayBegin: (start) => begin({ start, items: [] }),
      onObjectBegin: (start) => begin({ start, fields: new Map(), key: '', keyStart: start }),
      onObjectProperty: (key, keyStart) => void Object.assign(open.at(-1)!, { key, keyStart }),
      onLiteralValue: (value: unknown, start, length) =>
        add({
          value: scalarValue(value, source.text.slice(start, start + length)),
          start,
          end: start + length,
          quoting: source.text[start] === '"' ? 'double' : 'plain',
        }),
      onArrayEnd: end,
      onObjectEnd: end,
      // Later errors are mostly echoes of the first.
      onError(code, offset) {
        const [what, hint] = EXPLANATIONS[printParseErrorCode(code)]
        const message = `This is not valid JSON: ${what}.`
        throw new ProblemError({ code: 'json-syntax', message, hint, ...source.placeAt(offset) })
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  )
  throwIfAny(duplicates.slice(0, LIMITS.problems))
  return root.items[0] ?? { value: null, start: 0 }
}
