import type { FunctionName } from './tree/functions'

export const names = (list: string): Set<string> => new Set(list.split(/\s+/))

/** Table entries for the functions that a story format calls by their own names. */
export const sameNamed = (prefix: string, ...functions: FunctionName[]): [string, FunctionName][] =>
  functions.map((name) => [prefix + name, name])

/** Harlowe has them as macros, and SugarCube under `Math`. */
export const MATH = ['abs', 'sign', 'floor', 'ceil', 'round', 'trunc', 'min', 'max', 'pow', 'sqrt'] as const
