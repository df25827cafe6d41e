import { gravestFirst, type Finding } from '#shared/model/finding'
import { GAME_NODE } from '#shared/model/kinds/story/project'
import type { AnalysedStory } from '../analyse'
import type { ImportedStorySpec } from '../imported'
import type { StorySearch } from '../search/search-story'
import { acceptFindings, unmatchedFindings } from './accept'
import { entriesInPlaythrough } from './entries'
import { guessProject, unansweredExternals } from './guesses'
import type { ProjectPlan } from './plan'
import { tellRestarts } from './restarts'
import { walkthroughFindings } from './walkthroughs'

/** Adds what has to do with the game around a story: what its project says of the findings, and what a project might say. */
export function reviewWithProject(
  analysed: AnalysedStory,
  spec: ImportedStorySpec,
  { story, exploration }: StorySearch,
): AnalysedStory {
  const { outline } = analysed.result
  const visited = new Set(exploration.node.map((node) => exploration.machine.nodes[node]!))
  const guesses = guessProject(spec, exploration.machine.analysed, outline, visited)
  const result = { ...analysed.result, ...(guesses && { guesses }) }
  const found = [...analysed.findings, ...stubFindings(spec)]
  const { project: plan } = spec
  if (!plan) return { result, findings: gravestFirst(found) }

  const names = spec.names()
  const { findings: told, afterRestart } = tellRestarts(found, result.reach!, plan, names)
  const { findings, matched } = acceptFindings(
    [
      ...told.filter(({ code, node }) => code !== 'too-wide' || node !== GAME_NODE),
      ...walkthroughFindings(exploration.machine.analysed, story.hooks, plan, names),
    ],
    plan.says.accept ?? [],
    names,
    afterRestart,
  )
  return {
    result: { ...result, project: { file: plan.file, entry: plan.entry, says: plan.says } },
    findings: gravestFirst([...findings, ...unmatchedFindings(plan, matched), ...oddsNote(plan)]),
  }
}

function stubFindings(spec: ImportedStorySpec): Finding[] {
  return unansweredExternals(spec).flatMap(({ name, fallback, file, line, node }): Finding[] => {
    if (typeof fallback !== 'object' || spec.project?.ignored.has(node ?? '')) return []
    const message = `The fallback of the EXTERNAL "${name}" always gives ${JSON.stringify(fallback.always)}, so what lies behind its other answers is not played. List what the game may answer under "externals" in a project file.`
    return [{ code: 'external-stub', severity: 'warning', message, cause: name, file, line, node }]
  })
}

function oddsNote(plan: ProjectPlan): Finding[] {
  const { entries, inputs, externals, endings, file } = plan
  const hasValues = inputs.size + externals.size > 0
  if (entries.length === 0 && !hasValues) return []
  const what = [entries.length > 0 && "the game's entries", hasValues && 'the values that the game may give']
  const stops = entries.length > 0 && endings.length === 0
  const length = stops
    ? ` When the story ends, the game stops there 1 time in ${entriesInPlaythrough(plan)}, and otherwise starts it again.`
    : ''
  const message = `The odds take ${what.filter(Boolean).join(' and ')} as equally likely.${length} What can and cannot be reached does not depend on that.`
  return [{ code: 'project-odds', severity: 'info', message, file }]
}
