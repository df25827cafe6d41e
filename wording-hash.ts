import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** For Vite's `define`: a hash of all the code that a run's sentence can depend on. See store/runs.ts. */
export function wordingHash(): Record<string, string> {
  const hash = createHash('sha256')
  for (const path of readdirSync('src/shared', { recursive: true, encoding: 'utf8' }).sort())
    if (/(?<!\.test)\.ts$/.test(path)) hash.update(readFileSync(join('src/shared', path)))
  return { WORDING_HASH: JSON.stringify(hash.digest('hex').slice(0, 16)) }
}
