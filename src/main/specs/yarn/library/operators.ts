import { PlayLimitReached, type StoryFunction } from '../../../engine/story/language/library'
import type { Value } from '../../../engine/story/language/values'
import { print, toWhole, yarnError } from './values'

const LONGEST_TEXT = 100_000

function add([a, b]: readonly Value[]): Value {
  if (typeof a !== 'string' && typeof b !== 'string') return Math.fround(Number(a) + Number(b))
  const text = print(a) + print(b)
  if (text.length > LONGEST_TEXT) throw new PlayLimitReached('This text keeps growing.')
  return text
}

/** A project may give 0 and 1 for false and true. */
function isEqual([a, b]: readonly Value[]): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : Number(a) === Number(b)
}

/** Both sides are rounded first. */
function remainder([a, b]: readonly Value[]): number {
  const divisor = toWhole(b)
  if (divisor === 0) throw yarnError('"%" divides by zero.')
  return Math.fround(toWhole(a) % divisor) + 0
}

export const OPERATORS: Record<string, StoryFunction> = {
  '+': { onNumbers: '+', isFloat32: true, apply: add },
  '-': { onNumbers: '-', isFloat32: true, apply: ([a, b]) => Math.fround(Number(a) - Number(b)) },
  '*': { onNumbers: '*', isFloat32: true, apply: ([a, b]) => Math.fround(Number(a) * Number(b)) },
  '/': { givesNumber: true, apply: ([a, b]) => Math.fround(Number(a) / Number(b)) },
  '%': { givesNumber: true, fails: true, apply: remainder },
  '<': { onNumbers: '<', apply: ([a, b]) => Number(a) < Number(b) },
  '<=': { onNumbers: '<=', apply: ([a, b]) => Number(a) <= Number(b) },
  '>': { onNumbers: '>', apply: ([a, b]) => Number(a) > Number(b) },
  '>=': { onNumbers: '>=', apply: ([a, b]) => Number(a) >= Number(b) },
  '==': { onNumbers: '==', apply: isEqual },
  '!=': { onNumbers: '!=', apply: (args) => !isEqual(args) },
  not: { onNumbers: '!', apply: ([a]) => !a },
  and: { onNumbers: '&&', apply: ([a, b]) => Boolean(a) && Boolean(b) },
  or: { onNumbers: '||', apply: ([a, b]) => Boolean(a) || Boolean(b) },
  '^': { isTest: true, apply: ([a, b]) => Boolean(a) !== Boolean(b) },
  min: { onNumbers: 'min', apply: ([a, b]) => Math.min(Number(a), Number(b)) },
  max: { onNumbers: 'max', apply: ([a, b]) => Math.max(Number(a), Number(b)) },
}
