import * as z from 'zod/mini'
import { runOrder } from '#shared/model/kinds/schemas'
import { SUBJECT_OF, type Run } from '#shared/model/run'
import { whole } from '#shared/model/schemas'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { unpackPlays } from '../../engine/game/packed-plays'
import { withEstimates } from '../../engine/upgrade/add-estimates'
import { withSettingsNamed } from '../../engine/upgrade/name-settings'
import { hashOf } from '../../specs/snapshot-hash'
import { drain, type BundleArchive } from './archive'
import {
  manifestChecksum,
  COMPARISON_FILE,
  COMPARISON_FOLDER,
  playsPath,
  type BundleContent,
  type BundledVersion,
  type Manifest,
} from './manifest'

const place = { file: z.optional(z.string()), line: z.optional(z.int()) }

const findingPlace = {
  ...place,
  severity: z.enum(['error', 'warning', 'info']),
  node: z.optional(z.string()),
  cause: z.optional(z.string()),
  route: z.optional(z.array(z.string())),
}

const runFacts = z.object({
  id: z.string().check(z.regex(/^[0-9a-f]{12,64}$/)),
  spec: z.object({ name: z.string(), hash: z.string() }),
  findings: z.array(
    z.object({
      code: z.string(),
      message: z.string(),
      settings: z.optional(z.array(z.string())),
      ...findingPlace,
      places: z.optional(z.array(z.object({ ...findingPlace, detail: z.string() })).check(z.minLength(1))),
      unlistedPlaces: z.optional(whole),
    }),
  ),
  checks: z.array(
    z.object({
      text: z.string(),
      status: z.enum(['pass', 'fail', 'unmeasured']),
      detail: z.string(),
      route: z.optional(z.array(whole)),
      ...place,
    }),
  ),
  elapsedMs: whole,
  createdAt: z.iso.datetime(),
  productVersion: z.string(),
  label: z.string(),
  note: z.string(),
})

const comparison = z.object({ runs: z.array(z.string()) })

export interface ReadBundle extends BundleContent {
  /** Empty if it holds no comparison. */
  comparedRunIds: string[]
  /** Of its manifest, by which to know the bundle when it is opened again for its plays. */
  checksum: string
}

/** All of a bundle, checked, or a refusal. Nothing in it is run or written to disk. */
export async function readBundle(archive: BundleArchive): Promise<ReadBundle> {
  const { manifest } = archive
  if (new Set(manifest.runs.map(({ id }) => id)).size < manifest.runs.length)
    throw archive.altered('it lists a run twice')
  const versions: BundledVersion[] = []
  for (const listed of manifest.versions) versions.push(await readVersion(archive, listed))
  const runs: Run[] = []
  for (const listed of manifest.runs) {
    runs.push(await readRun(archive, listed, versions))
    await drain(archive.playsIn(playsPath(listed), unpackPlays))
  }
  const comparedRunIds = await readComparedRunIds(archive)
  await archive.checkUnreadFiles()
  return { versions, runs, comparedRunIds, checksum: manifestChecksum(manifest) }
}

async function readComparedRunIds(archive: BundleArchive): Promise<string[]> {
  const { checksums, runs } = archive.manifest
  const path = `${COMPARISON_FOLDER}/${COMPARISON_FILE}`
  if (!Object.hasOwn(checksums, path)) return []
  const ids = await archive.parse(
    path,
    (bytes) => comparison.parse(JSON.parse(new TextDecoder().decode(bytes))).runs,
  )
  if (ids.every((id) => runs.some((run) => run.id === id))) return ids
  throw archive.altered('it compares a run that it does not hold')
}

async function readVersion(
  archive: BundleArchive,
  listed: Manifest['versions'][number],
): Promise<BundledVersion> {
  const { folder, entry, encoding, ...facts } = listed
  const snapshot = { entry, encoding, files: await archive.filesUnder(folder) }
  if (hashOf(snapshot) !== facts.hash)
    throw archive.altered(`the files under ${folder} are not those of its version`)
  return { ...facts, snapshot }
}

async function readRun(
  archive: BundleArchive,
  { id, folder }: Manifest['runs'][number],
  versions: BundledVersion[],
): Promise<Run> {
  const run = await archive.parse(`${folder}/run.json`, (bytes) => {
    const given = JSON.parse(new TextDecoder().decode(bytes)) as Run
    runFacts.parse(given)
    runOrder.parse({ kind: given.kind, choices: given.settings })
    const upgraded = archive.manifest.formatVersion === 1 ? withEstimates(given) : given
    if (upgraded.kind === 'story')
      upgraded.findings = withSettingsNamed(upgraded.findings, upgraded.result, upgraded.settings)
    // The surest test of a result's shape is that it can be shown.
    presentRun(upgraded)
    return upgraded
  })
  const version = versions.find(({ hash }) => hash === run.spec.hash)
  if (run.id !== id || version?.kind !== SUBJECT_OF[run.kind])
    throw archive.altered(`${folder} does not hold the run that is listed`)
  return run
}
