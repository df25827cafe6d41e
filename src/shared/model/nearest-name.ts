import { distance } from 'fastest-levenshtein'
import { ProblemError, type Place } from './problem'

const MOST_NAMES_LISTED = 8

/** The candidate fewest edits away, ignoring case. The first one wins a tie. */
function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase()
  let nearest: string | undefined
  let fewestEdits = Infinity
  for (const candidate of candidates) {
    const edits = distance(wanted, candidate.toLowerCase())
    if (edits < fewestEdits) [nearest, fewestEdits] = [candidate, edits]
  }
  return nearest
}

/** The candidate that a name is probably a misspelling of. */
export function misspeltName(name: string, candidates: Iterable<string>): string | undefined {
  const nearest = nearestName(name, candidates)
  if (nearest === undefined) return undefined
  return distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 2)
    ? nearest
    : undefined
}

/** A hint for an unknown name: the likely typo, or else what would have been valid. */
export function suggestName(name: string, candidates: Iterable<string>): string | undefined {
  const names = [...candidates]
  const nearest = nearestName(name, names)
  if (nearest === undefined) return undefined
  if (misspeltName(name, [nearest]) !== undefined) return `Did you mean "${nearest}"?`
  return names.length <= MOST_NAMES_LISTED
    ? `Choose from ${names.map((each) => `"${each}"`).join(', ')}.`
    : `The nearest valid name is "${nearest}".`
}

/** Where a name stands among those that are valid. Throws if it is none of them. */
export function indexOfName(
  name: string,
  names: readonly string[],
  noun: string,
  code: string,
  place?: Place,
): number {
  if (names.includes(name)) return names.indexOf(name)
  const message = `There is no ${noun} "${name}".`
  throw new ProblemError({ code, message, hint: suggestName(name, names), ...place })
}
