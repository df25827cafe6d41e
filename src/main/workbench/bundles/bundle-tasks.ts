import { basename } from 'node:path'
import { readFile, stat } from 'node:fs/promises'
import type { Input } from '#shared/api/methods'
import type { Comparison } from '#shared/model/compare/comparison'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import type { SpecFile } from '#shared/model/spec-file'
import { presentComparison } from '#shared/presentation/compare/present'
import { MOST_UNPACKED_BYTES, type BundleContent } from '../../reports/bundle/manifest'
import { readBundle, type ReadBundle } from '../../reports/bundle/read-bundle'
import { reportOf, writeBundle, type ComparisonPart } from '../../reports/bundle/write-bundle'
import { safeName } from '../../reports/files'
import { reportHtml } from '../../reports/html/report'

export function writeBundleTask(task: { content: BundleContent; comparison?: Comparison }): SpecFile {
  return writeBundle(task.content, task.comparison && partOf(task.comparison))
}

export function writeReportTask(task: { runs: Run[]; comparison?: Comparison }): {
  name: string
  html: string
} {
  const report = reportOf(task.runs, task.comparison && partOf(task.comparison))
  return { name: safeName(report.title), html: reportHtml(report) }
}

export async function readBundleTask(source: Input<'bundles.import'>): Promise<ReadBundle> {
  return readBundle(
    'path' in source ? await bundleFile(source.path) : { path: source.name, bytes: source.bytes },
  )
}

function partOf(comparison: Comparison): ComparisonPart {
  const { sentence, runs, differences } = comparison
  return {
    presentation: presentComparison(comparison),
    json: { sentence, runs: runs.map(({ id }) => id), differences },
  }
}

async function bundleFile(path: string): Promise<SpecFile> {
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isFile())
    throw new ProblemError({ code: 'missing-file', message: `There is no file "${path}".` })
  if (stats.size > MOST_UNPACKED_BYTES) {
    throw new ProblemError({
      code: 'too-large',
      message: `${basename(path)} is larger than any bundle may be.`,
    })
  }
  return { path: basename(path), bytes: await readFile(path) }
}
