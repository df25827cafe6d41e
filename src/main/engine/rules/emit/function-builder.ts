import { FAULT_CODES, type FaultCode } from '../faults'
import { MOST_LOCALS } from '../limits'
import type { NodeOf, Routine, RulesVariable } from '../tree'
import { resolve, type Type } from '../types'
import { CodeTooLong, type Assembly } from './assembly'
import type { HelperName } from './helpers'
import {
  NARROW,
  SAFE,
  SMALL,
  as32,
  holdsAddress,
  integer,
  within,
  type EmittedRange,
  type EmittedValue,
} from './values'

/**
 * The rules are emitted twice. The `quick` version bets that stored integers fit in 32 bits, that the first heap
 * is enough and that nothing goes wrong, which makes its checks few and cheap. When it loses it traps, and the
 * machine plays that seed with the `careful` version, which has the whole range, collects garbage and names faults.
 */
export interface Version {
  name: 'quick' | 'careful'
  assembly: Assembly
  variables: Map<RulesVariable, EmittedValue>
  /** The functions that are really called, each with its name in the module. */
  called: Map<Routine, string>
}

/** Where `break`, `continue` and `return` lead from the code being written. */
interface Exits {
  break?: string
  continue?: string
  return?: (statement: NodeOf<'return'>) => void
  /** How many inlined calls deep this code is. */
  depth: number
  /** It may run many times in a play. */
  repeats: boolean
}

/** One WebAssembly function being written. All its locals are i64. */
export class FunctionBuilder {
  exits: Exits = { depth: 0, repeats: false }
  localCount = 0
  readonly assembly: Assembly
  readonly isQuick: boolean
  private readonly lines: string[] = []
  private localsInUse = 0
  private labelCount = 0
  /** What points into the heap from here: the collector must be told. */
  private readonly roots: { code: string; type: Type }[] = []

  constructor(
    readonly version: Version,
    /** How many calls deep the function itself is. */
    readonly depth: EmittedValue,
  ) {
    this.assembly = version.assembly
    this.isQuick = version.name === 'quick'
  }

  get text(): string {
    return this.lines.join('\n')
  }

  add(code: string): void {
    this.assembly.count(code)
    this.lines.push(code)
  }

  /** A local that is free again once the enclosing `scope` ends. */
  local(range: EmittedRange): EmittedValue {
    this.localCount = Math.max(this.localCount, ++this.localsInUse)
    if (this.localCount > MOST_LOCALS) throw new CodeTooLong()
    return {
      code: `(local.get $v${this.localsInUse - 1})`,
      form: 'variable',
      low: range.low,
      high: range.high,
    }
  }

  set(variable: EmittedValue, code: string): void {
    this.add(`${variable.code.slice(0, -1).replace('.get', '.set')} ${code})`)
  }

  /** A local that starts as this value and may be set again. */
  variable(value: EmittedValue, range: EmittedRange = value): EmittedValue {
    const local = { ...this.local(range), type: value.type }
    this.set(local, value.code)
    this.root(local)
    return local
  }

  /** The value as it is now, whatever happens next. */
  hold(value: EmittedValue): EmittedValue {
    return value.form === 'fixed' ? value : { ...this.variable(value), form: 'fixed' }
  }

  /** The value in a form that is cheap to use several times, and that no change to memory affects. */
  reuse(value: EmittedValue): EmittedValue {
    return value.form === 'computed' ? this.hold(value) : value
  }

  /** Call this only where the local is sure to have been set. */
  root({ code, type }: EmittedValue): void {
    if (!this.isQuick && holdsAddress(type)) this.roots.push({ code, type })
  }

  /** Tells the collector of this function's roots, and returns how many they are. */
  keepRoots(): number {
    for (const { code, type } of this.roots) {
      this.add(`(call $keep (i32.wrap_i64 ${code}) (i32.const ${this.assembly.shape(type)}))`)
    }
    return this.roots.length
  }

  scope<Result>(write: () => Result, exits: Partial<Exits> = {}): Result {
    const before = { locals: this.localsInUse, roots: this.roots.length, exits: this.exits }
    this.exits = { ...this.exits, ...exits }
    const result = write()
    this.localsInUse = before.locals
    this.roots.length = before.roots
    this.exits = before.exits
    return result
  }

  label(): string {
    return `$l${this.labelCount++}`
  }

  /** Code that a jump to `end` leaves. */
  block(write: (end: string) => void): void {
    const end = this.label()
    this.add(`block ${end}`)
    this.scope(() => write(end))
    this.add('end')
  }

  /** Code that runs again and again, until it jumps to `end`. */
  loop(write: (end: string) => void): void {
    this.block((end) => {
      const top = this.label()
      this.add(`loop ${top}`)
      this.scope(() => write(end), { repeats: true })
      this.add(`(br ${top}) end`)
    })
  }

  when(test: string, write: () => void): void {
    this.add(`${test} if`)
    this.scope(write)
    this.add('end')
  }

  /** Stops the play if the test is true. The details are the numbers in the fault's message. */
  guard(test: string, fault: FaultCode, at: number, details: EmittedValue[] = []): void {
    const [first = integer(0), second = integer(0)] = details
    const where = (): string =>
      `(i32.const ${FAULT_CODES.indexOf(fault)}) (i32.const ${this.assembly.site(at)})`
    const report = this.isQuick ? '' : `(call $fault ${where()} ${first.code} ${second.code})`
    this.add(`(if ${test} (then ${report} (unreachable)))`)
  }

  /** The text of a call. `at` is needed if the helper can fault: it is noted now, so the call must come next. */
  helper(name: HelperName, args: (EmittedValue | string)[], at?: number): string {
    this.assembly.use(name)
    if (at !== undefined && !this.isQuick)
      this.add(`(global.set $site (i32.const ${this.assembly.site(at)}))`)
    return `(call $${name} ${args.map((arg) => (typeof arg === 'string' ? arg : arg.code)).join(' ')})`
  }

  /** What any variable, field, item or argument of this type stays within. */
  storedRange(type: Type): EmittedRange {
    const { kind } = resolve(type)
    if (kind === 'integer') return this.isQuick ? NARROW : SAFE
    return kind === 'boolean' ? { low: 0, high: 1 } : SMALL
  }

  /** The value, checked to keep `storedRange`. */
  storable(value: EmittedValue): EmittedValue {
    if (!this.isQuick || within(value, NARROW)) return value
    const held = this.reuse(value)
    this.add(`(if (i64.ne ${held.code} (i64.extend_i32_s ${as32(held)})) (then (unreachable)))`)
    return { ...held, ...clipped(held, NARROW) }
  }
}

/** What is left of a range after a check. If nothing is, the code that follows never runs. */
export function clipped(range: EmittedRange, bounds: EmittedRange): EmittedRange {
  const [low, high] = [Math.max(range.low, bounds.low), Math.min(range.high, bounds.high)]
  return low <= high ? { low, high } : bounds
}
