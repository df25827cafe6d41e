import type { LibraryItem } from '#shared/model/library'
import { TABLE_OF } from './deletion'
import type { Database } from './sqlite'

export function setLabel(db: Database, { kind, id }: LibraryItem, label: string): void {
  db.prepare(`UPDATE ${TABLE_OF[kind]} SET label = ? WHERE id = ?`).run(label.trim(), id)
}

export function setNote(db: Database, kind: 'version' | 'run', id: number | string, note: string): void {
  db.prepare(`UPDATE ${TABLE_OF[kind]} SET note = ? WHERE id = ?`).run(note, id)
}

export function pinBaseline(db: Database, specId: number, runId: string | null): void {
  db.prepare('UPDATE specs SET baseline_run_id = ? WHERE id = ?').run(runId, specId)
}
