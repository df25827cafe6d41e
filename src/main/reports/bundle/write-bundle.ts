import { PRODUCT_VERSION } from '#shared/model/product'
import { recordOf } from '#shared/model/records'
import { titleOf, type Run } from '#shared/model/run'
import type { SpecFile } from '#shared/model/spec-file'
import { listOf } from '#shared/model/words'
import { presentRun } from '#shared/presentation/kinds/presenters'
import type { Presentation } from '#shared/presentation/presentation'
import { sha256 } from '../../specs/snapshot-hash'
import { inFolder, jsonFile, safeName, textFile } from '../files'
import { reportHtml, type Report } from '../html/report'
import { filesOf } from '../presentation-files'
import { zipFiles } from '../zip'
import {
  BUNDLE_FORMAT,
  checksumOf,
  COMPARISON_FILE,
  COMPARISON_FOLDER,
  FORMAT_VERSION,
  MANIFEST_PATH,
  type BundleContent,
  type BundledVersion,
  type Manifest,
} from './manifest'
import { joinChunks } from './plays-file'

/** A comparison as the reader sees it, and as JSON for programs. */
export interface ComparisonPart {
  presentation: Presentation
  json: unknown
}

export function reportOf(runs: Run[], comparison: ComparisonPart | undefined): Report {
  return {
    title: reportTitle(runs),
    comparison: comparison?.presentation,
    runs: runs.map((run) => ({ run, presentation: presentRun(run) })),
  }
}

export function writeBundle(content: BundleContent, comparison: ComparisonPart | undefined): SpecFile {
  const runs = content.runs.map(({ run }) => run)
  const report = reportOf(runs, comparison)
  const files = [
    textFile('report.html', reportHtml(report)),
    ...inFolder(
      COMPARISON_FOLDER,
      comparison ? [jsonFile(COMPARISON_FILE, comparison.json), ...filesOf(comparison.presentation)] : [],
    ),
    ...content.runs.flatMap(({ run, plays }, at) =>
      inFolder(runFolder(run), [
        jsonFile('run.json', run),
        { path: 'plays.bin', bytes: joinChunks(plays) },
        ...filesOf(report.runs[at]!.presentation),
      ]),
    ),
    ...content.versions.flatMap((version) => inFolder(versionFolder(version), version.snapshot.files)),
  ]
  const manifest = manifestOf(content, files)
  const sealed = jsonFile(MANIFEST_PATH, { ...manifest, checksum: checksumOf(manifest) })
  return zipFiles({ name: report.title, files: [sealed, ...files] })
}

function manifestOf({ versions, runs }: BundleContent, files: SpecFile[]): Manifest {
  return {
    format: BUNDLE_FORMAT,
    formatVersion: FORMAT_VERSION,
    productVersion: PRODUCT_VERSION,
    versions: versions.map((version) => {
      const { snapshot, ...facts } = version
      return { ...facts, folder: versionFolder(version), entry: snapshot.entry, encoding: snapshot.encoding }
    }),
    runs: runs.map(({ run }) => ({
      id: run.id,
      kind: run.kind,
      version: run.spec.hash,
      folder: runFolder(run),
      settings: run.settings,
    })),
    checksums: recordOf(files, ({ path, bytes }) => [path, sha256(bytes)]),
  }
}

function runFolder(run: Run): string {
  return `runs/${safeName(titleOf(run))}-${run.id}`
}

function versionFolder({ name, number, hash }: BundledVersion): string {
  return `specs/${safeName(name)}-v${number}-${hash.slice(0, 8)}`
}

/** "Cinder Deck v6 and v7" */
function reportTitle(runs: Run[]): string {
  const oneSpec = runs.every(({ spec }) => spec.id === runs[0]!.spec.id)
  const titles = runs.map((run) => (oneSpec ? `v${run.version.number}` : titleOf(run)))
  return `${oneSpec ? `${runs[0]!.spec.name} ` : ''}${listOf([...new Set(titles)], 4)}`
}
