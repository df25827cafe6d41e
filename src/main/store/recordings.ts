import type { PlayChunk } from '../engine/game/packed-plays'
import { write, type Database } from './sqlite'

/** Small enough that no commit holds up the window, large enough that commits are few. */
const FLUSH_BYTES = 1 << 20
const CHUNKS_ERASED_AT_ONCE = 100

/** A pending run's plays on their way into the store. Nobody sees them until a run is added with them. */
export class Recording {
  private id: number | undefined
  private waiting: PlayChunk[] = []
  private waitingBytes = 0

  constructor(private readonly db: Database) {}

  add({ point, firstSeed, packed }: PlayChunk): void {
    this.waiting.push({ point, firstSeed, packed })
    this.waitingBytes += packed.length
    if (this.waitingBytes >= FLUSH_BYTES) this.flush()
  }

  flush(): void {
    this.id = write(this.db, () => this.insertWaiting())
    this.waiting = []
    this.waitingBytes = 0
  }

  /** For the transaction that adds the run. */
  finish(): number {
    const id = this.insertWaiting()
    this.db.prepare('UPDATE recordings SET owner_pid = NULL WHERE id = ?').run(id)
    return id
  }

  /** Does nothing to one that a run was added with. A slice at a time, so that a cancel need not wait for it. */
  discard(): void {
    const { db, id } = this
    if (id === undefined) return
    try {
      const { changes } = db
        .prepare(
          `DELETE FROM plays WHERE rowid IN (SELECT plays.rowid FROM plays JOIN recordings ON id = recording_id
           WHERE id = ? AND owner_pid IS NOT NULL LIMIT ?)`,
        )
        .run(id, CHUNKS_ERASED_AT_ONCE)
      if (changes === CHUNKS_ERASED_AT_ONCE) setTimeout(() => this.discard()).unref()
      else db.prepare('DELETE FROM recordings WHERE id = ? AND owner_pid IS NOT NULL').run(id)
    } catch {
      // The store is closed or failing. What led here matters more, and a later start sweeps this away.
    }
  }

  private insertWaiting(): number {
    const id =
      this.id ??
      Number(
        this.db.prepare('INSERT INTO recordings (owner_pid) VALUES (?)').run(process.pid).lastInsertRowid,
      )
    const insert = this.db.prepare('INSERT INTO plays VALUES (?, ?, ?, ?)')
    for (const { point, firstSeed, packed } of this.waiting) insert.run(id, point, firstSeed, packed)
    return id
  }
}

/** A run's plays in order, at one point or at all. Each is read when asked for, so the caller may await between them. */
export function* playChunks(db: Database, runId: string, point?: number): Generator<PlayChunk> {
  const [first, last] = point === undefined ? [0, Number.MAX_SAFE_INTEGER] : [point, point]
  const next = db.prepare<[string, number, number, number], PlayChunk>(
    `SELECT point, first_seed AS firstSeed, packed FROM plays
     WHERE recording_id = (SELECT recording_id FROM runs WHERE id = ?) AND (point, first_seed) > (?, ?) AND point <= ?
     ORDER BY point, first_seed LIMIT 1`,
  )
  let chunk = next.get(runId, first, -1, last)
  while (chunk) {
    yield chunk
    chunk = next.get(runId, chunk.point, chunk.firstSeed, last)
  }
}

export function playChunkAt(
  db: Database,
  runId: string,
  point: number,
  firstSeed: number,
): Uint8Array | undefined {
  return db
    .prepare<[string, number, number], Uint8Array>(
      'SELECT packed FROM runs JOIN plays USING (recording_id) WHERE id = ? AND point = ? AND first_seed = ?',
    )
    .pluck()
    .get(runId, point, firstSeed)
}

export function sweepAbandonedRecordings(db: Database): void {
  const owners = db
    .prepare<[], number>('SELECT DISTINCT owner_pid FROM recordings WHERE owner_pid IS NOT NULL')
    .pluck()
    .all()
  for (const pid of owners.filter((owner) => !isAlive(owner))) {
    db.prepare('DELETE FROM recordings WHERE owner_pid = ?').run(pid)
  }
}

function isAlive(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
