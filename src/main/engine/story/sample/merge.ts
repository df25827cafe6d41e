import { MOST_UNFINISHED, stepLimitsOf, type StepLimits } from '#shared/model/kinds/story/settings'
import { isBetter } from '../machine/route-player'
import { increase } from '../play/sample'
import type { Words } from '../play/words'
import type { LimitedTally, SampledBatch } from './batch'
import { addTrials } from './trials'

export interface MachineSample extends Omit<SampledBatch, 'tallies'> {
  /** The lowest limit on choices that left few enough playthroughs unfinished, or else the highest. */
  maxSteps: number
  tally: LimitedTally
  words: Words
}

/** Batches must be added in order. The first is changed. */
export function addBatch(all: SampledBatch, more: SampledBatch): void {
  all.tallies.forEach((tally, limit) => add(tally, more.tallies[limit]!))
  for (const [key, sighting] of more.sightings) {
    if (isBetter(sighting, all.sightings.get(key))) all.sightings.set(key, sighting)
  }
  more.waysToPieces.forEach((way, piece) => {
    if (way && isBetter(way, all.waysToPieces[piece])) all.waysToPieces[piece] = way
  })
  for (const doubt of more.doubts) all.doubts.add(doubt)
  addTrials(all.trials, more.trials)
}

export function sampleOf({ tallies, ...seen }: SampledBatch, settings: StepLimits): MachineSample {
  const limited = stepLimitsOf(settings).map((maxSteps, limit) => ({ maxSteps, tally: tallies[limit]! }))
  const { maxSteps, tally } =
    limited.find((each) => each.tally.unfinished <= MOST_UNFINISHED * each.tally.count) ?? limited.at(-1)!
  const { sum, least, most } = tally.wordsToEnding
  const ended = tally.count - tally.stuck - tally.unfinished
  return {
    maxSteps,
    tally,
    words: { least, mean: ended > 0 ? sum / ended : tally.words / tally.count, most },
    ...seen,
  }
}

function add(all: LimitedTally, more: LimitedTally): void {
  for (const field of ['count', 'stuck', 'unfinished', 'words'] as const) all[field] += more[field]
  for (const [length, times] of more.byLength) increase(all.byLength, length, times)
  for (const field of ['endings', 'visits'] as const) {
    for (const [name, times] of more[field]) increase(all[field], name, times)
  }
  more.pieces.forEach((times, piece) => (all.pieces[piece]! += times))
  const [ours, theirs] = [all.wordsToEnding, more.wordsToEnding]
  ours.sum += theirs.sum
  ours.least = Math.min(ours.least, theirs.least)
  ours.most = Math.max(ours.most, theirs.most)
}
