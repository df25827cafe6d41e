import type { SpecKind } from '#shared/model/library'
import { restoreItem } from './deletion'
import { addSpec, findSpecId } from './specs'
import type { Database } from './sqlite'
import {
  addVersion,
  getVersion,
  listVersions,
  markOpened,
  nextNumber,
  versionDetails,
  type VersionRecord,
} from './versions'

/** The versions of one spec in a bundle. */
export interface Lineage {
  kind: SpecKind
  /** The name that its owner gave the spec, or else empty. */
  label: string
  /** By rising number. */
  versions: VersionRecord[]
}

export interface ImportedVersions {
  /** By hash. */
  ids: Map<string, number>
  added: number
  /** Versions that were in the library, and had to move up to keep the bundle's order. */
  renumbered: number
}

/** Call it in a transaction. */
export function importVersions(db: Database, lineages: Lineage[]): ImportedVersions {
  const ids = new Map<string, number>()
  const numbers = db.prepare<[], [number, number]>('SELECT id, number FROM live_versions').raw()
  const before = new Map(numbers.all())
  const joined = new Set<number>()
  for (const lineage of lineages) {
    const specId = specToJoin(db, lineage, joined)
    joined.add(specId)
    importLineage(db, specId, lineage.versions)
    for (const { hash } of lineage.versions) ids.set(hash, knownId(db, hash)!)
  }
  const after = numbers.all()
  const renumbered = after.filter(([id, number]) => (before.get(id) ?? number) !== number).length
  return { ids, added: after.length - before.size, renumbered }
}

function knownId(db: Database, hash: string): number | undefined {
  const find = db.prepare<[string], number>(
    'SELECT id FROM live_versions WHERE hash = ? ORDER BY opened DESC',
  )
  return find.pluck().get(hash)
}

/** Two specs of one bundle stay two, even if they share a name. */
function specToJoin(db: Database, { kind, label, versions }: Lineage, joined: Set<number>): number {
  const newestFirst = versions.toReversed()
  const known = newestFirst.map(({ hash }) => knownId(db, hash)).find((id) => id !== undefined)
  if (known !== undefined) return getVersion(db, known).specId
  const namesake = newestFirst
    .map(({ name }) => findSpecId(db, { kind, name, path: null }))
    .find((id) => id !== undefined && !joined.has(id))
  return namesake ?? addSpec(db, kind, label)
}

function importLineage(db: Database, specId: number, versions: VersionRecord[]): void {
  if (versions.every(({ hash }) => knownId(db, hash) !== undefined)) return
  const [current] = listVersions(db, specId, 1, 'opened')
  for (const { hash } of versions) restoreIfDeleted(db, specId, hash)

  const numberHere = db
    .prepare<[number, string], number>('SELECT number FROM live_versions WHERE spec_id = ? AND hash = ?')
    .pluck()
  let floor = 0
  for (const [at, version] of versions.entries()) {
    if (knownId(db, version.hash) === undefined) {
      const later = versions.slice(at + 1).flatMap(({ hash }) => numberHere.get(specId, hash) ?? [])
      const ceiling = Math.min(...later.filter((number) => number > floor))
      addVersion(db, specId, { ...version, number: freeNumber(db, specId, version.number, floor, ceiling) })
    }
    floor = Math.max(floor, numberHere.get(specId, version.hash) ?? 0)
  }

  // Each is then set beside the one below it, whichever bundle brought that.
  for (const { id } of listVersions(db, specId, -1).reverse()) markOpened(db, id)
  // An import is history: it does not displace the file that the user is working on.
  if (current && versionDetails(db, current.id).path !== null) markOpened(db, current.id)
}

/** It still holds its number, which a second copy would have to go without. */
function restoreIfDeleted(db: Database, specId: number, hash: string): void {
  if (knownId(db, hash) !== undefined) return
  const find = db.prepare<[number, string], number>('SELECT id FROM versions WHERE spec_id = ? AND hash = ?')
  const id = find.pluck().get(specId, hash)
  if (id !== undefined) restoreItem(db, { kind: 'version', id })
}

/** A number between `floor` and `ceiling`: `wanted` if it is free, or else one after all the others there. */
function freeNumber(db: Database, specId: number, wanted: number, floor: number, ceiling: number): number {
  const all = db
    .prepare<[number], number>('SELECT number FROM versions WHERE spec_id = ?')
    .pluck()
    .all(specId)
  const taken = new Set(all)
  if (floor < wanted && wanted < ceiling && !taken.has(wanted)) return wanted
  if (ceiling === Infinity) return nextNumber(db, specId)

  const number = Math.max(0, ...all.filter((each) => each < ceiling)) + 1
  let gap = number
  while (taken.has(gap)) gap++
  const moveUp = db.prepare('UPDATE versions SET number = number + 1 WHERE spec_id = ? AND number = ?')
  while (gap > number) moveUp.run(specId, --gap)
  return number
}
