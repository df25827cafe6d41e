import { mapAll } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import type { Check } from './check'
import { BalanceCheckParser, type CheckedGame } from './parse-balance'
import { parseStoryCheck, type CheckedStory } from './parse-story'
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
    const [subject, goal] =
      sentence.match(/^(?:the\s)?(.+)\s(?:is|are)\s+(\S.*?)\.?$/) ??
      sentence.refuse(
        'A check names a figure, then "is", then a range.',
        `Write, for example, ${spec.kind === 'balance' ? EXAMPLES.balance : EXAMPLES.story}.`,
      )
    return { text: sentence.text, place: source.placeAt(0), ...parse(subject!, goal!) }
  })
}

function parserFor(spec: CheckedGame | CheckedStory): BalanceCheckParser['parse'] {
  if (spec.kind !== 'balance') return (subject, goal) => parseStoryCheck(spec, subject, goal)
  const parser = new BalanceCheckParser(spec)
  return (subject, goal) => parser.parse(subject, goal)
}
