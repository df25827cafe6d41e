import { matchById, type Match } from '../../../compare/changes/change-list'
import type { StoryDraft, Part, DraftToken } from './draft'
import { findRenames, type Named, type Renames } from './renames'
import { alignStatements, type Alignment } from './statement-edits'

export interface PartMatch extends Match<Part>, Alignment {}

export function matchParts(before: StoryDraft, after: StoryDraft): { parts: PartMatch[]; renames: Renames } {
  const renames = partRenames(before.parts, after.parts)
  const matches = matchById(before.parts, after.parts, ({ name }) => renames.get(name) ?? name)
  const parts = matches.map((match) => ({
    ...match,
    ...(match.before && match.after
      ? alignStatements(match.before.statements, match.after.statements, renames)
      : { edits: [], kept: new Map() }),
  }))
  return { parts, renames }
}

/** A stitch's name within its knot. */
export function ownName({ name, parent }: Part): string {
  return parent === undefined ? name : name.slice(parent.length + 1)
}

/** Knots are recognised first, with all their stitches, and then take those stitches along. */
function partRenames(before: Part[], after: Part[]): Renames {
  const names = new Set([...before, ...after].map(({ name }) => name))
  if ([before, after].some((parts) => new Set(parts.map(({ name }) => name)).size === names.size))
    return new Map()
  const wholes = (parts: Part[]): Named[] =>
    parts
      .filter(({ parent }) => parent === undefined)
      .map((part) => {
        const stitches = part.kind === 'knot' ? parts.filter(({ parent }) => parent === part.name) : []
        const whole = namedOf(
          { ...part, statements: [part, ...stitches].flatMap(({ statements }) => statements) },
          names,
        )
        return { ...whole, mentions: whole.mentions.map((name) => knots.get(name) ?? name) }
      })
  const knots = new Map([...before, ...after].map(({ name, parent }) => [name, parent]))
  const renames = findRenames(wholes(before), wholes(after))

  const laterNames = new Set(after.map(({ name }) => name))
  for (const stitch of before.filter(({ parent }) => parent !== undefined && renames.has(parent))) {
    const carried = `${renames.get(stitch.parent!)!}.${ownName(stitch)}`
    if (laterNames.has(carried)) renames.set(stitch.name, carried)
  }
  const later = (name: string): string => renames.get(name) ?? name
  const each = (parts: Part[]): Named[] =>
    parts.map((part) => {
      const named = namedOf(part, names)
      return { ...named, name: later(named.name), mentions: named.mentions.map(later) }
    })
  return new Map([...renames, ...findRenames(each(before), each(after))])
}

function namedOf({ name, kind, statements }: Part, names: ReadonlySet<string>): Named {
  const tokens = statements.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.tokens))
  const isMention = (token: DraftToken): boolean => typeof token !== 'string' && names.has(token.name)
  const textOf = (token: DraftToken): string => (typeof token === 'string' ? token : token.name)
  return {
    name,
    // A stitch can be made a knot of its own, and stay the same place.
    kind: kind === 'stitch' ? 'knot' : kind,
    content: tokens
      .filter((token) => !isMention(token))
      .map(textOf)
      .join(' '),
    mentions: tokens.filter(isMention).map(textOf),
  }
}
