import { readFile, rm, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Handlers } from '#shared/api/method'
import type { projectMethods } from '#shared/api/project'
import { withLineFeeds } from '#shared/model/line-ends'
import type { Opening } from '#shared/model/library'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { forgetDiskFile, listDiskFiles, type DiskFile } from '../../store/disk-files'
import { getRunSummary } from '../../store/runs'
import { getVersion, snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import { openSpec } from '../running/open-spec'
import { directoryOf, fileOrigin, storedOrigin, type Origin } from '../running/origin'

export function projectHandlers(context: Context): Handlers<typeof projectMethods> {
  const { db, quickPool } = context

  const open = async (origin: Origin): Promise<Opening['outcome']> =>
    (await openSpec(context, origin, {})).outcome

  /** The user's file that holds the version, or else the one that its spec was last read from. */
  function fileOf(versionId: number): DiskFile | undefined {
    const { specId, hash } = getVersion(db, versionId)
    const files = listDiskFiles(db, specId).filter(({ state }) => state.is !== 'missing')
    return files.find((file) => file.hash === hash) ?? files[0]
  }

  async function replaceText(
    { path, entry, encoding }: DiskFile,
    before: string,
    text: string,
  ): Promise<void> {
    const changes = [{ path: entry, before, text }]
    const directory = directoryOf(path, entry)
    await quickPool.run('saveChanges', {
      directory,
      encoding,
      files: [],
      base: [],
      changes,
      ifChanged: 'stop',
    })
  }

  /** Another entry in the file's folder carries on its spec. Were both watched, each save would make two versions. */
  async function openInstead(file: DiskFile, entry: string): Promise<Opening['outcome']> {
    const path = resolve(directoryOf(file.path, file.entry), entry)
    const outcome = await open({ ...fileOrigin({ ...file, path, entry }), specId: file.specId })
    if (outcome.ok) {
      forgetDiskFile(db, file.path)
      context.emit({ type: 'library-changed' })
    }
    return outcome
  }

  return {
    async 'project.edit'({ versionId, edits }) {
      const onDisk = fileOf(versionId)
      const origin = onDisk ? fileOrigin(onDisk) : storedOrigin(db, versionId)
      const { file, text, before } = await quickPool.run('editedProject', { origin, edits })

      let outcome: Opening['outcome']
      if (!onDisk) outcome = await open({ ...storedOrigin(db, versionId, [file]), entry: file.path })
      else if (before === null) {
        await create(directoryOf(onDisk.path, onDisk.entry), file)
        outcome = await openInstead(onDisk, file.path)
      } else {
        await replaceText(onDisk, before, text)
        outcome = await open(origin)
      }
      const fromId = onDisk?.state.is === 'version' ? onDisk.state.version.id : versionId
      const undo = outcome.ok
        ? { fromId, toId: getRunSummary(db, outcome.value.runId).version.id, before }
        : null
      return { file: onDisk ? file.path : null, outcome, undo }
    },

    async 'project.undo'({ fromId, toId, before }) {
      const onDisk = fileOf(toId)
      if (!onDisk) return open(storedOrigin(db, fromId))
      const { entry, files, encoding } = snapshotOf(db, toId)
      const written = files.find(({ path }) => path === entry)
      const story = getVersion(db, fromId).entry
      const isAsWritten =
        written && entry === onDisk.entry && (await readFile(onDisk.path)).equals(written.bytes)
      if (!isAsWritten || (before === null && story === entry)) {
        const message = `"${entry}" has been changed since, so it was left as it is.`
        throw new ProblemError({ code: 'changed-outside', message, file: entry })
      }
      if (before !== null) {
        const [decoded] = await quickPool.run('decodeFiles', { entry, encoding, files: [written] })
        await replaceText(onDisk, withLineFeeds(decoded!.text!), before)
        return open(fileOrigin(onDisk))
      }
      const outcome = await openInstead(onDisk, story)
      if (outcome.ok) await rm(onDisk.path)
      return outcome
    },
  }
}

async function create(directory: string, { path, bytes }: SpecFile): Promise<void> {
  try {
    await writeFile(resolve(directory, path), bytes, { flag: 'wx' })
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException
    const why =
      code === 'EEXIST'
        ? {
            message: `There is a "${path}" already, and it was left as it is.`,
            hint: 'Open it, and make the change there.',
          }
        : {
            message: `"${path}" could not be written (${code}).`,
            hint: 'Check that its folder is not read-only.',
          }
    throw new ProblemError({ code: 'cannot-write', ...why, file: path })
  }
}
