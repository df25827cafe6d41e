import type { Imported } from '#shared/api/bundles'
import { figuresOf } from '../../engine/kinds/analyses'
import { BundleArchive, type BundleSource } from '../../reports/bundle/archive'
import { manifestChecksum, playsPath, type BundleContent } from '../../reports/bundle/manifest'
import type { ReadBundle } from '../../reports/bundle/read-bundle'
import { importVersions, type Lineage } from '../../store/import-versions'
import { packResult } from '../../store/packed-result'
import { Recording } from '../../store/recordings'
import { addRun, hasRun } from '../../store/runs'
import { untilUnlocked, write, type Database } from '../../store/sqlite'

/** The plays go in first, unseen. One last transaction then adds every version and run, or none. */
export async function importBundle(
  db: Database,
  source: BundleSource,
  bundle: ReadBundle,
): Promise<Imported> {
  const { runs, comparedRunIds } = bundle
  const pending = runs
    .map((run, index) => ({
      run: { ...run, result: packResult(run.result), figures: figuresOf(run) },
      index,
      recording: new Recording(db),
    }))
    .filter(({ run }) => !hasRun(db, run.id))
    .sort((a, b) => Date.parse(a.run.createdAt) - Date.parse(b.run.createdAt))
  try {
    await BundleArchive.open(source, async (archive) => {
      const { manifest } = archive
      if (manifestChecksum(manifest) !== bundle.checksum)
        throw archive.altered('it changed while it was being read')
      for (const { index, recording } of pending) {
        for await (const chunk of archive.playsIn(playsPath(manifest.runs[index]!))) recording.add(chunk)
        recording.flush()
      }
    })
    await untilUnlocked(db)
    return write(db, () => {
      // Another process may have imported the same bundle meanwhile.
      const missing = (): typeof pending => pending.filter(({ run }) => !hasRun(db, run.id))
      const addedRuns = missing().length
      const { ids, added, renumbered } = importVersions(db, lineagesOf(bundle))
      // A deleted version that has come back has brought its runs along.
      for (const { run, recording } of missing()) addRun(db, ids.get(run.spec.hash)!, run, recording)
      const runIds = runs.map(({ id }) => id)
      return { runIds, addedRuns, addedVersions: added, renumberedVersions: renumbered, comparedRunIds }
    })
  } finally {
    for (const { recording } of pending) recording.discard()
  }
}

function lineagesOf({ versions, runs }: BundleContent): Lineage[] {
  const lineages = new Map<string, Lineage>()
  for (const version of versions.toSorted((a, b) => a.number - b.number)) {
    const { kind, spec, hash, name } = version
    const run = runs.find((each) => each.spec.hash === hash)
    if (!run) continue
    const key = `${kind} ${spec}`
    // A run goes by its spec's label, and by the name in its files only while there is none.
    const lineage = lineages.get(key) ?? {
      kind,
      label: run.spec.name === name ? '' : run.spec.name,
      versions: [],
    }
    lineage.versions.push(version)
    lineages.set(key, lineage)
  }
  return [...lineages.values()]
}
