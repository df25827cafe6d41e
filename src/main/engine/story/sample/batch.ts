import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { Doubt } from '../language/program'
import type { PlayReport } from '../machine/play-log'
import type { Tally } from '../play/sample'

const PLAYTHROUGHS_A_BATCH = 1_000

/** Some of a sample's playthroughs. A sample is cut by its settings alone, so workers cannot change a digit. */
export interface Batch {
  first: number
  count: number
}

export function batchesOf({ samples }: StorySettings): Batch[] {
  return Array.from({ length: Math.ceil(samples / PLAYTHROUGHS_A_BATCH) }, (_, index) => {
    const first = index * PLAYTHROUGHS_A_BATCH
    return { first, count: Math.min(PLAYTHROUGHS_A_BATCH, samples - first) }
  })
}

/** How playthroughs went under one limit on choices. */
export interface LimitedTally extends Tally {
  /** By node id, how many saw it. */
  visits: Map<string, number>
  /** Read by all of them, and by those that reached an ending. */
  words: number
  wordsToEnding: { sum: number; least: number; most: number }
}

/** The shortest way by which a playthrough came upon something. */
export interface Sighting {
  /** The choices, and the outcomes of the forks in the slice. Only the first `length` count. */
  moves: readonly number[]
  length: number
  /** Whether it is where play stopped or had something to report, and not just a node or a choice. */
  isNotable: boolean
  report?: PlayReport
  /** It came after a guess. */
  isGuessed: boolean
}

export interface PlayedBatch {
  /** For each of the limits that `stepLimitsOf` gives. */
  tallies: LimitedTally[]
  sightings: Map<string, Sighting>
  doubts: Set<Doubt>
}

export function emptyTally(): LimitedTally {
  return {
    count: 0,
    byLength: new Map(),
    endings: new Map(),
    stuck: 0,
    unfinished: 0,
    visits: new Map(),
    words: 0,
    wordsToEnding: { sum: 0, least: Infinity, most: -Infinity },
  }
}
