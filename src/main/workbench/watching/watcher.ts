import { MOST_WATCHED_FILES } from '#shared/model/library'
import { attempt } from '#shared/model/problem'
import { listDiskFiles } from '../../store/disk-files'
import type { Context } from '../context'
import { SpecWatch } from './spec-watch'

const STORE_POLL_MS = 500

/** Runs the most recently used files again whenever they, or files that they refer to, are saved. */
export class Watcher {
  private readonly watches = new Map<string, SpecWatch>()
  private readonly storePoll: NodeJS.Timeout

  constructor(private readonly context: Context) {
    this.sync()
    this.storePoll = this.followOtherProcesses()
  }

  isWatching(path: string): boolean {
    return this.watches.get(path)?.isWorking ?? false
  }

  /** Call it when the library has changed. */
  sync(): void {
    const files = listDiskFiles(this.context.db).slice(0, MOST_WATCHED_FILES)
    for (const [path, watch] of this.watches) {
      if (files.some((file) => file.path === path)) continue
      void watch.close()
      this.watches.delete(path)
    }
    const started: SpecWatch[] = []
    for (const file of files) {
      const watch = this.watches.get(file.path) ?? new SpecWatch(this.context, file)
      if (this.watches.has(file.path)) watch.follow(file)
      else started.push(watch)
      this.watches.set(file.path, watch)
    }
    void catchUp(started)
  }

  async close(): Promise<void> {
    clearInterval(this.storePoll)
    await Promise.all([...this.watches.values()].map((watch) => watch.close()))
  }

  /** The command can add files and versions to the store while a window is open. */
  private followOtherProcesses(): NodeJS.Timeout {
    const { context } = this
    const revision = (): unknown => context.db.pragma('data_version', { simple: true })
    let seen = revision()
    const look = (): void => {
      const before = seen
      seen = revision()
      if (seen !== before) context.emit({ type: 'library-changed' })
    }
    return setInterval(() => void attempt(look), STORE_POLL_MS).unref()
  }
}

/** All are compared at once, but they run one at a time, so that the user's own runs need not wait for them all. */
async function catchUp(watches: SpecWatch[]): Promise<void> {
  await Promise.all(watches.map((watch) => watch.compare()))
  for (const watch of watches) await watch.catchUp()
}
