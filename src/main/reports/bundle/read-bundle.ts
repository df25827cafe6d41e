import * as z from 'zod/mini'
import { runOrder } from '#shared/model/kinds/schemas'
import { SUBJECT_OF, type Run } from '#shared/model/run'
import { whole } from '#shared/model/schemas'
import type { SpecFile } from '#shared/model/spec-file'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { withEstimates } from '../../engine/upgrade/add-estimates'
import { withSettingsNamed } from '../../engine/upgrade/name-settings'
import { hashOf } from '../../specs/snapshot-hash'
import { BundleArchive } from './archive'
import {
  COMPARISON_FILE,
  COMPARISON_FOLDER,
  type BundleContent,
  type BundledRun,
  type BundledVersion,
  type Manifest,
} from './manifest'
import { splitChunks } from './plays-file'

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
}

/** All of a bundle, checked, or a refusal. Nothing in it is run or written to disk. */
export function readBundle(file: SpecFile): ReadBundle {
  const archive = new BundleArchive(file)
  const versions = archive.manifest.versions.map((listed) => readVersion(archive, listed))
  const runs = archive.manifest.runs.map((listed) => readRun(archive, listed, versions))
  if (new Set(runs.map(({ run }) => run.id)).size < runs.length) throw archive.altered('it lists a run twice')
  return { versions, runs, comparedRunIds: readComparedRunIds(archive) }
}

function readComparedRunIds(archive: BundleArchive): string[] {
  const { checksums, runs } = archive.manifest
  const path = `${COMPARISON_FOLDER}/${COMPARISON_FILE}`
  if (!Object.hasOwn(checksums, path)) return []
  const ids = archive.parse(
    path,
    (bytes) => comparison.parse(JSON.parse(new TextDecoder().decode(bytes))).runs,
  )
  if (ids.every((id) => runs.some((run) => run.id === id))) return ids
  throw archive.altered('it compares a run that it does not hold')
}

function readVersion(archive: BundleArchive, listed: Manifest['versions'][number]): BundledVersion {
  const { folder, entry, encoding, ...facts } = listed
  const snapshot = { entry, encoding, files: archive.filesUnder(folder) }
  if (hashOf(snapshot) !== facts.hash)
    throw archive.altered(`the files under ${folder} are not those of its version`)
  return { ...facts, snapshot }
}

function readRun(
  archive: BundleArchive,
  { id, folder }: Manifest['runs'][number],
  versions: BundledVersion[],
): BundledRun {
  const run = archive.parse(`${folder}/run.json`, (bytes) => {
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
  return { run, plays: archive.parse(`${folder}/plays.bin`, splitChunks) }
}
