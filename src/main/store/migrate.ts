import { ProblemError } from '#shared/model/problem'
import { backUp } from './backups'
import { createLibrary } from './migrations/001-library'
import { addEstimates } from './migrations/002-estimates'
import { addDiskFiles } from './migrations/003-disk-files'
import { addWording } from './migrations/004-wording'
import { addDrafts } from './migrations/005-drafts'
import { addOverrides } from './migrations/006-overrides'
import { nameSettings } from './migrations/007-named-settings'
import { addChecksums } from './migrations/008-checksums'
import { addResultLists } from './migrations/009-result-lists'
import { write, type Database } from './sqlite'

/** SQL, or a function where stored JSON has to be rewritten. */
type Migration = string | ((db: Database) => void)

/** Only ever appended to. A store's `user_version` says how many of them it has had. */
export const MIGRATIONS: readonly Migration[] = [
  createLibrary,
  addEstimates,
  addDiskFiles,
  addWording,
  addDrafts,
  addOverrides,
  nameSettings,
  addChecksums,
  addResultLists,
]

/** "PLGA", which marks the file as ours. */
const APPLICATION_ID = 0x504c4741

/** Only reads, so that a file that is refused stays as it was. */
export function checkFormat(db: Database, file: string, migrations = MIGRATIONS): number {
  const { owner, format, tables } = db
    .prepare<[], { owner: number; format: number; tables: number }>(
      `SELECT application_id AS owner, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get()!
  if (owner !== APPLICATION_ID && (owner !== 0 || tables > 0)) {
    throw new ProblemError({
      code: 'not-a-store',
      message: `${file} is another program's database, not a Playgauge store.`,
      hint: 'It has not been changed. Keep the store in another file.',
      settings: ['store'],
    })
  }
  if (format > migrations.length) {
    throw new ProblemError({
      code: 'store-too-new',
      message: `${file} was written by a newer Playgauge: it has format ${format}, and this one reads up to ${migrations.length}.`,
      hint: 'It has not been changed. Update Playgauge, or use another store.',
      settings: ['store'],
    })
  }
  return format
}

export function migrate(db: Database, migrations = MIGRATIONS): void {
  const found = checkFormat(db, db.name, migrations)
  if (found > 0 && found < migrations.length) backUp(db, found)
  upgrade(db, db.name, migrations)
}

/** Without a backup. `file` is the store as the user knows it. */
export function upgrade(db: Database, file: string, migrations = MIGRATIONS): void {
  for (let format = checkFormat(db, file, migrations); format < migrations.length; format++) {
    write(db, () => {
      // Another process may have got here first.
      if (checkFormat(db, file, migrations) !== format) return
      const migration = migrations[format]!
      if (typeof migration === 'string') db.exec(migration)
      else migration(db)
      db.pragma(`application_id = ${APPLICATION_ID}`)
      db.pragma(`user_version = ${format + 1}`)
    })
  }
}
