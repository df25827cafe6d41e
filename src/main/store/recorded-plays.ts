import { ProblemError } from '#shared/model/problem'
import type { PlayChunk } from '../engine/game/packed-plays'
import { parseStored, requireIntact } from './checksums'
import type { ChunkEntry } from './recordings'
import type { Database } from './sqlite'
import { StoreDamage } from './store-problems'

interface Row {
  id: number
  contents: string | null
  checksum: number
  bytes: number
}

/** A run's plays in the store. Each chunk is read when it is asked for, and checked against its checksum. */
export class RecordedPlays {
  /** There are then no chunks, until the run has been played again. */
  readonly areDropped: boolean
  readonly bytes: number
  private readonly recordingId: number
  private readonly what: string
  /** By point and then by first seed, both rising. */
  private readonly checksums = new Map<number, Map<number, number>>()

  constructor(
    private readonly db: Database,
    private readonly runId: string,
  ) {
    this.what = `the plays of run ${runId}`
    const row = this.readRow()
    if (!row) throw new StoreDamage(this.what)
    requireIntact(this.what, row.checksum, row.id, row.contents)
    this.recordingId = row.id
    this.areDropped = row.contents === null
    this.bytes = row.bytes
    for (const [point, firstSeed, checksum] of parseStored(this.what, row.contents ?? '[]') as ChunkEntry[])
      this.checksums.set(
        point,
        (this.checksums.get(point) ?? new Map<number, number>()).set(firstSeed, checksum),
      )
  }

  firstSeedsAt(point: number): number[] {
    return [...(this.checksums.get(point)?.keys() ?? [])]
  }

  /** In order, at one point or at all. The caller may await between them. */
  *chunks(only?: number): Generator<PlayChunk> {
    for (const point of only === undefined ? this.checksums.keys() : [only]) {
      for (const firstSeed of this.firstSeedsAt(point))
        yield { point, firstSeed, packed: this.chunkAt(point, firstSeed)! }
    }
  }

  /** Undefined if the run made no such chunk. */
  chunkAt(point: number, firstSeed: number): Uint8Array | undefined {
    const checksum = this.checksums.get(point)?.get(firstSeed)
    if (checksum === undefined) return undefined
    const packed = this.db
      .prepare<[number, number, number], Uint8Array>(
        'SELECT packed FROM plays WHERE recording_id = ? AND point = ? AND first_seed = ?',
      )
      .pluck()
      .get(this.recordingId, point, firstSeed)
    if (!packed && this.readRow()?.id !== this.recordingId) {
      throw new ProblemError({
        code: 'plays-missing',
        message: `The plays of run ${this.runId} were dropped while they were being read.`,
        hint: 'Try again.',
      })
    }
    requireIntact(this.what, checksum, packed ?? null)
    return packed
  }

  private readRow(): Row | undefined {
    return this.db
      .prepare<[string], Row>(
        `SELECT recordings.id, contents, contents_checksum AS checksum, bytes
         FROM runs JOIN recordings ON recordings.id = recording_id WHERE runs.id = ?`,
      )
      .get(this.runId)
  }
}
