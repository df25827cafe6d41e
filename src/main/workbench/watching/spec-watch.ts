import { basename } from 'node:path'
import { attempt } from '#shared/model/problem'
import { sameJson } from '#shared/model/records'
import { findDiskFile, noteChanged, type DiskFile } from '../../store/disk-files'
import type { Context } from '../context'
import { openSpec } from '../running/open-spec'
import { directoryOf, fileOrigin } from '../running/origin'
import { watchFiles, type FileWatch, type WatchedFiles } from './file-watch'
import { takesNewFiles } from './holds-version'

/** Editors save in several steps, and designers save several files at once. */
const SETTLE_MS = 150

/** Keeps what the store says of one file true, by opening it again whenever it differs. */
export class SpecWatch {
  private files: WatchedFiles
  private watch: FileWatch
  /** Files that failed saves have named, which are not yet part of any version. */
  private troubled: string[] = []
  private settling: NodeJS.Timeout | undefined
  private running: AbortController | undefined
  private closed = false
  /** It held no version when the watch began, so that finding it broken or missing then is no news. */
  private readonly wasAmiss: boolean

  constructor(
    private readonly context: Context,
    private file: DiskFile,
  ) {
    this.wasAmiss = file.hash === null
    this.files = this.wanted()
    this.watch = this.start()
  }

  get isWorking(): boolean {
    return this.watch.isWorking
  }

  /** Finds what happened before there was a watch. */
  async compare(): Promise<void> {
    await this.watch.ready
    if (this.file.hash !== null) await attempt(() => this.markIfChanged())
  }

  /** Runs what `compare` found. */
  async catchUp(): Promise<void> {
    if (!this.running && this.file.hash === null) await this.reopen(this.wasAmiss ? 'successes' : 'all')
  }

  follow(file: DiskFile): void {
    const isNews = file.hash !== null && file.hash !== this.file.hash
    this.file = file
    if (isNews) this.troubled = []
    this.renew()
    // A run stores the files that it read, which may have been saved again while it ran.
    if (isNews) void attempt(() => this.noticeMissedSave())
  }

  close(): Promise<void> {
    this.closed = true
    clearTimeout(this.settling)
    this.running?.abort()
    return this.watch.close()
  }

  private wanted(): WatchedFiles {
    const { path, entry, parts } = this.file
    const paths = takesNewFiles(this.file) ? null : [...new Set([...parts, ...this.troubled])].sort()
    return { directory: directoryOf(path, entry), paths }
  }

  private start(): FileWatch {
    const onFailure = (): void => this.context.emit({ type: 'library-changed' })
    return watchFiles(this.files, () => this.noticeSave(), onFailure)
  }

  /** The new watch starts before the old one ends, so that no save falls between them. */
  private renew(): void {
    const [old, wanted] = [this.watch, this.wanted()]
    if (this.closed || sameJson(wanted, this.files)) return
    this.files = wanted
    this.watch = this.start()
    void old.close()
  }

  private noticeSave(): void {
    clearTimeout(this.settling)
    if (!this.closed) this.settling = setTimeout(() => void this.reopen('all'), SETTLE_MS)
  }

  private async noticeMissedSave(): Promise<void> {
    await this.watch.ready
    if (!(await this.isUpToDate())) this.noticeSave()
  }

  private async isUpToDate(): Promise<boolean> {
    const file = findDiskFile(this.context.db, this.file.path)
    return !file || (file.hash !== null && (await this.context.quickPool.run('holdsVersion', file)))
  }

  /** This also takes back the problems of a broken file, which may have been mended. */
  private async markIfChanged(): Promise<void> {
    const { hash, path } = this.file
    if ((await this.isUpToDate()) || this.file.hash !== hash) return
    noteChanged(this.context.db, path)
    this.context.emit({ type: 'library-changed' })
  }

  /** A later save cancels the run of an earlier one. */
  private async reopen(announce: 'all' | 'successes'): Promise<void> {
    if (this.closed) return
    this.running?.abort()
    const { signal } = (this.running = new AbortController())
    const { context } = this
    const needed = await attempt(() => this.needsOpening(signal))
    if (!needed.ok || !needed.value || this.running.signal !== signal) return

    const opening = await openSpec(context, fileOrigin(this.file), { signal })
    if (signal.aborted) return
    const { outcome } = opening
    const named = outcome.ok ? [] : outcome.problems.flatMap(({ file, wanted }) => wanted ?? file ?? [])
    this.troubled = outcome.ok ? [] : [...new Set([...this.troubled, ...named])]
    this.renew()
    await this.watch.ready
    if (outcome.ok || announce === 'all')
      context.emit({ type: 'file-saved', specId: this.file.specId, opening })
  }

  private async needsOpening(signal: AbortSignal): Promise<boolean> {
    await this.markIfChanged()
    signal.throwIfAborted()
    if (this.file.hash !== null) return false
    // Whoever saved may be opening it already, as the editor does, so look again after the jobs that are ahead.
    return !(await this.context.jobs.run(basename(this.file.path), () => this.isUpToDate(), signal))
  }
}
