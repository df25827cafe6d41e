import { distance } from 'fastest-levenshtein'
import { suggestName } from '#shared/model/nearest-name'
import type { Problem } from '#shared/model/problem'
import type { DocumentPath, SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'

export function unknownKey(document: SpecDocument, path: DocumentPath, known: readonly string[]): Problem {
  const key = String(path.at(-1))
  const hint = /[:：]/.test(key)
    ? 'Put a plain colon and a space after a key, as in "hp: 10".'
    : suggestName(key, known)
  return {
    code: 'unknown-key',
    message: `${quote(key)} is not a key that belongs here.`,
    hint,
    ...document.placeOfKey(path),
  }
}

/** For mappings that may carry keys of the user's own: those keys, apart from the slips of the pen. Nothing is a slip for an `unwanted` key. */
export function strangeKeys(
  document: SpecDocument,
  path: DocumentPath,
  known: readonly string[],
  unwanted: readonly string[] = [],
): { misspelt: Problem[]; misspeltKeys: string[]; foreign: string[] } {
  const keys = document.keysOf(path)
  const absent = known.filter((key) => !keys.includes(key) && !unwanted.includes(key))
  const strange = keys.filter((key) => !known.includes(key))
  const isMisspelt = (key: string): boolean =>
    absent.some((wanted) => isSlip(key.toLowerCase(), wanted.toLowerCase()))
  const misspeltKeys = strange.filter(isMisspelt)
  return {
    misspeltKeys,
    misspelt: misspeltKeys.map((key) => unknownKey(document, [...path, key], absent)),
    foreign: strange.filter((key) => !isMisspelt(key)),
  }
}

export function isSlip(key: string, wanted: string): boolean {
  const letters = (word: string): string => word.split('').sort().join('')
  return distance(key, wanted) <= wanted.length / 4 || letters(key) === letters(wanted)
}
