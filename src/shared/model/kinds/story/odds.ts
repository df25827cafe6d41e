import type { DialogueResult, SampledOdds } from './result'

/** Computed, in parts per million, or else a share of the sample. */
export type Chance = number | SampledOdds

/** Of each way for play to come out: as computed, or from the sample if the search was cut off. */
export function chancesOf(odds: DialogueResult['odds']): {
  endings: Record<string, Chance>
  stuck: Chance
  unfinished: Chance
} {
  if (odds.certainty === 'unknown') return odds.sampled
  return { endings: odds.endingsPpm, stuck: odds.stuckPpm, unfinished: odds.unfinishedPpm }
}

export function ppmOf(chance: Chance = 0): number {
  return typeof chance === 'number' ? chance : chance.ppm
}
