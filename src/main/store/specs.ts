import type { SpecEntry, SpecKind } from '#shared/model/library'
import { ProblemError } from '#shared/model/problem'
import type { Database } from './sqlite'

const SELECT_SPECS = `
  SELECT specs.id, coalesce(nullif(specs.label, ''), current.name) AS name, specs.kind,
    (SELECT id FROM live_runs WHERE id = baseline_run_id AND spec_id = specs.id) AS baselineRunId
  FROM specs CROSS JOIN versions AS current ON current.id = (
    SELECT id FROM versions WHERE spec_id = specs.id AND deleted_at IS NULL ORDER BY opened DESC LIMIT 1
  )
  WHERE specs.deleted_at IS NULL`

export function listSpecs(db: Database): SpecEntry[] {
  return db.prepare<[], SpecEntry>(`${SELECT_SPECS} ORDER BY current.opened DESC`).all()
}

export function getSpec(db: Database, id: number): SpecEntry {
  return db.prepare<[number], SpecEntry>(`${SELECT_SPECS} AND specs.id = ?`).get(id) ?? notInLibrary('spec')
}

export interface SpecIdentity {
  kind: SpecKind
  name: string
  path: string | null
}

/** The spec that a file of this path, or else of this name, was last a version of. */
export function findSpecId(db: Database, identity: SpecIdentity): number | undefined {
  const by = (column: 'path' | 'name'): number | undefined =>
    db
      .prepare<[string | null, string], number>(
        `SELECT spec_id FROM live_versions WHERE ${column} = ? AND kind = ? ORDER BY opened DESC LIMIT 1`,
      )
      .pluck()
      .get(identity[column], identity.kind)
  const ofFile = db
    .prepare<[string | null, string], number>(
      'SELECT spec_id FROM disk_files JOIN live_versions USING (spec_id) WHERE disk_files.path = ? AND kind = ?',
    )
    .pluck()
  return ofFile.get(identity.path, identity.kind) ?? by('path') ?? by('name')
}

export function addSpec(db: Database, kind: SpecKind, label = ''): number {
  return Number(db.prepare('INSERT INTO specs (kind, label) VALUES (?, ?)').run(kind, label).lastInsertRowid)
}

export function notInLibrary(what: 'spec' | 'version'): never {
  throw new ProblemError({ code: `unknown-${what}`, message: `That ${what} is not in the library any more.` })
}
