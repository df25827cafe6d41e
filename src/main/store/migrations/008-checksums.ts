import type { PlayChunk } from '../../engine/game/packed-plays'
import { runChecksums, type RunTexts } from '../checksums'
import { chunkEntryOf, setContents } from '../recordings'
import type { Database } from '../sqlite'

const ADD_COLUMNS = `
-- JSON: the point, first seed and checksum of each chunk. Null while it is written, and once its plays are dropped.
ALTER TABLE recordings ADD COLUMN contents TEXT;
ALTER TABLE recordings ADD COLUMN contents_checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recordings ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

ALTER TABLE runs ADD COLUMN summary_checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN figures_checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN result_checksum INTEGER NOT NULL DEFAULT 0;
`

/** What the store holds by now is taken to be sound. */
export function addChecksums(db: Database): void {
  db.exec(ADD_COLUMNS)
  const readRun = db.prepare<[number], RunTexts & { recordingId: number }>(
    `SELECT id, kind, created_at AS createdAt, elapsed_ms AS elapsedMs, recording_id AS recordingId,
       settings, checks, findings, figures, result
     FROM runs JOIN results ON run_serial = serial WHERE serial = ?`,
  )
  const readChunks = db.prepare<[number], PlayChunk>(
    'SELECT point, first_seed AS firstSeed, packed FROM plays WHERE recording_id = ?',
  )
  const update = db.prepare(
    `UPDATE runs SET summary_checksum = :summaryChecksum, figures_checksum = :figuresChecksum,
       result_checksum = :resultChecksum WHERE serial = :serial`,
  )
  for (const serial of db.prepare<[], number>('SELECT run_serial FROM results').pluck().all()) {
    const run = readRun.get(serial)!
    update.run({ serial, ...runChecksums(run) })
    setContents(db, run.recordingId, Array.from(readChunks.iterate(run.recordingId), chunkEntryOf))
  }
}
