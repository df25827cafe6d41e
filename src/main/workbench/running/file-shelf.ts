import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { entryOf } from '#shared/model/collections'
import { ProblemError } from '#shared/model/problem'
import type { NumberArray, Shelf, Shelved } from '../../engine/shelf'
import { collectGarbageIfDue } from '../workers/garbage'

/** A file that is made when it is first needed. It loses its name at once, so it goes however the run ends. */
export class FileShelf implements Shelf {
  private descriptor: number | undefined
  private end = 0
  /** The starts of unused places, by their size, which is a power of two. */
  private readonly vacant = new Map<number, number[]>()

  /** The store's folder is preferred, since a temporary one may itself be kept in memory. */
  constructor(private folder: string) {}

  put<Numbers extends NumberArray>(numbers: Numbers): Shelved<Numbers> {
    const { byteLength, length } = numbers
    const Kind = numbers.constructor as new (length: number) => Numbers
    const size = 2 ** Math.ceil(Math.log2(byteLength))
    const vacant = entryOf(this.vacant, size, () => [])
    const start = vacant.pop() ?? (this.end += size) - size
    this.transfer(writeSync, numbers, start)
    return {
      read: () => this.transfer(readSync, new Kind(length), start),
      free: () => void vacant.push(start),
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor)
    this.descriptor = undefined
  }

  private transfer<Numbers extends NumberArray>(
    move: (descriptor: number, numbers: Numbers, offset: number, length: number, position: number) => number,
    numbers: Numbers,
    start: number,
  ): Numbers {
    // Only a large run comes here, and it does so wherever it makes much garbage.
    collectGarbageIfDue()
    try {
      this.descriptor ??= this.open()
      for (let done = 0; done < numbers.byteLength;) {
        const moved = move(this.descriptor, numbers, done, numbers.byteLength - done, start + done)
        if (moved === 0) throw new RangeError('The file is cut short')
        done += moved
      }
      return numbers
    } catch {
      throw new ProblemError({
        code: 'disk-full',
        message: `A run this large keeps a working file in ${this.folder}, where the disk is full or failing.`,
        hint: 'Every earlier run is safe. Free some space and try again.',
      })
    }
  }

  private open(): number {
    try {
      return openNameless(this.folder)
    } catch {
      return openNameless((this.folder = tmpdir()))
    }
  }
}

function openNameless(folder: string): number {
  const path = join(folder, `playgauge-${randomUUID()}.tmp`)
  const descriptor = openSync(path, 'wx+', 0o600)
  unlinkSync(path)
  return descriptor
}
