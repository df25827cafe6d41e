import { basename } from 'node:path'
import { stat } from 'node:fs/promises'
import type { Comparison } from '#shared/model/compare/comparison'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { presentComparison } from '#shared/presentation/compare/present'
import { BundleArchive, type BundleSource } from '../../reports/bundle/archive'
import { MOST_UNPACKED_BYTES, type BundleContent } from '../../reports/bundle/manifest'
import { readBundle, type ReadBundle } from '../../reports/bundle/read-bundle'
import { bundleParts, reportOf, type ComparisonPart } from '../../reports/bundle/write-bundle'
import type { BundleParts } from '../../reports/bundle/zip-bundle'
import { safeName } from '../../reports/files'
import { reportHtml } from '../../reports/html/report'

export function bundlePartsTask(task: { content: BundleContent; comparison?: Comparison }): BundleParts {
  return bundleParts(task.content, task.comparison && partOf(task.comparison))
}

export function writeReportTask(task: { runs: Run[]; comparison?: Comparison }): {
  name: string
  html: string
} {
  const report = reportOf(task.runs, task.comparison && partOf(task.comparison))
  return { name: safeName(report.title), html: reportHtml(report) }
}

export async function readBundleTask(source: BundleSource): Promise<ReadBundle> {
  if ('path' in source) await checkFile(source.path)
  return BundleArchive.open(source, readBundle)
}

function partOf(comparison: Comparison): ComparisonPart {
  const { sentence, runs, differences } = comparison
  return {
    presentation: presentComparison(comparison),
    json: { sentence, runs: runs.map(({ id }) => id), differences },
  }
}

async function checkFile(path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isFile())
    throw new ProblemError({ code: 'missing-file', message: `There is no file "${path}".` })
  if (stats.size > MOST_UNPACKED_BYTES) {
    throw new ProblemError({
      code: 'too-large',
      message: `${basename(path)} is larger than any bundle may be.`,
    })
  }
}
