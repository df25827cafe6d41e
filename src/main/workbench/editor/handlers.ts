import type { editorMethods, Edits } from '#shared/api/editor'
import type { Handlers } from '#shared/api/method'
import { ProblemError, unwrap } from '#shared/model/problem'
import { getRunSummary } from '../../store/runs'
import { findSpecId, getSpec } from '../../store/specs'
import { getVersion, snapshotOf, versionDetails } from '../../store/versions'
import type { Context } from '../context'
import { describeFile } from '../library/spec-listing'
import { openSpec } from '../running/open-spec'
import { directoryOf, storedOrigin } from '../running/origin'
import type { EditedVersion } from './edited-files'
import { Previews } from './previews'
import { Reviews } from './reviews'
import { fileToSaveTo, saveToFile } from './save-to-file'

export function editorHandlers(context: Context): Handlers<typeof editorMethods> {
  const { db, quickPool, examplesDirectory } = context
  const previews = new Previews(context)
  const reviews = new Reviews(context)

  const directoryOfVersion = (versionId: number): string | null => {
    const { path } = versionDetails(db, versionId)
    return path === null ? null : directoryOf(path, getVersion(db, versionId).entry)
  }
  const edited = ({ versionId, texts }: Edits): EditedVersion => ({
    snapshot: snapshotOf(db, versionId),
    texts,
    directory: directoryOfVersion(versionId),
  })

  return {
    'editor.preview': (request) => previews.play(request),
    'editor.applyValues': ({ versionId, values }) =>
      quickPool.run('applyValues', { snapshot: snapshotOf(db, versionId), values }),
    'editor.review': (edits) => reviews.of(edited(edits)),

    async 'editor.keep'({ scan, allowCommand, ...edits }) {
      const { files } = await quickPool.run('editedSnapshot', edited(edits))
      const origin = storedOrigin(db, edits.versionId, files)
      const { runId } = unwrap((await openSpec(context, origin, { consent: allowCommand, scan })).outcome)
      const { id, spec, version } = getRunSummary(db, runId)
      return { id, spec, version }
    },

    'editor.file'({ versionId }) {
      const file = fileToSaveTo(db, versionId)
      return file ? describeFile(context, file) : null
    },
    'editor.save': (request) => saveToFile(context, request),

    async 'editor.copy'(edits) {
      const { files } = await quickPool.run('editedSnapshot', edited(edits))
      const { name } = getSpec(db, getVersion(db, edits.versionId).specId)
      return files.length === 1 ? files[0]! : quickPool.run('zipFiles', { name, files })
    },

    'editor.newFiles'({ template, name }) {
      // Files that are opened join the spec of the same name.
      if ((['balance', 'story'] as const).some((kind) => findSpecId(db, { kind, name, path: null })))
        throw new ProblemError({ code: 'name-taken', message: `The library already has a "${name}".` })
      return quickPool.run('newFiles', { template, name, examplesDirectory })
    },
  }
}
