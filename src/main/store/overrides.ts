import type { Override } from '#shared/model/overrides'
import { parseStored } from './checksums'
import type { Database } from './sqlite'

/** A run has none to show until they have been worked out. */
export function parseOverrides(json: string | null): Override[] {
  return parseStored('the settings of a run', json ?? '[]') as Override[]
}

export function getChosen(db: Database, specId: number): Override[] {
  const find = db.prepare<[number], string>('SELECT chosen FROM specs WHERE id = ?')
  return parseOverrides(find.pluck().get(specId) ?? null)
}

export function setChosen(db: Database, specId: number, chosen: readonly Override[]): void {
  db.prepare('UPDATE specs SET chosen = ? WHERE id = ?').run(JSON.stringify(chosen), specId)
}

/** Those that an earlier release stored or exported. */
export function runsWithUnknownOverrides(db: Database): { id: string; versionId: number }[] {
  return db
    .prepare<[], { id: string; versionId: number }>(
      'SELECT id, version_id AS versionId FROM live_runs WHERE overrides IS NULL ORDER BY version_id',
    )
    .all()
}

export function setOverrides(db: Database, runId: string, overrides: readonly Override[]): void {
  db.prepare('UPDATE runs SET overrides = ? WHERE id = ?').run(JSON.stringify(overrides), runId)
}
