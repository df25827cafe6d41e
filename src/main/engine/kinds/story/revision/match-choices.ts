import type { OutlineChoice } from '#shared/model/kinds/story/outline'
import { evenSpaces } from '#shared/model/words'
import { matchById, type Match } from '../../../compare/changes/change-list'
import { likeness, matchesOf, pairBest, wordingOf, type Wording } from './likeness'
import type { Renames } from './renames'

/** Each outweighs all that come after it together. The likeness of two texts, up to 1, comes before the key. */
const WEIGHTS = { text: 8, targets: 4, rules: 2, key: 0.001 }

type Traits = Record<keyof typeof WEIGHTS, string> & { wording: Wording }

/**
 * A choice's key may be its position, which moves when another is put before it. So choices are matched by their
 * text, then by where they lead, and only then by key.
 */
export function matchChoices(
  before: OutlineChoice[],
  after: OutlineChoice[],
  renames: Renames,
): Match<OutlineChoice>[] {
  const traits = new Map([
    ...before.map((choice) => [choice, traitsOf(choice, renames)] as const),
    ...after.map((choice) => [choice, traitsOf(choice)] as const),
  ])
  const score = (older: OutlineChoice, newer: OutlineChoice): number => {
    const [was, is] = [traits.get(older)!, traits.get(newer)!]
    const points = (trait: keyof typeof WEIGHTS): number =>
      was[trait] !== '' && was[trait] === is[trait] ? WEIGHTS[trait] : 0
    const evidence = points('text') + points('targets')
    return points('key') + (evidence && evidence + points('rules') + likeness(was.wording, is.wording))
  }
  // Most choices are untouched, and need not be weighed against all the others.
  const same = matchById(before, after, (choice) => {
    const { text, targets, rules } = traits.get(choice)!
    return JSON.stringify([text, targets, rules])
  })
  const only = (side: 'before' | 'after'): OutlineChoice[] =>
    same.flatMap((match) => (match.before && match.after ? [] : (match[side] ?? [])))
  const pairs = pairBest(only('before'), only('after'), score, WEIGHTS.key)
  for (const match of same) if (match.before && match.after) pairs.set(match.before, match.after)
  return matchesOf(before, after, pairs, ({ key }) => key)
}

function traitsOf(
  { text = '', targets, key, condition, effects = [] }: OutlineChoice,
  renames?: Renames,
): Traits {
  return {
    text: evenSpaces(text),
    targets: JSON.stringify(targets.map((id) => renames?.get(id) ?? id).sort()),
    rules: JSON.stringify([condition, [...effects].sort()]),
    key: key.slice(key.lastIndexOf('#')),
    wording: wordingOf(text),
  }
}
