import { unwatchFile, watchFile, type Stats } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { watch, type FSWatcher } from 'chokidar'
import { isClutter } from '../../specs/paths'

const POLL_MS = 100

export interface WatchedFiles {
  directory: string
  /** Relative to the directory. Null for all that it holds. */
  paths: string[] | null
}

export interface FileWatch {
  /** From then on, changes are noticed. */
  ready: Promise<unknown>
  /** False once the system has refused to watch. */
  isWorking: boolean
  close(): Promise<void>
}

export function watchFiles(
  { directory, paths }: WatchedFiles,
  onChange: () => void,
  onFailure: () => void,
): FileWatch {
  if (paths === null) return watchFolder(directory, onChange, onFailure)
  // A spec may name a path that no file can have.
  const possible = paths.filter((path) => !path.includes('\0'))
  return poll(
    possible.map((path) => join(directory, path)),
    onChange,
  )
}

/** The system's own watches end when a file or its folder is deleted, as on the way to another branch. */
function poll(paths: string[], onChange: () => void): FileWatch {
  const listener = (now: Stats, before: Stats): void => {
    // A file that is missing from the start is reported once, with no times.
    if (now.ctimeMs > 0 || before.ctimeMs > 0) onChange()
  }
  for (const path of paths) watchFile(path, { interval: POLL_MS }, listener)
  return {
    // These queue up behind the first look at each file.
    ready: Promise.allSettled(paths.map((path) => stat(path))),
    isWorking: true,
    close() {
      for (const path of paths) unwatchFile(path, listener)
      return Promise.resolve()
    },
  }
}

function watchFolder(directory: string, onChange: () => void, onFailure: () => void): FileWatch {
  const ignored = (path: string): boolean => isClutter(relative(directory, path).replaceAll(sep, '/'))
  let markReady = (): void => undefined
  const start = (): FSWatcher =>
    watch(directory, { ignoreInitial: true, ignored })
      .on('all', onChange)
      .once('ready', () => markReady())
      .on('error', () => {
        whole.isWorking = false
        onFailure()
      })
  let inside = start()
  // The folder may have been deleted and made again, which ends the watch of what is inside.
  const itself = poll([directory], () => {
    void inside.close()
    inside = start().once('ready', onChange)
  })
  const whole: FileWatch = {
    ready: new Promise<void>((resolve) => (markReady = resolve)),
    isWorking: true,
    async close() {
      markReady()
      await Promise.all([itself.close(), inside.close()])
    },
  }
  return whole
}
