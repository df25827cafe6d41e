import type { Review, Vocabulary } from '#shared/api/editor'
import { rowIdsOf } from '#shared/model/game/knobs'
import { attempt, type Outcome } from '#shared/model/problem'
import type { BalanceSpec } from '../../engine/game/spec'
import { loadSpec, type LoadedSpec } from '../running/load-spec'
import { snapshotOrigin } from '../running/origin'
import { readSnapshot } from '../running/read-snapshot'
import { editedSnapshot, type EditedVersion } from './edited-files'

/** All of a review that takes no playing. */
interface UnplayedReview extends Pick<Review, 'vocabulary'> {
  loaded: Outcome<LoadedSpec>
}

export async function reviewEdits(version: EditedVersion): Promise<UnplayedReview> {
  // Looking for files on disk takes a second reading, which few edits need.
  const first = await read({ ...version, directory: null })
  const lacksFile = !first.loaded.ok && first.loaded.problems.some(({ code }) => code === 'missing-file')
  return lacksFile ? read(version) : first
}

async function read(version: EditedVersion): Promise<UnplayedReview> {
  const snapshot = await attempt(() => editedSnapshot(version))
  if (!snapshot.ok) return { loaded: snapshot, vocabulary: null }

  const loaded = await attempt(() => loadSpec({ origin: snapshotOrigin(snapshot.value) }))
  if (loaded.ok && loaded.value.content.kind === 'simulator') return { loaded, vocabulary: null }
  // Names are wanted most while a rule is half typed, so they do not wait for it to compile.
  const spec = await readSnapshot(snapshot.value).catch(() => undefined)
  return { loaded, vocabulary: spec?.kind === 'balance' ? vocabularyOf(spec) : null }
}

function vocabularyOf({ play, params, tables }: BalanceSpec): Vocabulary {
  return {
    language: play.kind === 'script' ? 'script' : 'rules',
    params,
    tables: tables.map((table) => ({ name: table.name, columns: table.columns, ids: rowIdsOf(table) })),
    outputs: null,
  }
}
