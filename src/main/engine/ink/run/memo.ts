import { entryOf } from '#shared/model/collections'
import type { Access } from './store'

interface Branch<Result> {
  /** The slot that is read next. Absent where the reading is over. */
  slot?: number
  byValue?: Map<number, Branch<Result>>
  result?: Result
}

/**
 * The results of pieces of code, each as a tree of the values that it read. Most states differ only in what a
 * given piece never looks at, so few of them have to be run.
 */
export class Memo<Result> {
  private readonly roots = new Map<string, Branch<Result>>()

  recall(piece: string, read: (slot: number) => number): Result | undefined {
    let branch = this.roots.get(piece)
    while (branch?.slot !== undefined) branch = branch.byValue!.get(read(branch.slot))
    return branch?.result
  }

  remember(piece: string, reads: readonly Access[], result: Result): void {
    let branch = entryOf(this.roots, piece, () => ({}))
    for (const [slot, value] of reads) {
      branch.slot = slot
      branch.byValue ??= new Map()
      branch = entryOf(branch.byValue, value, () => ({}))
    }
    branch.result = result
  }
}
