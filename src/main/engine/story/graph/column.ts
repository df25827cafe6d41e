export type Integers = Uint8Array | Uint16Array | Uint32Array

/** A growing list of whole numbers below 2^32, each stored in as few bytes as the largest needs. */
export class IntegerColumn {
  length = 0
  private cells: Integers = new Uint8Array(16)
  private largest = 0xff

  push(value: number): void {
    this.set(this.length, value)
  }

  /** Cells that are skipped read 0. */
  set(index: number, value: number): void {
    if (index >= this.cells.length || value > this.largest) this.makeRoom(index, value)
    this.cells[index] = value
    if (index >= this.length) this.length = index + 1
  }

  values(): Integers {
    return this.cells.subarray(0, this.length)
  }

  private makeRoom(index: number, value: number): void {
    const capacity = index < this.cells.length ? this.cells.length : Math.ceil(index * 1.5)
    const needed = Math.max(value, this.largest)
    const Cells = needed > 0xffff ? Uint32Array : needed > 0xff ? Uint16Array : Uint8Array
    const cells = new Cells(capacity)
    cells.set(this.values())
    this.cells = cells
    this.largest = 2 ** (8 * cells.BYTES_PER_ELEMENT) - 1
  }
}
