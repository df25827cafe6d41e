/**
 * A scan of thousands of values has a result too large to hold as objects. Its long lists are then kept as JSON,
 * and parsed when they are read. To their readers they are ordinary members of a record.
 */
import { entryOf } from './collections'

/** Pieces of text are joined until they are this long. */
const PIECE_LENGTH = 65_536

const lazyMembers = new WeakMap<object, Map<string, () => string>>()

export function defineLazyMember(record: object, key: string, readJson: () => string): void {
  entryOf(lazyMembers, record, () => new Map()).set(key, readJson)
  // What a weak reference gives stays until the code under way is done, so a loop parses each list once.
  let parsed: WeakRef<{ value: unknown }> | undefined
  const get = (): unknown => {
    let box = parsed?.deref()
    if (!box) parsed = new WeakRef((box = { value: JSON.parse(readJson()) }))
    return box.value
  }
  Object.defineProperty(record, key, { get, enumerable: true })
}

/** Without parsing it, if it is lazy. Undefined for a member that JSON leaves out. */
export function jsonOfMember(record: object, key: string): string | undefined {
  return lazyMembers.get(record)?.get(key)?.() ?? JSON.stringify(Reflect.get(record, key))
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
}

/** What `JSON.stringify` gives, and then the ending, in pieces. A list is never cut. */
export function* jsonPieces(value: unknown, ending: string): Generator<string> {
  let waiting = ''
  for (const piece of isRecord(value) ? piecesOfRecord(value) : [JSON.stringify(value)]) {
    if (waiting.length >= PIECE_LENGTH) {
      yield waiting
      waiting = ''
    }
    waiting += piece
  }
  yield waiting + ending
}

function* piecesOfRecord(record: Record<string, unknown>): Generator<string> {
  let separator = ''
  yield '{'
  for (const key of Object.keys(record)) {
    const inner = lazyMembers.get(record)?.has(key) ? undefined : record[key]
    const json = isRecord(inner) ? '' : jsonOfMember(record, key)
    if (json === undefined) continue
    yield `${separator}${JSON.stringify(key)}:${json}`
    if (isRecord(inner)) yield* piecesOfRecord(inner)
    separator = ','
  }
  yield '}'
}
