import { PRODUCT_VERSION } from '#shared/model/product'
import { titleOf, type Run } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import { presentRun } from '#shared/presentation/kinds/presenters'
import type { Presentation } from '#shared/presentation/presentation'
import { inFolder, jsonFile, safeName, textFile } from '../files'
import { reportHtml, type Report } from '../html/report'
import { filesOf } from '../presentation-files'
import {
  BUNDLE_FORMAT,
  COMPARISON_FILE,
  COMPARISON_FOLDER,
  FORMAT_VERSION,
  type BundleContent,
  type BundledVersion,
} from './manifest'
import type { BundleParts } from './zip-bundle'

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

export function bundleParts(content: BundleContent, comparison: ComparisonPart | undefined): BundleParts {
  const report = reportOf(content.runs, comparison)
  const files = [
    textFile('report.html', reportHtml(report)),
    ...inFolder(
      COMPARISON_FOLDER,
      comparison ? [jsonFile(COMPARISON_FILE, comparison.json), ...filesOf(comparison.presentation)] : [],
    ),
    ...content.runs.flatMap((run, at) =>
      inFolder(runFolder(run), [jsonFile('run.json', run), ...filesOf(report.runs[at]!.presentation)]),
    ),
    ...content.versions.flatMap((version) => inFolder(versionFolder(version), version.snapshot.files)),
  ]
  return { name: safeName(report.title), manifest: manifestOf(content), files }
}

function manifestOf({ versions, runs }: BundleContent): BundleParts['manifest'] {
  return {
    format: BUNDLE_FORMAT,
    formatVersion: FORMAT_VERSION,
    productVersion: PRODUCT_VERSION,
    versions: versions.map((version) => {
      const { snapshot, ...facts } = version
      return { ...facts, folder: versionFolder(version), entry: snapshot.entry, encoding: snapshot.encoding }
    }),
    runs: runs.map((run) => ({
      id: run.id,
      kind: run.kind,
      version: run.spec.hash,
      folder: runFolder(run),
      settings: run.settings,
    })),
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
