import type { StateSlot } from '../code/slots'

export type Access = readonly [slot: number, value: number]

/** All that a stretch of play depended on, in the order of reading, and all that it changed. */
export interface Footprint {
  reads: Access[]
  writes: Access[]
}

/** A number for each slot, and a log of their use. */
export class SlotStore {
  readonly cells: number[]
  /** Pairs of a slot and its value. A write is logged with the slot's bits flipped. */
  private readonly log: number[] = []

  constructor(size: number) {
    this.cells = new Array<number>(size).fill(0)
  }

  read({ index }: Pick<StateSlot, 'index'>): number {
    const value = this.cells[index]!
    this.log.push(index, value)
    return value
  }

  write({ index }: Pick<StateSlot, 'index'>, value: number): void {
    this.log.push(~index, value)
    this.cells[index] = value
  }

  get mark(): number {
    return this.log.length
  }

  footprintSince(mark: number): Footprint {
    const [reads, writes] = [new Map<number, number>(), new Map<number, number>()]
    for (let at = mark; at < this.log.length; at += 2) {
      const [slot, value] = [this.log[at]!, this.log[at + 1]!]
      if (slot < 0) writes.set(~slot, value)
      else if (!writes.has(slot)) reads.set(slot, value)
    }
    return { reads: [...reads], writes: [...writes] }
  }

  clearLog(): void {
    this.log.length = 0
  }
}
