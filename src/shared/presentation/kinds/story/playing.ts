import type { Fork, OnwardOdds } from '#shared/model/kinds/story/playthrough'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { ReachAnswer } from '#shared/model/kinds/story/variables'
import { count, formatInteger } from '#shared/model/words'
import { playerOf } from './labels'

export function forkLabel({ kind, test }: Fork): string {
  if (kind === 'chance') return 'Dice'
  return test === undefined ? 'A value that is not known' : `Not known: ${test}`
}

export function outcomeLabel({ test, outcomes }: Fork, way: number): string {
  if (test !== undefined) return way === 0 ? 'true' : 'false'
  return `outcome ${formatInteger(way + 1)} of ${formatInteger(outcomes)}`
}

export function onwardDetail(
  { count: played, isCutShort, isGuessed, maxSteps, outcomes }: OnwardOdds,
  story: StoryResult,
): string {
  return [
    `Estimated from ${count(played, 'playthrough')} by ${playerOf(story)}, with 95% intervals.`,
    isCutShort && 'More would take too long.',
    isGuessed && 'Values that are not known were picked at random.',
    outcomes.some(({ kind }) => kind === 'unfinished') &&
      `The unfinished ones were still going after ${count(maxSteps, 'choice')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function reachAnswerWords(answer: ReachAnswer): { verdict: string; detail: string } {
  switch (answer.verdict) {
    case 'reached':
      return answer.guessed
        ? { verdict: 'Perhaps.', detail: 'There is a route, but it rests on a value that is not known.' }
        : { verdict: 'Yes.', detail: 'There is a route.' }
    case 'never':
      return {
        verdict: 'No.',
        detail:
          answer.proof === 'search'
            ? 'Every way to play was searched.'
            : 'The values that the variables can have here rule it out.',
      }
    case 'unknown':
      return { verdict: 'Not found.', detail: 'No route was found, and no proof that there is none.' }
  }
}
