import { MEGABYTE } from '#shared/model/bytes'
import type { Problem } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import { MOST_TURNS } from '../rules/limits'
import { MOST_BYTES, MOST_SECONDS } from './limits'

/** Ends a play. A script can neither catch nor see one. */
export class Fault extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message)
  }
}

export function badArgument(message: string, hint?: string): Fault {
  return new Fault({ code: 'bad-argument', message, hint })
}

export const TOO_MANY_TURNS: Problem = {
  code: 'too-many-turns',
  message: `One play took more than ${formatInteger(MOST_TURNS)} loop turns and calls.`,
  hint: 'Look for a loop that never ends, and give it a limit such as turn < 1000.',
}

export const OUT_OF_TIME: Problem = {
  code: 'out-of-time',
  message: `One play ran out of time: it took more than ${MOST_SECONDS} seconds.`,
  hint: 'Look for a regular expression that backtracks, or a loop that works through a very long list.',
}

export const OUT_OF_MEMORY: Problem = {
  code: 'out-of-memory',
  message: `The script needs more than ${formatInteger(MOST_BYTES / MEGABYTE)} MB of memory.`,
  hint: 'Look for a list or a text that only ever grows, or one that is made with a huge length.',
}

const TOO_MANY_NESTED_CALLS: Problem = {
  code: 'too-many-nested-calls',
  message: 'The script made too many nested calls, or one call with too many arguments.',
  hint: 'A function that calls itself needs a case in which it stops.',
}

/** The engine has no codes for its errors, so these go by its words. */
const EXHAUSTED: [words: RegExp, problem: Problem][] = [
  [/^Maximum call stack size exceeded|: Stack overflow$/, TOO_MANY_NESTED_CALLS],
  [/^Invalid string length|allocation failed|maximum size exceeded|^Maximum BigInt size/, OUT_OF_MEMORY],
]
const FROZEN = /read.only|not extensible|^Cannot (delete|redefine) property|only a getter/
/** The engine's name for the object, such as `'#<Object>'`, tells a designer nothing. */
const OBJECT_NAME = / of (object )?'?(#<\w+>|\[object \w+\])'?/
const NOT_A_CONSTRUCTOR = /^Function\.prototype\.constructor is not a valid constructor/

/** Undefined for an error that a script may catch. Engines differ in where they run out, so no play outlives that. */
export function fatalProblemOf(error: unknown): Problem | undefined {
  if (error instanceof Fault) return error.problem
  if (!(error instanceof RangeError || error instanceof SyntaxError)) return undefined
  return EXHAUSTED.find(([words]) => words.test(error.message))?.[1]
}

/** For anything that a script threw and did not catch. */
export function problemOfThrown(error: unknown, show: (value: unknown) => string): Problem {
  const fatal = fatalProblemOf(error)
  if (fatal) return fatal
  const words = error instanceof Error ? show(error.message) : show(error)
  if (error instanceof TypeError && FROZEN.test(words)) {
    return {
      code: 'read-only',
      message: `The script changes something that is read-only (${words.replace(OBJECT_NAME, '')}).`,
      hint: 'Tables, parameters and built-ins stay the same for every play. Change a copy: { ...row } copies a row, and [...table] the list of rows.',
    }
  }
  if (NOT_A_CONSTRUCTOR.test(words))
    return { code: 'not-available', message: 'A script cannot run text as code.', hint: 'Write a function.' }
  return { code: 'script-error', message: `The script stopped with an error (${words}).` }
}
