import type { ResourceLimits } from 'node:worker_threads'

/**
 * Electron keeps the heaps of all a process's threads in 4 GB, and aborts if they outgrow it. These megabytes
 * add up to less, and the rest is the main thread's. Its pointers are half as wide as Node's, so they go further.
 */
export const ELECTRON_HEAPS_MB = { lead: 1280, job: 1152, quick: 1280 }

/** Enough to play rules, whose own memory is WebAssembly's and so lies outside the heap. */
export const SMALLEST_HEAP_MB = 96
const YOUNG_OBJECTS_MB = 24
/** Past this, a worker ends with an error that we can explain, before the system ends the whole process. */
const OWN_HEAP_MB = 3072

export interface ThreadPlan {
  threads: number
  limits: ResourceLimits
}

/** As many of the wanted threads as can have `neededMb` each. Without `sharedMb`, each has a heap of its own. */
export function planThreads(wanted: number, sharedMb?: number, neededMb = SMALLEST_HEAP_MB): ThreadPlan {
  if (sharedMb === undefined) return { threads: wanted, limits: { maxOldGenerationSizeMb: OWN_HEAP_MB } }
  const threads = Math.max(1, Math.min(wanted, Math.floor(sharedMb / neededMb)))
  const maxOldGenerationSizeMb = Math.floor(sharedMb / threads) - YOUNG_OBJECTS_MB
  return { threads, limits: { maxOldGenerationSizeMb, maxYoungGenerationSizeMb: YOUNG_OBJECTS_MB } }
}
