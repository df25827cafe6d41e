import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** A temporary folder for a test's own files. */
export class Scratch {
  private readonly outer = realpathSync(mkdtempSync(join(tmpdir(), 'playgauge-')))
  /** One level down, since opening a spec looks for its project among all the files in the folder above. */
  readonly root = join(this.outer, 'files')

  constructor() {
    mkdirSync(this.root)
  }

  path(name: string) {
    return join(this.root, name)
  }

  write(name: string, content: string | Uint8Array) {
    const path = this.path(name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }

  remove() {
    rmSync(this.outer, { recursive: true, force: true, maxRetries: 5 })
  }
}
