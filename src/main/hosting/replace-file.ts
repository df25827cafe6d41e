import { rename, stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'

const LOCKED = ['EPERM', 'EACCES', 'EBUSY']
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600]

/**
 * Renames `part` to `target`. Windows refuses while another program has either open, as a virus scanner, an
 * indexer or a sync client does for a moment after each write, so there it is tried for three seconds.
 */
export async function replaceFile(part: string, target: string): Promise<void> {
  if (process.platform !== 'win32') return rename(part, target)
  const found = await modifiedAt(target)
  for (let tries = 0; ; tries++) {
    try {
      await rename(part, target)
      return
    } catch (error) {
      const pause = PAUSES_MS[tries]
      if (pause === undefined || !LOCKED.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      await sleep(pause)
      // The lock was that of an editor, whose save must not be lost.
      if ((await modifiedAt(target)) !== found) throw error
    }
  }
}

async function modifiedAt(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.mtimeMs
}
