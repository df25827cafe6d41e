import { IntegerColumn } from '../graph/column'

/** A set of rows of whole numbers, numbered in the order of their arrival. A number below 128 takes one byte. */
export class StateTable {
  size = 0
  private bytes = new Uint8Array(4096)
  /** Row n is the bytes from `starts[n]` up to `starts[n + 1]`. */
  private readonly starts = [0]
  private readonly hashes = new IntegerColumn()
  /** Open addressing: a row's number plus 1, or 0 where free. */
  private slots = new Uint32Array(1024)

  get byteCount(): number {
    return this.starts[this.size]!
  }

  /** The number of this row, which is added if it is new. */
  numberOf(row: Uint32Array, length: number): number {
    const start = this.byteCount
    const bytes = this.withRoom(start + 5 * length)
    let end = start
    let hash = 0
    for (let index = 0; index < length; index++) {
      let number = row[index]!
      hash = Math.imul(hash ^ number, 0x9e3779b1)
      hash ^= hash >>> 15
      for (; number > 0x7f; number >>>= 7) bytes[end++] = number | 0x80
      bytes[end++] = number
    }
    const { slots, starts } = this
    const wrap = slots.length - 1
    let slot = hash & wrap
    for (; slots[slot] !== 0; slot = (slot + 1) & wrap) {
      const other = slots[slot]! - 1
      const from = starts[other]!
      if (starts[other + 1]! - from !== end - start) continue
      let same = 0
      while (start + same < end && bytes[from + same] === bytes[start + same]) same++
      if (start + same === end) return other
    }
    starts.push(end)
    this.hashes.push(hash >>> 0)
    slots[slot] = ++this.size
    if (2 * this.size === slots.length) this.rehash()
    return this.size - 1
  }

  /** Gives the row's length. */
  read(number: number, row: Uint32Array): number {
    const { bytes, starts } = this
    let index = 0
    for (let at = starts[number]!; at < starts[number + 1]!; index++) {
      let value = 0
      let shift = 0
      for (; bytes[at]! > 0x7f; shift += 7) value |= (bytes[at++]! & 0x7f) << shift
      row[index] = value | (bytes[at++]! << shift)
    }
    return index
  }

  private withRoom(length: number): Uint8Array {
    if (length > this.bytes.length) {
      const larger = new Uint8Array(Math.ceil(1.5 * length))
      larger.set(this.bytes)
      this.bytes = larger
    }
    return this.bytes
  }

  private rehash(): void {
    const slots = (this.slots = new Uint32Array(2 * this.slots.length))
    const wrap = slots.length - 1
    this.hashes.values().forEach((hash, number) => {
      let slot = hash & wrap
      while (slots[slot] !== 0) slot = (slot + 1) & wrap
      slots[slot] = number + 1
    })
  }
}
