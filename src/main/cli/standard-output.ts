import { collectGarbageIfDue } from '../workbench/workers/garbage'

let hasBegun = false

/** Waits for the reader, so that a large result never piles up. A failure is told by the stream's own event. */
export function writeOut(text: string): Promise<void> {
  hasBegun = true
  collectGarbageIfDue()
  return new Promise((resolve) => process.stdout.write(text, () => resolve()))
}

/** After part of one JSON value, standard output has no place for another. */
export function hasPrinted(): boolean {
  return hasBegun
}
