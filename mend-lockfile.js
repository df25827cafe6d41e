// better-sqlite3 13 comes ready-built, and says `gypfile: false` so that npm does not compile it. npm leaves that
// out whenever it writes the lockfile, and `npm ci` then fails without Python and a compiler. This puts it back.
import { readFileSync, writeFileSync } from 'node:fs'

const file = new URL('package-lock.json', import.meta.url)
const lockfile = JSON.parse(readFileSync(file, 'utf8'))
const sqlite = lockfile.packages['node_modules/better-sqlite3']

if (sqlite.gypfile !== false) {
  sqlite.gypfile = false
  writeFileSync(file, `${JSON.stringify(lockfile, null, 2)}\n`)
}
