import { createHash } from 'node:crypto'
import type { PackedList } from './packed-result'
import type { Database } from './sqlite'
import { StoreDamage } from './store-problems'

type Part = string | number | Uint8Array | null

/** The most that a JavaScript number holds. */
const CHECKSUM_BYTES = 6

/** SQLite notices damage to its own structure, but not to what it holds. SHA-1 is for speed: this is no signature. */
export function checksumOf(...parts: Part[]): number {
  const hash = createHash('sha1')
  for (const part of parts) hash.update(part instanceof Uint8Array ? part : String(part)).update('\0')
  return hash.digest().readUIntBE(0, CHECKSUM_BYTES)
}

/** `what` is as for `StoreDamage`. */
export function requireIntact(what: string, checksum: number | undefined, ...parts: Part[]): void {
  if (checksum !== checksumOf(...parts)) throw new StoreDamage(what)
}

/** Damage to a key or an index hides a row from every query, so this is for when one that was asked for is not there. */
export function requireSoundLibrary(db: Database): void {
  for (const table of ['specs', 'versions', 'runs']) {
    const isSound =
      db.pragma(`integrity_check(${table})`, { simple: true }) === 'ok' &&
      db.pragma(`foreign_key_check(${table})`, { simple: true }) === undefined
    if (!isSound) throw new StoreDamage(`its list of ${table}`)
  }
}

/** JSON that the store wrote itself, so that only damage can make it unreadable. */
export function parseStored(what: string, json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    throw new StoreDamage(what)
  }
}

/** What never changes of a run, as it is stored. */
export type RunTexts = Record<'id' | 'kind' | 'createdAt' | JsonColumn, string> & { elapsedMs: number }

type JsonColumn = 'settings' | 'checks' | 'findings' | 'figures' | 'result'

export function summaryParts(run: Omit<RunTexts, 'figures' | 'result'>): Part[] {
  return [run.id, run.kind, run.createdAt, run.elapsedMs, run.settings, run.checks, run.findings]
}

export function resultParts(json: string, lists: readonly PackedList[]): Part[] {
  return [json, ...lists.flatMap(({ field, member, packed }) => [field, member, packed])]
}

/** One for each part that is read by itself. */
export function runChecksums(
  run: RunTexts,
  lists: readonly PackedList[] = [],
): Record<`${'summary' | 'figures' | 'result'}Checksum`, number> {
  return {
    summaryChecksum: checksumOf(...summaryParts(run)),
    figuresChecksum: checksumOf(run.figures),
    resultChecksum: checksumOf(...resultParts(run.result, lists)),
  }
}
