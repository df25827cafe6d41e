import type { libraryMethods } from '#shared/api/library'
import type { Handlers } from '#shared/api/method'
import { ProblemError } from '#shared/model/problem'
import { pinBaseline, setLabel, setNote } from '../../store/annotations'
import { deleteItem, listDeleted, restoreItem } from '../../store/deletion'
import { forgetDiskFile } from '../../store/disk-files'
import { countRuns, listRunEntries, searchRunEntries } from '../../store/run-entries'
import { resolveRunId } from '../../store/runs'
import { getSpec } from '../../store/specs'
import { getVersion, listVersions, moveVersion, snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import { workOutOverrides } from '../running/older-overrides'
import { listExamples } from './examples'
import { gameInfo } from './game-info'
import { History } from './history'
import { listSpecsWithFiles } from './spec-listing'

const RUNS_LISTED_A_VERSION = 8
const MOST_SEARCH_HITS = 50

export function libraryHandlers(context: Context): Handlers<typeof libraryMethods> {
  const { db, quickPool } = context
  const history = new History(context)
  const change = (work: () => void): null => {
    work()
    context.emit({ type: 'library-changed' })
    return null
  }
  return {
    'library.specs': () => listSpecsWithFiles(context),
    'library.versions'({ specId, limit }) {
      const found = listVersions(db, specId, limit + 1)
      const versions = found.slice(0, limit).map((version) => ({
        ...version,
        runCount: countRuns(db, version.id),
        runs: listRunEntries(db, version.id, RUNS_LISTED_A_VERSION),
      }))
      return { versions, more: found.length > limit }
    },
    'library.search': ({ text }) =>
      searchRunEntries(db, text.split(/\s+/).filter(Boolean), MOST_SEARCH_HITS).map(({ versionId, run }) => {
        const version = getVersion(db, versionId)
        return { spec: getSpec(db, version.specId), version, run }
      }),
    'library.annotate': ({ item, label, note }) =>
      change(() => {
        if (note !== undefined) {
          if (item.kind === 'spec')
            throw new ProblemError({ code: 'bad-request', message: 'A spec has no note.' })
          setNote(db, item.kind, item.id, note)
        }
        if (label !== undefined) setLabel(db, item, label)
      }),
    'library.pin': ({ specId, runId }) =>
      change(() => pinBaseline(db, specId, runId && resolveRunId(db, runId))),
    'library.delete': ({ item }) => change(() => deleteItem(db, item)),
    async 'library.restore'({ item }) {
      restoreItem(db, item)
      await workOutOverrides(context)
      context.emit({ type: 'library-changed' })
      return null
    },
    'library.deleted': () => listDeleted(db),
    'library.forgetFile': ({ path }) => change(() => forgetDiskFile(db, path)),
    'library.history': ({ specId, limit }) => history.of(specId, limit),
    'library.examples': () => listExamples(context.examplesDirectory),
    'versions.get': ({ versionId }) => getVersion(db, versionId),
    'versions.files': ({ versionId }) => quickPool.run('decodeFiles', snapshotOf(db, versionId)),
    'versions.script': ({ versionId }) => quickPool.run('scriptFiles', snapshotOf(db, versionId)),
    'versions.save'({ versionId }) {
      const { specId, number } = getVersion(db, versionId)
      const { files } = snapshotOf(db, versionId)
      return files.length === 1
        ? files[0]!
        : quickPool.run('zipFiles', { name: `${getSpec(db, specId).name} v${number}`, files })
    },
    'versions.game': ({ versionId }) => gameInfo(context, versionId),
    'versions.move'({ versionId, specId }) {
      change(() => moveVersion(db, versionId, specId))
      return getVersion(db, versionId)
    },
  }
}
