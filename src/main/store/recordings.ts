import { setImmediate as breathe } from 'node:timers/promises'
import type { PlayChunk } from '../engine/game/packed-plays'
import { checksumOf } from './checksums'
import { isAlive } from './processes'
import { isLocked, write, type Database } from './sqlite'

/** Small enough that no commit holds up the window, large enough that commits are few. */
const FLUSH_BYTES = 1 << 20
/** While another process is writing, plays wait in memory, so that the thread need not. */
const MOST_WAITING_BYTES = 64 * FLUSH_BYTES
const CHUNKS_ERASED_AT_ONCE = 100

export type ChunkEntry = [point: number, firstSeed: number, checksum: number, bytes: number]

/** A pending run's plays on their way into the store. Nobody sees them until a run is added with them. */
export class Recording {
  private id: number | undefined
  private waiting: PlayChunk[] = []
  private waitingBytes = 0
  private readonly contents: ChunkEntry[] = []

  constructor(private readonly db: Database) {}

  add({ point, firstSeed, packed }: PlayChunk): void {
    const chunk = { point, firstSeed, packed }
    this.contents.push(chunkEntryOf(chunk))
    this.waiting.push(chunk)
    this.waitingBytes += packed.length
    if (this.waitingBytes >= MOST_WAITING_BYTES || (this.waitingBytes >= FLUSH_BYTES && !isLocked(this.db)))
      this.flush()
  }

  flush(): void {
    this.id = write(this.db, () => this.insertWaiting())
    this.waiting = []
    this.waitingBytes = 0
  }

  /** For the transaction that adds the run. */
  finish(): number {
    const id = this.insertWaiting()
    setContents(this.db, id, this.contents)
    return id
  }

  /** Does nothing to one that a run was added with. It goes on in the background, so that a cancel need not wait. */
  discard(): void {
    // If the store is closed or failing, what led here matters more, and a later start sweeps this away.
    if (this.id !== undefined) erasePending(this.db, this.id).catch(() => undefined)
  }

  private insertWaiting(): number {
    const id = this.id ?? addRecording(this.db)
    const insert = this.db.prepare('INSERT INTO plays VALUES (?, ?, ?, ?)')
    for (const { point, firstSeed, packed } of this.waiting) insert.run(id, point, firstSeed, packed)
    return id
  }
}

export function chunkEntryOf({ point, firstSeed, packed }: PlayChunk): ChunkEntry {
  return [point, firstSeed, checksumOf(packed), packed.length]
}

/** Ends a recording. Null stands for plays that were dropped. */
export function setContents(db: Database, id: number, entries: readonly ChunkEntry[] | null): void {
  const contents = entries && JSON.stringify(entries.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]))
  const bytes = (entries ?? []).reduce((sum, entry) => sum + entry[3], 0)
  db.prepare(
    'UPDATE recordings SET owner_pid = NULL, contents = ?, contents_checksum = ?, bytes = ? WHERE id = ?',
  ).run(contents, checksumOf(id, contents), bytes, id)
}

/** Gives a run other plays, or with null drops them. To a reader it happens at once; erasing the old ones takes longer. */
export async function replacePlays(
  db: Database,
  runId: string,
  recording: Recording | null,
  signal?: AbortSignal,
): Promise<void> {
  const oldId = write(db, () => {
    const find = db.prepare<[string], number>('SELECT recording_id FROM runs WHERE id = ?')
    const id = find.pluck().get(runId)
    if (id === undefined) return undefined
    const newId = recording ? recording.finish() : addRecording(db)
    if (!recording) setContents(db, newId, null)
    db.prepare('UPDATE runs SET recording_id = ? WHERE id = ?').run(newId, runId)
    db.prepare('UPDATE recordings SET owner_pid = ? WHERE id = ?').run(process.pid, id)
    return id
  })
  if (oldId !== undefined) await erasePending(db, oldId, signal)
}

export async function sweepAbandonedRecordings(db: Database): Promise<void> {
  for (const id of listAbandonedRecordings(db)) await erasePending(db, id)
}

export function listAbandonedRecordings(db: Database): number[] {
  return db
    .prepare<[], { id: number; owner: number }>(
      'SELECT id, owner_pid AS owner FROM recordings WHERE owner_pid IS NOT NULL',
    )
    .all()
    .flatMap(({ id, owner }) => (isAlive(owner) ? [] : id))
}

function addRecording(db: Database): number {
  return Number(db.prepare('INSERT INTO recordings (owner_pid) VALUES (?)').run(process.pid).lastInsertRowid)
}

/** A slice at a time, so that neither the window nor another process waits for long. */
async function erasePending(db: Database, id: number, signal?: AbortSignal): Promise<void> {
  while (eraseSlice(db, id) === CHUNKS_ERASED_AT_ONCE) await breathe(undefined, { signal })
  db.prepare('DELETE FROM recordings WHERE id = ? AND owner_pid IS NOT NULL').run(id)
}

function eraseSlice(db: Database, id: number): number {
  // Writing zeros over plays would need room in the log, which a full disk lacks. Their pages go when the file shrinks.
  db.pragma('secure_delete = FAST')
  try {
    return db
      .prepare(
        `DELETE FROM plays WHERE rowid IN (SELECT plays.rowid FROM plays JOIN recordings ON id = recording_id
         WHERE id = ? AND owner_pid IS NOT NULL LIMIT ?)`,
      )
      .run(id, CHUNKS_ERASED_AT_ONCE).changes
  } finally {
    db.pragma('secure_delete = ON')
  }
}
