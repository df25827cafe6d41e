import { SCRIPT_HINT } from '#shared/model/game/script-hint'
import type { Problem } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { capitalise, count, formatInteger } from '#shared/model/words'
import { DEEPEST_NESTING, MOST_FIELDS } from './limits'

/** Points to scripts after a hint. `isAllowed` must be false wherever a script would go wrong too. */
export function orScript(hint: string, isAllowed = true): string {
  return isAllowed ? `${hint} ${SCRIPT_HINT}` : hint
}

/** Told alike whether it is found before the run or during it. */
export const READ_ONLY = (): [message: string, hint: string] => [
  'This changes a table or one of its rows, and tables are read-only.',
  'Change a copy: { ...row } copies a row, and [...table] the list of rows.',
]

/** Every reason for which rules are refused before they run, by code: a message and a hint. */
const DIAGNOSTICS = {
  syntax: (reason: string, hint: string | undefined) => [
    `The rules cannot be read here: ${reason}.`,
    hint ?? 'Look for a missing bracket, quote, comma or operator at or just before this place.',
  ],
  'too-deep': () => [
    `The rules nest more than ${DEEPEST_NESTING} levels deep here.`,
    'Move some of this into variables or functions.',
  ],
  'too-long': () => [
    'The rules are too long to compile.',
    'Move long lists of numbers into tables, and repeated lines into loops.',
  ],
  'too-many-fields': () => [
    `A record may have ${MOST_FIELDS} fields at most.`,
    orScript('Keep values of one kind in a list.'),
  ],
  unsupported: (what: string, hint: string) => [`The rules language has no ${what}.`, hint],
  fraction: (text: string, parts: number, whole: number) => [
    `Numbers are integers, so ${text} cannot be used.`,
    orScript(
      `${parts < whole ? `For a probability, write chance(${parts}, ${whole}). ` : ''}To scale x, write x * ${parts} / ${whole}.`,
    ),
  ],
  'number-too-large': (text: string) => [
    `${text} is too large.`,
    orScript(`Integers are exact within ±${formatInteger(Number.MAX_SAFE_INTEGER)}.`),
  ],
  'unknown-name': (name: string, suggestion: string | undefined, isCalled: boolean) => {
    const otherwise = isCalled
      ? 'A new function is declared as function name(a, b) { … }.'
      : 'A new variable needs let or const, and a name such as "fire" needs its quotes.'
    return [`Nothing is called "${name}".`, suggestion ? `${suggestion} ${otherwise}` : otherwise]
  },
  'unknown-field': (type: string, field: string, suggestion: string | undefined, suitsScript: boolean) => [
    `${capitalise(type)} has no field "${field}".`,
    orScript(suggestion ?? 'A record has only the fields that it was made with.', suitsScript),
  ],
  'unknown-method': (name: string, hint: string) => [`Lists have no "${name}".`, hint],
  'duplicate-name': (name: string) => [
    `"${name}" is declared twice.`,
    'Rename one, or leave out let to change the variable that exists.',
  ],
  'used-before-declared': (name: string) => [
    `"${name}" is used before its declaration gives it a value.`,
    'Move the declaration up. If a parameter or another variable is meant, rename this one.',
  ],
  'constant-assignment': (name: string) => [
    `"${name}" is a const, so it cannot be assigned.`,
    'Declare it with let.',
  ],
  'read-only-parameter': (name: string) => [
    `"${name}" comes from the spec, and is read-only.`,
    `Copy it into a variable and change that: let current = ${name}.`,
  ],
  'read-only': READ_ONLY,
  'type-mismatch': (expected: string, found: string, hint: string) => [
    `Expected ${expected} here, but this is ${found}.`,
    hint,
  ],
  'no-value': (name: string) => [
    `${name} gives no value, so it cannot be used as one.`,
    'Call it on a line of its own. A function gives a value with return.',
  ],
  'not-a-function': (what: string, hint: string) => [
    `${what} is not a function, so it cannot be called.`,
    hint,
  ],
  'function-as-value': (name: string, isKept: boolean) => [
    `"${name}" is a function, and can only be called.`,
    orScript(`Write ${name}(…), with its arguments in the brackets.`, isKept),
  ],
  'argument-count': (name: string, given: number, usage: string) => [
    `${name} cannot take ${count(given, 'argument')}.`,
    usage,
  ],
  'arrow-expected': (name: string, signature: string, isFunction: boolean) => [
    `${name} needs an arrow function with at most two parameters, written in place.`,
    orScript(`Write ${signature}.`, isFunction),
  ],
  'series-name': () => ['A series needs a name in quotes.', 'Write track("gold", gold).'],
  'note-with-effect': (name: string, effect: string) => [
    `${name} must leave the play as it is, but this ${effect}.`,
    `Do that on the line before, keep the result in a const, and give that to ${name}.`,
  ],
  'no-outputs': () => [
    'The rules return no outputs.',
    'End them by returning a record, as in return { won: hp > 0, turns }.',
  ],
  'bad-output': (name: string, type: string, suitsScript: boolean) => [
    `The output "${name}" is ${type}. Outputs are booleans, integers and names.`,
    orScript('Return something about it, such as its length, its sum or one field.', suitsScript),
  ],
} satisfies Record<string, (...details: never[]) => [message: string, hint: string]>

type DiagnosticCode = keyof typeof DIAGNOSTICS

/** A code, followed by what its message needs. */
export type Diagnostic = {
  [Code in DiagnosticCode]: [Code, ...Parameters<(typeof DIAGNOSTICS)[Code]>]
}[DiagnosticCode]

export function diagnose(source: SourceText, at: number, ...[code, ...details]: Diagnostic): Problem {
  const describe = DIAGNOSTICS[code] as (...given: typeof details) => [string, string]
  const [message, hint] = describe(...details)
  return { code, message, hint, ...source.placeAt(at) }
}
