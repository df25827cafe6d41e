import { Fault } from '../script/faults'
import { describe, isList } from '../script/print'
import { combine, hashNumber, hashText, wideKey } from './hashing'

/** Deeper data is taken to contain itself. */
const DEEPEST = 16
/** Further ones still tell situations apart, but a model does not weigh them. */
const MOST_FEATURES = 400
const SHORTEST_PATTERN = 4

const ROOTS = { seen: hashText('seen'), option: hashText('option') }
const MARKS = {
  nothing: hashText('(nothing)'),
  anyItem: hashText('(any item)'),
  length: hashText('(length)'),
}

/** What a player sees, or one of its options, taken apart into numbers and facts that are each named by a hash. */
export class Features {
  /** Such as `hp`, with its value in `numbers`. */
  readonly numberKeys: number[] = []
  readonly numbers: number[] = []
  /** Such as `stage is "offer"`. */
  readonly facts: number[] = []
  /** Sums over all that it holds, and so the same in whatever order a record has its fields. */
  high = 0
  low = 0

  /** Throws if the value is not plain data. */
  constructor(
    private readonly whole: unknown,
    private readonly role: keyof typeof ROOTS,
  ) {
    this.add(whole, ROOTS[role], 0, 0)
  }

  /** The same for equal data. */
  get key(): number {
    return wideKey(this.high, this.low)
  }

  /** In a list, a value also counts under `pooled`, its path without the position, since order may mean nothing. */
  private add(value: unknown, path: number, pooled: number, depth: number): void {
    if (typeof value === 'number' && Number.isFinite(value)) this.addNumber(value, path, pooled)
    else if (typeof value === 'string') this.addText(value, path, pooled)
    else if (typeof value === 'boolean') this.addFact(Number(value), path, pooled)
    else if (value === null || value === undefined) this.addFact(MARKS.nothing, path, pooled)
    else if (value === Infinity || value === -Infinity) this.addFact(hashNumber(value), path, pooled)
    else if (typeof value !== 'object' || depth > DEEPEST) throw this.refusal(value)
    else if (isList(value)) this.addList(value, path, pooled, depth)
    else if (this.isRecord(value)) this.addRecord(value, path, pooled, depth)
    else throw this.refusal(value)
  }

  private addNumber(value: number, path: number, pooled: number): void {
    this.count(combine(path, hashNumber(value)))
    this.keepNumber(path, value)
    if (pooled !== 0) this.keepNumber(pooled, value)
  }

  private addFact(fact: number, path: number, pooled: number): void {
    const hash = combine(path ^ MARKS.nothing, fact)
    this.count(hash)
    this.keepFact(hash)
    if (pooled !== 0) this.keepFact(combine(pooled, fact))
  }

  private addText(text: string, path: number, pooled: number): void {
    if (!isPattern(text)) return this.addFact(hashText(text), path, pooled)
    this.count(combine(path, hashText(text)))
    for (let at = 0; at < text.length; at++) this.keepFact(combine(combine(path, at), text.charCodeAt(at)))
  }

  private addList(list: unknown[], path: number, pooled: number, depth: number): void {
    const anyItem = combine(pooled || path, MARKS.anyItem)
    this.addNumber(list.length, combine(path, MARKS.length), 0)
    for (let at = 0; at < list.length; at++) this.add(list[at], combine(path, at), anyItem, depth + 1)
  }

  private addRecord(record: Record<string, unknown>, path: number, pooled: number, depth: number): void {
    for (const name in record) {
      const value = record[name]
      // An option may carry its effect as a function, which the script calls once it is chosen.
      if (typeof value === 'function' && this.role === 'option') continue
      const field = hashText(name)
      this.add(value, combine(path, field), pooled && combine(pooled, field), depth + 1)
    }
  }

  private isRecord(value: object): value is Record<string, unknown> {
    const prototype: unknown = Object.getPrototypeOf(value)
    if (prototype === Object.prototype || prototype === null) return true
    return this.role === 'option' && !(Symbol.iterator in value)
  }

  private count(hash: number): void {
    this.high = (this.high + hash) | 0
    this.low = (this.low + Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d)) | 0
  }

  private keepNumber(key: number, value: number): void {
    if (this.numbers.length >= MOST_FEATURES) return
    this.numberKeys.push(key)
    this.numbers.push(value)
  }

  private keepFact(fact: number): void {
    if (this.facts.length < MOST_FEATURES) this.facts.push(fact)
  }

  private refusal(culprit: unknown): Fault {
    const subject = this.role === 'seen' ? 'What a player sees' : 'An option'
    const field = fieldHolding(this.whole, culprit)
    const where = culprit === this.whole ? 'it is' : field === undefined ? 'it holds' : `its "${field}" is`
    const [what, hint] = flawOf(culprit)
    return new Fault({
      code: 'bad-choice',
      message: `${subject} must be plain data, and ${where} ${what}.`,
      hint: hint ?? 'Use numbers, names, true and false, and lists and records of those.',
    })
  }
}

/** A board or a row written as text, such as "x.o..x" or "3,1,4", whose characters each mean something. */
function isPattern(text: string): boolean {
  if (text.length < SHORTEST_PATTERN) return false
  let met = 0
  let distinct = 0
  let hasLetter = false
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    hasLetter ||= code >= 65
    if ((met & (1 << code)) === 0) distinct++
    met |= 1 << code
  }
  return !hasLetter || 2 * distinct <= text.length
}

function fieldHolding(whole: unknown, culprit: unknown): string | undefined {
  if (typeof whole !== 'object' || whole === null || isList(whole)) return undefined
  return Object.entries(whole).find(([, value]) => Object.is(value, culprit))?.[0]
}

function flawOf(culprit: unknown): [what: string, hint?: string] {
  if (culprit instanceof Map) return ['a Map', 'Object.fromEntries(map) gives a record.']
  if (culprit instanceof Set) return ['a Set', '[...set] gives a list.']
  if (typeof culprit === 'number')
    return ['NaN', 'NaN comes from 0 / 0, or from arithmetic on something undefined.']
  if (typeof culprit !== 'object') return [typeof culprit === 'symbol' ? 'a symbol' : describe(culprit)]
  if (isList(culprit) || Object.getPrototypeOf(culprit) === Object.prototype)
    return ['data that contains itself, or is nested too deeply', 'Pass only the fields that matter.']
  return ['an object of a class', '{ ...object } gives a record of its fields.']
}
