import { Numbering } from '#shared/model/collections'
import type { Inputs, Output, Scalar, ScalarType } from '#shared/model/game/inputs'
import { own, recordOf } from '#shared/model/records'
import { cutShort, listOf } from '#shared/model/words'
import { playsOf } from '../../engine/game/batch'
import type { Plays } from '../../engine/game/plays'

/** The outputs of one play, by name. */
export type SimulatorAnswer = Record<string, Scalar>

/** Why a simulator's process is of no further use. `what` completes the sentence "The simulator …". */
export class Breakdown extends Error {
  constructor(
    readonly code: string,
    readonly what: string,
    readonly hint?: string,
  ) {
    super(what)
  }
}

const LONGEST_QUOTE = 200
const TYPE_WORDS: Record<ScalarType, string> = {
  boolean: 'true or false',
  integer: 'a whole number',
  name: 'text',
}

/** Makes the request line for any seed. All but the seed is serialised once. */
export function requestWriter({ params, tables }: Inputs): (seed: number) => string {
  const rest = JSON.stringify({
    params: recordOf(params, ({ name, value }) => [name, value]),
    tables: recordOf(tables, ({ name, columns, rows }) => [
      name,
      rows.map((row) => recordOf(columns, (column, at) => [column.name, row[at]])),
    ]),
  }).slice(1)
  return (seed) => `{"seed":${seed},${rest}\n`
}

/** Reads an answer line, which must have exactly the `expected` outputs once those are known. */
export function readAnswer(line: string, expected: readonly Output[] | undefined): SimulatorAnswer {
  const answer = parseObject(line)
  const entries = Object.entries(answer)
  if (entries.length === 0) throw malformed('answered with no outputs', 'Answer as in {"won": true}.')
  for (const [name, value] of entries) checkScalar(name, value)
  if (expected) checkShape(answer as SimulatorAnswer, entries.length, expected)
  return answer as SimulatorAnswer
}

export function outputsOf(answer: SimulatorAnswer): Output[] {
  return Object.entries(answer).map(([name, value]) => ({ name, type: typeOf(value) }))
}

export function playsIn(answers: readonly SimulatorAnswer[], outputs: readonly Output[]): Plays {
  const names = new Numbering<string>()
  const encode = (value: Scalar): number => (typeof value === 'string' ? names.of(value) : Number(value))
  // Adding zero turns a "-0" into the 0 that rules would give.
  const columns = outputs.map(({ name }) => Float64Array.from(answers, (answer) => encode(answer[name]!) + 0))
  return playsOf(outputs, { columns, names: [...names] })
}

export function malformed(what: string, hint?: string): Breakdown {
  return new Breakdown('simulator-bad-answer', what, hint)
}

export function quote(line: string): string {
  return cutShort(line.trim(), LONGEST_QUOTE)
}

function parseObject(line: string): Record<string, unknown> {
  let parsed: unknown
  try {
    parsed = JSON.parse(line)
  } catch {
    // Told below, as for any other line that holds no object.
  }
  if (typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)) {
    return parsed as Record<string, unknown>
  }
  throw malformed(
    `answered with a line that is not a JSON object: “${quote(line)}”`,
    'Print one JSON object a play on standard output, and everything else on standard error.',
  )
}

function checkScalar(name: string, value: unknown): void {
  if (typeof value === 'boolean' || typeof value === 'string' || Number.isSafeInteger(value)) return
  throw malformed(
    `answered with ${quote(JSON.stringify(value))} for "${name}"`,
    typeof value === 'number'
      ? 'Numbers must be whole and within ±2^53. Scale a fraction up, as in round(1000 * x).'
      : 'An output is true or false, a whole number or text.',
  )
}

function checkShape(answer: SimulatorAnswer, size: number, expected: readonly Output[]): void {
  const hint = 'Every play must answer with the same outputs, each of one type.'
  for (const { name, type } of expected) {
    const value = own(answer, name)
    if (value === undefined) throw malformed(`left "${name}" out of its answer`, hint)
    if (typeOf(value) !== type) {
      const given = quote(JSON.stringify(value))
      throw malformed(
        `answered with ${given} for "${name}", which was ${TYPE_WORDS[type as ScalarType]} at first`,
        hint,
      )
    }
  }
  if (size === expected.length) return
  const added = Object.keys(answer).filter((key) => !expected.some(({ name }) => name === key))
  throw malformed(`added ${listOf(added.map((name) => `"${name}"`))} to its answer`, hint)
}

function typeOf(value: Scalar): ScalarType {
  return typeof value === 'boolean' ? 'boolean' : typeof value === 'number' ? 'integer' : 'name'
}
