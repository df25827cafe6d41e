/** Numbers hashes of up to 52 bits in the order in which they come. A `Map` would make an object of each. */
export class KeyIndex {
  readonly keys: number[] = []
  /** Each holds an index plus one, or 0. At most half are taken. */
  private slots = new Int32Array(256)

  /** -1 for a key that was never added. */
  indexOf(key: number): number {
    return this.slots[this.slotOf(key)]! - 1
  }

  /** Only for a new key. Gives its index. */
  add(key: number): number {
    const { keys } = this
    if (2 * keys.length >= this.slots.length) {
      this.slots = new Int32Array(2 * this.slots.length)
      for (let at = 0; at < keys.length; at++) this.slots[this.slotOf(keys[at]!)] = at + 1
    }
    this.slots[this.slotOf(key)] = keys.length + 1
    return keys.push(key) - 1
  }

  private slotOf(key: number): number {
    const { keys, slots } = this
    const mask = slots.length - 1
    let slot = key & mask
    while (slots[slot] !== 0 && keys[slots[slot]! - 1] !== key) slot = (slot + 1) & mask
    return slot
  }
}
