import { MEGABYTE } from '#shared/model/bytes'
import type { Place, Problem } from '#shared/model/problem'
import { count, formatInteger } from '#shared/model/words'
import { READ_ONLY } from './diagnostics'
import { LARGEST_RANDOM_BOUND, MOST_BYTES, MOST_NESTED_CALLS, MOST_TURNS } from './limits'

/** Everything that can stop a play, by code: a message and a hint, given the numbers involved. */
const FAULTS = {
  overflow: () => [
    `A number grew beyond ±${formatInteger(Number.MAX_SAFE_INTEGER)}, an overflow.`,
    'Cap it with min or clamp, or count in larger units.',
  ],
  'division-by-zero': () => [
    'The rules divide by zero.',
    'Test the divisor first, or write max(divisor, 1).',
  ],
  'index-out-of-range': (index, length) => [
    `Index ${formatInteger(index)} is out of range: the list has ${count(length, 'item')}.`,
    'Indexes run from 0 to length - 1. To add an item, use push.',
  ],
  'empty-list': () => ['The rules take an item from an empty list.', 'Test list.length > 0 first.'],
  'bad-random-bound': (bound) => [
    `A random draw has a bad bound: it needs 1 to ${formatInteger(LARGEST_RANDOM_BOUND)} outcomes, and has ${formatInteger(bound)}.`,
    'Keep the bound, the number of sides or the sum of the weights in that range.',
  ],
  'negative-count': (amount) => [
    `A count cannot be negative, and this one is ${formatInteger(amount)}.`,
    'Write max(count, 0).',
  ],
  'too-many-turns': () => [
    `One play took more than ${formatInteger(MOST_TURNS)} loop turns and calls.`,
    'Look for a loop that never ends, and give it a limit such as turn < 1000.',
  ],
  'too-many-nested-calls': () => [
    `The rules made more than ${MOST_NESTED_CALLS} nested calls.`,
    'A function that calls itself needs a case in which it stops.',
  ],
  'out-of-memory': () => [
    `One play needs more than ${MOST_BYTES / MEGABYTE} MB of memory.`,
    'Look for a list that only ever grows.',
  ],
  'read-only': READ_ONLY,
  'no-value-yet': () => [
    'This variable is used before it has a value.',
    'Declare it with a value, above the first call or case that needs it.',
  ],
  'missing-return': () => [
    'This ended without returning a value.',
    'Make every path end in a return, for instance with one more on the last line.',
  ],
} satisfies Record<string, (first: number, second: number) => [message: string, hint: string]>

export type FaultCode = keyof typeof FAULTS

/** The emitted code names a fault by its index here. */
export const FAULT_CODES = Object.keys(FAULTS) as FaultCode[]

/** Thrown from the host through the WebAssembly stack, to stop a play. */
export class HostFault extends Error {
  constructor(
    private readonly code: FaultCode,
    private readonly site: number,
    private readonly numbers: [number, number] = [0, 0],
  ) {
    super(code)
  }

  toProblem(places: readonly Place[]): Problem {
    const describe: (first: number, second: number) => [string, string] = FAULTS[this.code]
    const [message, hint] = describe(...this.numbers)
    return { code: this.code, message, hint, ...places[this.site] }
  }
}
