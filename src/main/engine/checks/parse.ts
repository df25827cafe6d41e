import { mapAll } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import type { AskableNames } from '../story/questions/names'
import type { Check } from './check'
import { parseArrivalCheck } from './parse-arrival'
import { BalanceCheckParser, type CheckedGame } from './parse-balance'
import { namesIn, parseStoryCheck, type CheckedStory } from './parse-story'
import { Phrase } from './phrase'

const EXAMPLES = {
  balance: '"win is 550 to 700 at enemyAttack 16" or "critical point is 16 to 18"',
  story: '"odds of dawn is at least 5%" or "depth is 8 to 14"',
}

/** Throws every check's problem at once. */
export function parseChecks(sources: readonly SourceText[], spec: CheckedGame | CheckedStory): Check[] {
  if (sources.length === 0) return []
  const parse = parserFor(spec)
  return mapAll(sources, (source) => {
    const sentence = new Phrase(source)
    return { text: sentence.text, place: source.placeAt(0), ...parse(sentence) }
  })
}

function parserFor(spec: CheckedGame | CheckedStory): (sentence: Phrase) => Pick<Check, 'subject' | 'goal'> {
  if (spec.kind === 'balance') {
    const parser = new BalanceCheckParser(spec)
    return (sentence) => parser.parse(...figureAndGoal(sentence, EXAMPLES.balance))
  }
  let known: AskableNames | undefined
  const names = (): AskableNames => (known ??= namesIn(spec))
  return (sentence) =>
    parseArrivalCheck(sentence, names) ??
    parseStoryCheck(spec, names, ...figureAndGoal(sentence, EXAMPLES.story))
}

function figureAndGoal(sentence: Phrase, examples: string): [Phrase, Phrase] {
  const [figure, goal] =
    sentence.match(/^(?:the\s)?(.+)\s(?:is|are)\s+(\S.*?)\.?$/) ??
    sentence.refuse('A check names a figure, then "is", then a range.', `Write, for example, ${examples}.`)
  return [figure!, goal!]
}
