import { DAYS_KEPT, type DeletedItem, type LibraryItem } from '#shared/model/library'
import { write, type Database } from './sqlite'

export const TABLE_OF = { spec: 'specs', version: 'versions', run: 'runs' } as const

export const KEPT_FOR_MS = DAYS_KEPT * 24 * 60 * 60 * 1000

/** Hides the item and all that is under it. It is only erased 30 days later. */
export function deleteItem(db: Database, { kind, id }: LibraryItem): void {
  db.prepare(`UPDATE ${TABLE_OF[kind]} SET deleted_at = ? WHERE id = ?`).run(new Date().toISOString(), id)
}

/** With the version and the spec that it is under, or it would stay hidden. */
export function restoreItem(db: Database, { kind, id }: LibraryItem): void {
  const restore = (table: string, parent: string, key: unknown): unknown =>
    db.prepare(`UPDATE ${table} SET deleted_at = NULL WHERE id = ? RETURNING ${parent}`).pluck().get(key)
  write(db, () => {
    const versionId = kind === 'run' ? restore('runs', 'version_id', id) : id
    const specId = kind === 'spec' ? id : restore('versions', 'spec_id', versionId)
    restore('specs', 'id', specId)
  })
}

const SPEC_NAME = "coalesce(nullif(specs.label, ''), versions.name)"

/** The most recently deleted first. */
export function listDeleted(db: Database): DeletedItem[] {
  return db
    .prepare<[], LibraryItem & Omit<DeletedItem, 'item' | 'erasedAt'>>(
      `SELECT 'spec' AS kind, specs.id AS id, ${SPEC_NAME} AS specName, NULL AS number, '' AS detail,
         specs.deleted_at AS deletedAt
       FROM specs JOIN versions ON opened = (SELECT max(opened) FROM versions WHERE spec_id = specs.id)
       WHERE specs.deleted_at IS NOT NULL
       UNION ALL
       SELECT 'version', versions.id, ${SPEC_NAME}, number, versions.label, versions.deleted_at
       FROM versions JOIN specs ON specs.id = spec_id WHERE versions.deleted_at IS NOT NULL
       UNION ALL
       SELECT 'run', runs.id, ${SPEC_NAME}, number, coalesce(nullif(runs.label, ''), sentence), runs.deleted_at
       FROM runs JOIN versions ON versions.id = version_id JOIN specs ON specs.id = spec_id
       WHERE runs.deleted_at IS NOT NULL
       ORDER BY deletedAt DESC`,
    )
    .all()
    .map(({ kind, id, ...facts }) => ({
      item: { kind, id } as LibraryItem,
      ...facts,
      erasedAt: new Date(Date.parse(facts.deletedAt) + KEPT_FOR_MS).toISOString(),
    }))
}
