import type { RunEntry } from '#shared/model/library'
import { SUBJECT_OF, type RunKind } from '#shared/model/run'
import { parseOverrides } from './overrides'
import type { Database } from './sqlite'

type Row = Omit<RunEntry, 'isFollowUp' | 'hasErrors' | 'overrides'> & {
  isFollowUp: number
  hasErrors: number
  overrides: string | null
}

/** `isFollowUp` in SQL, of the row `run`. */
export const IS_FOLLOW_UP = `(run.kind NOT IN (${[...new Set(Object.values(SUBJECT_OF))].map((kind) => `'${kind}'`).join()})
  AND (SELECT settings ->> '$.isScan' FROM results WHERE run_serial = run.serial AND json_valid(settings)) IS NULL)`
const COLUMNS = `run.id, run.kind, ${IS_FOLLOW_UP} AS isFollowUp, sentence, overrides, run.label, run.note,
  run.created_at AS createdAt, has_errors AS hasErrors`
const SEARCHED_TEXT = `spec_name || ' v' || number || ' ' || run.id || ' ' || sentence || ' ' ||
  run.label || ' ' || run.note || ' ' || version.label || ' ' || version.note`

/** The newest first. */
export function listRunEntries(db: Database, versionId: number, limit: number, kind?: RunKind): RunEntry[] {
  return db
    .prepare<[object], Row>(
      `SELECT ${COLUMNS} FROM runs AS run
       WHERE version_id = :versionId AND deleted_at IS NULL AND (:kind IS NULL OR kind = :kind)
       ORDER BY serial DESC LIMIT :limit`,
    )
    .all({ versionId, limit, kind: kind ?? null })
    .map(entryOf)
}

/** Those that are no follow-ups, the newest first. */
export function listOwnRunEntries(db: Database, versionId: number, limit: number): RunEntry[] {
  return db
    .prepare<[number, number], Row>(
      `SELECT ${COLUMNS} FROM runs AS run WHERE version_id = ? AND deleted_at IS NULL AND NOT ${IS_FOLLOW_UP}
       ORDER BY serial DESC LIMIT ?`,
    )
    .all(versionId, limit)
    .map(entryOf)
}

export function countRuns(db: Database, versionId: number): number {
  const count = db.prepare<[number], number>(
    'SELECT count(*) FROM runs WHERE version_id = ? AND deleted_at IS NULL',
  )
  return count.pluck().get(versionId)!
}

/** The newest runs that have every one of the words somewhere in their own or their version's text. */
export function searchRunEntries(
  db: Database,
  words: readonly string[],
  limit: number,
): { versionId: number; run: RunEntry }[] {
  const wanted = words.map(searchForm)
  const rows = db.prepare<[], Row & { versionId: number; text: string }>(
    `SELECT ${COLUMNS}, version_id AS versionId, ${SEARCHED_TEXT} AS text
     FROM runs AS run JOIN live_versions AS version ON version.id = version_id
     WHERE run.deleted_at IS NULL ORDER BY serial DESC`,
  )
  const found = []
  for (const { versionId, text, ...row } of rows.iterate()) {
    const searched = searchForm(text)
    if (wanted.every((word) => searched.includes(word))) found.push({ versionId, run: entryOf(row) })
    if (found.length === limit) break
  }
  return found
}

/** Without case, accents or width. SQLite can only fold the case of ASCII. */
function searchForm(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase()
    .toUpperCase()
}

/** The version of the same spec that was open before this one, among those with a run of this kind. */
export function previousVersionId(db: Database, versionId: number, kind: RunKind): number | undefined {
  return db
    .prepare<[number, RunKind], number>(
      `SELECT other.id FROM versions AS this JOIN versions AS other USING (spec_id)
       WHERE this.id = ? AND other.opened < this.opened AND other.deleted_at IS NULL
         AND EXISTS (SELECT 1 FROM runs WHERE version_id = other.id AND deleted_at IS NULL AND kind = ?)
       ORDER BY other.opened DESC LIMIT 1`,
    )
    .pluck()
    .get(versionId, kind)
}

function entryOf(row: Row): RunEntry {
  return {
    ...row,
    isFollowUp: row.isFollowUp === 1,
    hasErrors: row.hasErrors === 1,
    overrides: parseOverrides(row.overrides),
  }
}
