import { MEGABYTE } from '#shared/model/bytes'
import type { MemoryShape } from '../compiled'
import { HostFault } from '../faults'
import { FIRST_HEAP_BYTES, LIST, recordBytes, SLOT } from '../layout'
import { MOST_BYTES } from '../limits'
import { growTo, type Instance } from './instance'

/** Garbage and lists' spare room come on top of what a play holds. Past this, even they are too much. */
const LARGEST_HEAP = 4 * MOST_BYTES
/** Free memory is handed out in pieces, which is how the heap knows when to collect. */
const PIECE_BYTES = MEGABYTE

/**
 * The heap of a play that outgrows its first: mark and sweep. The emitted code cuts allocations from one free
 * stretch at a time, and names its roots between turns. Nothing moves, so it never has to reload an address.
 */
export class Heap {
  /** Pairs of an address and a shape. */
  private readonly roots: number[] = []
  /** Free stretches below `top`, the lowest last. */
  private gaps: { start: number; end: number }[] = []
  /** Where the unused end of memory starts, counted from the start of the heap. */
  private top = FIRST_HEAP_BYTES
  private bytesUntilCollection = 0
  private lastSite = 0

  constructor(
    private readonly instance: Instance,
    private readonly shapes: MemoryShape[],
  ) {}

  reset(): void {
    if (this.roots.length > 0) this.roots.length = 0
    if (this.top === FIRST_HEAP_BYTES && this.bytesUntilCollection === 0) return
    this.gaps = []
    this.top = FIRST_HEAP_BYTES
    this.bytesUntilCollection = this.instance.crowded.value = 0
  }

  keep(address: number, shape: number): void {
    this.roots.push(address, shape)
  }

  release(count: number): void {
    this.roots.length -= 2 * count
  }

  refill(bytes: number, site: number): number {
    const { heap, next, limit, crowded, memory } = this.instance
    this.lastSite = site
    let gap = this.gaps.at(-1)
    while (gap && gap.end - gap.start < bytes) {
      this.gaps.pop()
      gap = this.gaps.at(-1)
    }
    const start = gap?.start ?? this.top
    const end = Math.min(start + Math.max(bytes, PIECE_BYTES), gap?.end ?? Infinity)
    if (end > LARGEST_HEAP) throw new HostFault('out-of-memory', site)
    if (gap) gap.start = end
    else this.top = end
    growTo(memory, heap.value + end)

    this.bytesUntilCollection -= end - start
    if (this.bytesUntilCollection < 0) crowded.value = 1
    next.value = heap.value + start + bytes
    limit.value = heap.value + end
    return heap.value + start
  }

  collect(): void {
    const { next, limit, crowded } = this.instance
    const marks = new Uint8Array(this.top / SLOT)
    const held = this.mark(marks)
    if (held > MOST_BYTES) throw new HostFault('out-of-memory', this.lastSite)
    this.sweep(marks)
    this.bytesUntilCollection = Math.max(FIRST_HEAP_BYTES, Math.min(held, MOST_BYTES - held))
    next.value = limit.value = crowded.value = 0
  }

  /** Marks each slot in use, and returns the bytes that the play holds. Lists' spare room does not count. */
  private mark(marks: Uint8Array): number {
    const words = new Uint32Array(this.instance.memory.buffer)
    const word = (address: number): number => words[address / 4]!
    const heap = this.instance.heap.value
    const markSlots = (address: number, bytes: number): void => {
      marks.fill(1, (address - heap) / SLOT, (address - heap + bytes) / SLOT)
    }
    const isReference = this.shapes.map(({ kind }) => kind === 'list' || kind === 'record')
    const pending: number[] = []
    const visit = (address: number, shape: number): void => {
      if (address < heap || marks[(address - heap) / SLOT]) return
      marks[(address - heap) / SLOT] = 1
      pending.push(address, shape)
    }
    for (let at = 0; at < this.roots.length; at += 2) visit(this.roots[at]!, this.roots[at + 1]!)

    let held = 0
    while (pending.length > 0) {
      const shape = this.shapes[pending.pop()!]!
      const address = pending.pop()!
      if (shape.kind === 'record') {
        held += recordBytes(shape.fields.length)
        markSlots(address, recordBytes(shape.fields.length))
        for (const field of shape.fields)
          if (isReference[field.shape]) visit(word(address + field.offset), field.shape)
      } else if (shape.kind === 'list') {
        const [length, items] = [word(address), word(address + LIST.items)]
        held += LIST.bytes + length * SLOT
        markSlots(address, LIST.bytes)
        markSlots(items, word(address + LIST.capacity) * SLOT)
        if (isReference[shape.item])
          for (let at = 0; at < length; at++) visit(word(items + at * SLOT), shape.item)
      }
    }
    return held
  }

  private sweep(marks: Uint8Array): void {
    const used = marks.lastIndexOf(1) + 1
    this.gaps = []
    for (let start = marks.indexOf(0); start >= 0 && start < used;) {
      const end = marks.indexOf(1, start)
      this.gaps.push({ start: start * SLOT, end: end * SLOT })
      start = marks.indexOf(0, end)
    }
    this.gaps.reverse()
    this.top = used * SLOT
  }
}
