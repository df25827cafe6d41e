import { distance } from 'fastest-levenshtein'
import { suggestName } from '#shared/model/nearest-name'
import type { Place, Problem } from '#shared/model/problem'
import type { StrayField } from './compiled'
import type { Miss } from './inputs'

export type PlacedMiss = Miss & { place: Place }

/** The faults that reading something undefined can lead to. */
export const MAY_BE_MISSPELT = new Set([
  'not-finite',
  'bad-output',
  'bad-argument',
  'bad-random-bound',
  'script-error',
])

/** Near enough to be a slip of the fingers. Short names are all near each other, so they get no leeway. */
export function isSlipFor(written: string, meant: string): boolean {
  const leeway = meant.length > 5 ? 2 : meant.length > 3 ? 1 : 0
  const [a, b] = [written.toLowerCase(), meant.toLowerCase()]
  const edits = distance(a, b)
  return (
    edits <= leeway || (edits === 2 && leeway > 0 && a.split('').sort().join() === b.split('').sort().join())
  )
}

/**
 * Adds the likely cause of a fault: the play read a row or a column that is not there. A script may do that on
 * purpose, as in `row.bonus ?? 0`, so the fault keeps its own place unless the name is plainly a slip.
 */
export function withMisspelling(fault: Problem, misses: PlacedMiss[], strays: StrayField[]): Problem {
  const isIndirect = fault.code !== 'script-error'
  const suspects = misses.filter(({ place }) => isIndirect || place.line === fault.line)
  const slip = misses.find(({ name, known }) => known.some((meant) => isSlipFor(name, meant)))
  const stray = strays.find(({ place }) => isIndirect || place.line === fault.line)
  if (!slip && stray) {
    const message = `${fault.message} The script reads "${stray.name}", and no table has such a column.`
    return { ...fault, message, hint: suggestName(stray.name, [stray.column]), ...stray.place }
  }
  const miss = slip ?? suspects.at(-1)
  if (!miss) return fault
  const { table, kind, name, known, place } = miss
  const where = slip || place.line === fault.line ? '' : ` on line ${place.line ?? '?'}`
  const message = `${fault.message} The script read "${name}"${where}, and the table "${table}" has no such ${kind}.`
  return { ...fault, message, hint: suggestName(name, known) ?? fault.hint, ...(slip && place) }
}
