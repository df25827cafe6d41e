import type { StoryValue } from '#shared/model/kinds/story/outline'
import { suggestName } from '#shared/model/nearest-name'
import { COMPARISONS, type Condition, type Test } from '../../engine/story/spec'
import type { DocumentPath } from '../text/document'
import { looksNumeric, quote } from '../text/written-scalars'
import { integer } from '../validation/scalars'
import type { Reader } from './reader'
import { flagValue, itemValue } from './schema'
import type { StoryVariables } from './variables'

/** How each is written, and the fewest and most items that its list may have. */
const FORMS = {
  flag: { example: '[flag, NAME, VALUE]', least: 3, most: 3 },
  item: { example: '[item, NAME, VALUE]', least: 3, most: 3 },
  aff: { example: '[aff, NAME, ">=", 50]', least: 4, most: 4 },
  and: { example: '[and, CONDITION, CONDITION]', least: 1, most: Infinity },
  or: { example: '[or, CONDITION, CONDITION]', least: 1, most: Infinity },
  not: { example: '[not, CONDITION]', least: 2, most: 2 },
}
const OPERATORS = Object.keys(FORMS) as (keyof typeof FORMS)[]

/** Signs that are fewer edits away from a wrong comparison than from the one that was meant. */
const MEANT = new Map(
  Object.entries({
    '=': '==',
    '===': '==',
    '=>': '>=',
    '≥': '>=',
    '=<': '<=',
    '≤': '<=',
    '<>': '!=',
    '≠': '!=',
  }),
)

/** Recurses no deeper than a document may nest. */
export function readCondition(
  reader: Reader,
  variables: StoryVariables,
  path: DocumentPath,
): Condition | undefined {
  const list = reader.document.valueAt(path)
  if (!Array.isArray(list) || typeof list[0] !== 'string') {
    reader.refuse(path, {
      code: 'bad-condition',
      message: 'A condition must be a list that starts with its operator.',
      hint: `Write it as ${FORMS.flag.example}, ${FORMS.aff.example} or ${FORMS.and.example}.`,
    })
    return undefined
  }
  const op = oneOf(reader, [...path, 0], OPERATORS, 'an operator')
  if (op === undefined) return undefined
  const { example, least, most } = FORMS[op]
  if (list.length < least || list.length > most) {
    const message = `This "${op}" condition has too ${list.length < least ? 'few' : 'many'} parts.`
    reader.refuse(path, { code: 'bad-condition', message, hint: `Write it as ${example}.` })
    return undefined
  }
  if (op !== 'and' && op !== 'or' && op !== 'not') return readTest(reader, variables, path, op)
  const parts = reader
    .items(path)
    .slice(1)
    .flatMap((part) => readCondition(reader, variables, part) ?? [])
  return op === 'not' ? parts[0] && { op, part: parts[0] } : { op, parts }
}

/** What a flag or an item is set to or compared with. */
export function readValue(reader: Reader, path: DocumentPath, kind: 'flag' | 'item'): StoryValue | undefined {
  const written = reader.document.valueAt(path)
  if (Number.isSafeInteger(written)) return written as number
  // A fraction in quotes is a mistake, not a name.
  const mayBeText = kind === 'flag' && !(typeof written === 'string' && looksNumeric(written))
  const value = reader.required(path, mayBeText ? flagValue : itemValue)
  return typeof value === 'boolean' ? Number(value) : value
}

function readTest(
  reader: Reader,
  variables: StoryVariables,
  path: DocumentPath,
  form: 'flag' | 'item' | 'aff',
): Test | undefined {
  const name = reader.name([...path, 1])
  const op = form === 'aff' ? oneOf(reader, [...path, 2], COMPARISONS, 'a comparison') : '=='
  const value =
    form === 'aff' ? reader.required([...path, 3], integer) : readValue(reader, [...path, 2], form)
  if (name === undefined || op === undefined || value === undefined) return undefined
  return { op, variable: variables.indexOf(form === 'aff' ? 'var' : form, name, [...path, 1]), value }
}

function oneOf<Word extends string>(
  reader: Reader,
  path: DocumentPath,
  words: readonly Word[],
  noun: string,
): Word | undefined {
  const written = reader.name(path)
  const word = words.find((each) => each === written)
  if (written !== undefined && word === undefined) {
    reader.refuse(path, {
      code: 'unknown-operator',
      message: `${quote(written)} is not ${noun}.`,
      hint: suggestName(MEANT.get(written) ?? written, words),
    })
  }
  return word
}
