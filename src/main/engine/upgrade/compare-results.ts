import { own } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import type { Mismatch, Verification } from '#shared/model/verification'
import { ADDED_FIELDS, SHARPENED_FIELDS } from './add-estimates'
import { correctionOf } from './corrections'
import { settledPartOf } from './settled-story'

export const MOST_DIFFERENCES = 10

const SHARPENED_READINGS = 'The Playgauge that made it worked these out from rounded figures.'
const SHARPENED_STORY = 'The search has improved since it was made, and gives other routes and estimates.'

/** Sets what a run stored beside what measuring it again gave, whichever release made it. Both have been through JSON. */
export function compareResults(
  { result: stored }: Pick<Measured, 'result'>,
  { result: fresh }: Pick<Measured, 'result'>,
): Pick<Verification, 'differences' | 'sharpened'> {
  const isRounded = 'rounded' in stored
  const settled = 'outline' in stored ? settledPartOf(stored) : stored
  const unsettled = new Set(isRounded ? [...ADDED_FIELDS, ...SHARPENED_FIELDS] : [])

  const differences = Object.entries(settled)
    .flatMap(([field, value]: [string, unknown]) => {
      const correction = correctionOf(stored, field)
      const found = firstOf(differencesIn({ [field]: value }, fresh, 'result', unsettled))
      return found.map((difference) => ({ ...difference, ...(correction && { correction }) }))
    })
    // Those that nothing explains must not be crowded out.
    .sort((a, b) => Number('correction' in a) - Number('correction' in b))
    .slice(0, MOST_DIFFERENCES)
  if (differences.length > 0 || (settled === stored && !isRounded)) return { differences }

  const rest = firstOf(differencesIn(stored, fresh, 'result', new Set(isRounded ? ADDED_FIELDS : [])))
  const reason = isRounded ? SHARPENED_READINGS : SHARPENED_STORY
  return { differences, ...(rest.length > 0 && { sharpened: { reason, differences: rest } }) }
}

function firstOf(differences: Iterable<Mismatch>): Mismatch[] {
  const first: Mismatch[] = []
  for (const difference of differences) if (first.push(difference) === MOST_DIFFERENCES) break
  return first
}

/** A field that only a later Playgauge gives is no difference; a longer or shorter list is. */
function* differencesIn(
  stored: unknown,
  fresh: unknown,
  path: string,
  skipped: ReadonlySet<string>,
): Generator<Mismatch> {
  if (typeof stored !== 'object' || typeof fresh !== 'object' || stored === null || fresh === null) {
    if (stored !== fresh) yield { path, stored, fresh: fresh ?? null }
  } else if (Array.isArray(stored) && Array.isArray(fresh) && stored.length !== fresh.length) {
    yield { path: `${path}.length`, stored: stored.length, fresh: fresh.length }
  } else {
    for (const [key, value] of Object.entries(stored)) {
      if (!skipped.has(key))
        yield* differencesIn(value, own(fresh as Record<string, unknown>, key), `${path}.${key}`, skipped)
    }
  }
}
