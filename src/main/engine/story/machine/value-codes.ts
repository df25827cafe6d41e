import { entryOf } from '#shared/model/collections'
import { fingerprint, type Value } from '../language/values'

const LARGEST_INLINE = 2 ** 28
const [FALSE, TRUE] = [1, 3]

/** A small whole number for each value: even for the whole numbers themselves, and odd for all others. */
export class ValueCodes {
  /** The characters of all that is kept. */
  size = 0
  private readonly values: Value[] = [false, true]
  private readonly plain = new Map<Value, number>()
  private readonly objects = new WeakMap<object, number>()
  private readonly byFingerprint = new Map<string, number>()

  codeOf(value: Value): number {
    if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < LARGEST_INLINE) {
      return value < 0 ? -4 * value - 2 : 4 * value + 0
    }
    if (typeof value === 'boolean') return value ? TRUE : FALSE
    if (typeof value !== 'object' || value === null) {
      return this.plain.get(value) ?? entryOf(this.plain, value, () => this.add(value))
    }
    return (
      this.objects.get(value) ??
      entryOf(this.objects, value, () =>
        entryOf(this.byFingerprint, fingerprint(value), () => this.add(value)),
      )
    )
  }

  valueOf(code: number): Value {
    if (code & 1) return this.values[code >>> 1]
    return code & 2 ? -((code + 2) >>> 2) : code >>> 2
  }

  private add(value: Value): number {
    this.size += fingerprint(value).length
    return 2 * this.values.push(value) - 1
  }
}
