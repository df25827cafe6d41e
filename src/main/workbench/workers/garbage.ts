/**
 * Left to itself, V8 lets each thread gather some 50 MB of dead arrays, and a large heap grow to several times what
 * is live in it. A long run has half a dozen such threads, so those that pass its plays along collect sooner.
 */
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { MEGABYTE } from '#shared/model/bytes'

const YOUNG_BYTES = 4 * MEGABYTE
/** A full collection waits for both, so that all of them together take time in proportion to the work. */
const OLD_GROWTH = { bytes: 12 * MEGABYTE, share: 0.2 }

let collect: NodeJS.GCFunction | undefined
let usedAfter: { young: number; full: number } | undefined

/** Takes microseconds unless enough has gathered on this thread since the last time. */
export function collectGarbageIfDue(): void {
  const used = usedBytes()
  usedAfter ??= { young: used, full: used }
  usedAfter.young = Math.min(usedAfter.young, used)
  if (used < usedAfter.young + YOUNG_BYTES) return
  collect ??= findCollector()
  collect?.({ type: 'minor' })
  usedAfter.young = usedBytes()
  if (usedAfter.young >= (1 + OLD_GROWTH.share) * usedAfter.full + OLD_GROWTH.bytes) collectAllGarbage()
}

export function collectAllGarbage(): void {
  collect ??= findCollector()
  collect?.()
  usedAfter = { young: usedBytes(), full: usedBytes() }
}

function usedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics()
  return used_heap_size + external_memory
}

/** Undefined if another thread has just put the flag back. That is done since V8 refuses bytecode saved under other flags. */
function findCollector(): NodeJS.GCFunction | undefined {
  setFlagsFromString('--expose-gc')
  try {
    return runInNewContext('globalThis.gc') as NodeJS.GCFunction | undefined
  } finally {
    setFlagsFromString('--no-expose-gc')
  }
}
