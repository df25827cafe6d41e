import type { editorMethods, Edits } from '#shared/api/editor'
import type { Handlers } from '#shared/api/method'
import type { CommandConsent } from '#shared/api/runs'
import type { ScanChoices } from '#shared/balance/settings'
import { ProblemError, unwrap } from '#shared/problem'
import { getRunSummary } from '../../store/runs'
import { findSpecId, getSpec } from '../../store/specs'
import { getVersion, openVersion, snapshotOf, versionDetails } from '../../store/versions'
import type { Context } from '../context'
import { settingsFor, withSubject } from '../running/measure'
import { openSpec, versionOf } from '../running/open-spec'
import { directoryOf, storedOrigin, type Origin } from '../running/origin'
import { recordRun } from '../running/record-run'
import type { EditedVersion } from './edited-files'
import { Previews } from './previews'
import { Reviews } from './reviews'

export function editorHandlers(context: Context): Handlers<typeof editorMethods> {
  const { db, errands, examplesDirectory } = context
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
      errands.run('applyValues', { snapshot: snapshotOf(db, versionId), values }),
    'editor.review': (edits) => reviews.of(edited(edits)),

    async 'editor.keep'({ scan, allowCommand, ...edits }) {
      const { files } = await errands.run('editedSnapshot', edited(edits))
      const origin = storedOrigin(db, edits.versionId, files)
      const runId = scan
        ? await scanAsVersion(context, origin, scan, allowCommand)
        : unwrap((await openSpec(context, origin, allowCommand)).outcome).runId
      const { id, spec, version } = getRunSummary(db, runId)
      return { id, spec, version }
    },

    'editor.path': ({ versionId }) => versionDetails(db, versionId).path,
    'editor.save'({ versionId, changes, merge }) {
      const directory = directoryOfVersion(versionId)
      if (directory === null) {
        const message = 'This version did not come from a file that Playgauge can reach.'
        throw new ProblemError({ code: 'no-file', message, hint: 'Save a copy.' })
      }
      const { encoding } = versionDetails(db, versionId)
      return errands.run('saveChanges', { directory, encoding, changes, merge })
    },

    async 'editor.copy'(edits) {
      const { files } = await errands.run('editedSnapshot', edited(edits))
      const { name } = getSpec(db, getVersion(db, edits.versionId).specId)
      return files.length === 1 ? files[0]! : errands.run('zipFiles', { name, files })
    },

    'editor.newFiles'({ template, name }) {
      // Files that are opened join the spec of the same name.
      if ((['balance', 'story'] as const).some((kind) => findSpecId(db, { kind, name, path: null })))
        throw new ProblemError({ code: 'name-taken', message: `The library already has a "${name}".` })
      return errands.run('newFiles', { template, name, examplesDirectory })
    },
  }
}

function scanAsVersion(
  context: Context,
  origin: Origin,
  choices: ScanChoices,
  consent: CommandConsent,
): Promise<string> {
  return withSubject(context, { title: origin.entry, origin, consent }, (open, control) => {
    const settings = settingsFor(open, { kind: 'balance', choices })
    const versionId = (): number => openVersion(context.db, versionOf(open))
    return recordRun(context, open, { kind: 'balance', settings, versionId }, control)
  })
}
