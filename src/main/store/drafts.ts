import type { Draft } from '#shared/api/drafts'
import { parseStored } from './checksums'
import { write, type Database } from './sqlite'

export function listDrafts(db: Database): Draft[] {
  return db
    .prepare<[], Omit<Draft, 'value'> & { value: string }>(
      'SELECT spec_id AS specId, kind, name, value FROM drafts ORDER BY rowid',
    )
    .all()
    .map((row) => ({ ...row, value: parseStored('a draft', row.value) }) as Draft)
}

/** A null value removes its draft. One for a spec that has been erased is passed over. */
export function putDrafts(db: Database, drafts: readonly Draft[]): void {
  const remove = db.prepare('DELETE FROM drafts WHERE spec_id = :specId AND kind = :kind AND name = :name')
  const put = db.prepare(
    `INSERT INTO drafts SELECT id, :kind, :name, :value FROM specs WHERE id = :specId
     ON CONFLICT DO UPDATE SET value = excluded.value`,
  )
  write(db, () => {
    for (const { value, ...address } of drafts) {
      if (value === null) remove.run(address)
      else put.run({ ...address, value: JSON.stringify(value) })
    }
  })
}
