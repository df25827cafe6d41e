import type { Finding, Severity } from '#shared/model/finding'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { analyseImported } from './analyse-imported'
import { analyseNative } from './analyse-native'
import { storyFindings } from './findings/story-findings'
import type { ImportedStorySpec } from './imported'
import type { ReportProgress } from './progress'
import { measureRhythm } from './shape/rhythm'
import type { StorySpec } from './spec'

const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 }

/** Every measurement of a story, and its findings with the gravest first. */
export function analyseStory(
  spec: StorySpec | ImportedStorySpec,
  settings: StorySettings,
  report: ReportProgress,
): { result: StoryResult; findings: Finding[] } {
  const analysis =
    spec.kind === 'story' ? analyseNative(spec, settings, report) : analyseImported(spec, settings, report)
  const { beats } = analysis.result.outline
  const result = { ...(beats.length > 0 && { rhythm: measureRhythm(beats) }), ...analysis.result }
  // Where a format says why play breaks off at a node, "stuck" would add nothing.
  const isExplained = ({ code, node }: Finding): boolean =>
    code === 'stuck'
      ? analysis.findings.some((other) => other.node === node && other.severity === 'error')
      : code === 'possibly-stuck' &&
        analysis.findings.some((other) => other.node === node && other.code === 'possibly-endless-loop')
  const findings = storyFindings(result, settings, analysis.observations)
    .filter((finding) => !isExplained(finding))
    .concat(analysis.findings)
  return { result, findings: findings.sort((a, b) => RANK[a.severity] - RANK[b.severity]) }
}
