import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { rangesAt, type AnsweredQuestion, type ReachAnswer } from '#shared/model/kinds/story/variables'
import { sameJson } from '#shared/model/records'
import { within, type Check } from '../../checks/check'
import type { LoweredStory } from '../language/lowered-story'
import type { ReportProgress } from '../progress'
import { answerQuestion } from './answer'

/** Checks are judged from the result alone, so what they ask of the story is answered as part of the run. */
export function answerChecks(
  checks: readonly Check[],
  story: Pick<LoweredStory, 'program' | 'library'>,
  result: StoryResult,
  settings: StorySettings,
  report: ReportProgress,
): AnsweredQuestion[] {
  const answers: AnsweredQuestion[] = []
  for (const check of checks) {
    if (!('question' in check.subject)) continue
    const { question } = check.subject
    if (answers.some((each) => sameJson(each.question, question))) continue
    answers.push({
      question,
      answer: knownAnswer(check, result) ?? answerQuestion(story, question, settings, report),
    })
  }
  return answers
}

/** Spares a search where the run has proved the answer already. */
function knownAnswer({ subject, goal }: Check, result: StoryResult): ReachAnswer | undefined {
  if ('question' in subject && result.reach?.unreachableNodes.includes(subject.question.node)) {
    return { verdict: 'never', proof: 'search' }
  }
  if (subject.kind !== 'range' || result.reach?.certainty === 'estimated') return undefined
  const node = result.outline.nodes.findIndex(({ id }) => id === subject.question.node)
  const proved = rangesAt(result, node).find(({ name }) => name === subject.variable)?.proved
  if (!proved || proved.every((end) => end === null)) return undefined
  const isWithin = within(proved[0] ?? -Infinity, goal) && within(proved[1] ?? Infinity, goal)
  return isWithin ? { verdict: 'never', proof: 'ranges' } : undefined
}
