import { entryOf } from '#shared/model/collections'
import { likeness, pairBest, wordingOf, type Wording } from './likeness'

/** From an earlier name to the later one. */
export type Renames = ReadonlyMap<string, string>

/** A node, or a part of a draft, as far as it takes to recognise it under another name. */
export interface Named {
  name: string
  /** Only things of one kind can be the same thing. */
  kind: string
  /** What it says, apart from names. */
  content: string
  /** The names that it leads to or otherwise uses. */
  mentions: readonly string[]
}

const LEAST_SCORE = 0.75
/** Being led to from the same place makes up for some rewriting, but proves nothing by itself. */
const SAME_ORIGIN = 0.25
const SAME_MENTIONS = 0.05

interface Candidate extends Named {
  wording: Wording
  mentionedBy: string[]
}

/** Among the names that only one side has, those that stand for the same thing. */
export function findRenames(before: readonly Named[], after: readonly Named[]): Map<string, string> {
  const renames = new Map<string, string>()
  const later = (name: string): string => renames.get(name) ?? name
  const score = (was: Candidate, is: Candidate): number => {
    if (was.kind !== is.kind) return 0
    const hasSameOrigin = was.mentionedBy.some((name) => is.mentionedBy.includes(later(name)))
    const hasSameMentions =
      was.mentions.length > 0 && was.mentions.every((name, at) => later(name) === is.mentions[at])
    return (
      likeness(was.wording, is.wording) +
      (hasSameOrigin ? SAME_ORIGIN : 0) +
      (hasSameMentions ? SAME_MENTIONS : 0)
    )
  }
  let [gone, fresh] = [onlyIn(before, after), onlyIn(after, before)]
  // Each renaming that is found can vouch for those that it leads to.
  for (;;) {
    const pairs = pairBest(gone, fresh, score, LEAST_SCORE)
    if (pairs.size === 0) return renames
    for (const [was, is] of pairs) renames.set(was.name, is.name)
    const taken = new Set(pairs.values())
    gone = gone.filter((each) => !pairs.has(each))
    fresh = fresh.filter((each) => !taken.has(each))
  }
}

function onlyIn(side: readonly Named[], other: readonly Named[]): Candidate[] {
  const shared = new Set(other.map(({ name }) => name))
  const mentioners = new Map<string, string[]>()
  for (const { name, mentions } of side)
    for (const mention of new Set(mentions)) entryOf(mentioners, mention, () => []).push(name)
  return side
    .filter(({ name }) => !shared.has(name))
    .map((each) => ({
      ...each,
      wording: wordingOf(each.content),
      mentionedBy: mentioners.get(each.name) ?? [],
    }))
}
