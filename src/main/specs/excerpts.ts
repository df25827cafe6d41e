import { attempt, type Problem, type Problems } from '#shared/model/problem'
import type { SpecFolder } from './folder'
import { decodeText } from './text/decode-text'

const LONGEST_EXCERPT = 2000

/** Adds the offending line to each problem that has a place. The problem's column counts in that line. */
export async function withExcerpts(problems: Problems, folder: SpecFolder): Promise<Problems> {
  const linesByFile = new Map<string | undefined, string[]>()
  for (const { file, line } of problems) {
    if (file !== undefined && line !== undefined && !linesByFile.has(file))
      linesByFile.set(file, await linesOf(folder, file))
  }
  return problems.map((problem): Problem => {
    const line = linesByFile.get(problem.file)?.[(problem.line ?? 0) - 1]
    const excerpt = problem.excerpt ?? line?.slice(0, LONGEST_EXCERPT)
    // A minified file is one long line, whose start says nothing about an error further on.
    return excerpt?.trim() && (problem.column ?? 1) <= LONGEST_EXCERPT ? { ...problem, excerpt } : problem
  }) as Problems
}

/** None for a file that is gone or is not text. */
async function linesOf(folder: SpecFolder, path: string): Promise<string[]> {
  const decoded = await attempt(async () => decodeText({ path, bytes: await folder.read(path) }))
  return decoded.ok ? decoded.value.text.split(/\r\n?|\n/) : []
}
