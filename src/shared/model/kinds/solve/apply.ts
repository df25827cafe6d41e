import type { ScanChoices } from '../../game/settings'
import { recordOf } from '../../records'
import type { Run } from '../../run'
import type { SolveResult, VariedNumber } from './types'

/** The numbers that the answer moves. */
export function changesOf({ numbers }: SolveResult): VariedNumber[] {
  return numbers.filter(({ before, after }) => before !== after)
}

/** What Apply writes. */
export function changedValuesOf(result: SolveResult): Record<string, number> {
  return recordOf(changesOf(result), ({ name, after }) => [name, after])
}

/** An answer holds for the seeds and held values that it was found with, so the new version is run with those. */
export function scanToApplyWith({
  overrides,
  settings: { seeds, fixed },
}: Run<'solve'>): ScanChoices | undefined {
  return overrides.length > 0 ? { seeds, fixed } : undefined
}
