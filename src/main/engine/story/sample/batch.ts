import type { StoryPlayer } from '#shared/model/kinds/story/project'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { Doubt } from '../language/program'
import type { Machine } from '../machine/machine'
import type { PlayReport } from '../machine/play-log'
import type { Way } from '../machine/route-player'
import type { PlayTally } from '../play/sample'
import type { Trials } from './trials'

const PLAYTHROUGHS_A_BATCH = 1_000

/** Some of a sample's playthroughs. A sample is cut by its settings alone, so workers cannot change a digit. */
export interface SampleBatch {
  first: number
  count: number
  player: StoryPlayer
  /** The player takes a side trip only where there is nothing else. */
  skipsSideTrips?: boolean
}

export function batchesOf({ samples }: StorySettings, player: StoryPlayer = 'even'): SampleBatch[] {
  return Array.from({ length: Math.ceil(samples / PLAYTHROUGHS_A_BATCH) }, (_, index) => {
    const first = index * PLAYTHROUGHS_A_BATCH
    return { first, count: Math.min(PLAYTHROUGHS_A_BATCH, samples - first), player }
  })
}

/** How playthroughs went under one limit on choices. */
export interface LimitedTally extends PlayTally {
  /** By node id, how many saw it. */
  visits: Map<string, number>
  /** By piece of prose, how many saw it. */
  pieces: Uint32Array
  /** Read by all of them, and by those that reached an ending. */
  words: number
  wordsToEnding: { sum: number; least: number; most: number }
}

/** The best way by which play came to a node, to a place where it stopped, or to a report. */
export interface Sighting extends Way {
  report?: PlayReport
}

/** The key of the sighting of where play has stopped. The sample's sightings and the route search's are merged by it. */
export const stopKeyOf = ({ address, node }: Machine): string => `${address} ${node}`

export interface SampledBatch {
  /** For each of the limits that `stepLimitsOf` gives. */
  tallies: LimitedTally[]
  sightings: Map<string, Sighting>
  /** By piece of prose, the best way to it. */
  waysToPieces: (Way | undefined)[]
  doubts: Set<Doubt>
  /** Under the highest limit. */
  trials: Trials
}

export function emptyTally(pieces: number): LimitedTally {
  return {
    count: 0,
    byLength: new Map(),
    endings: new Map(),
    stuck: 0,
    unfinished: 0,
    visits: new Map(),
    pieces: new Uint32Array(pieces),
    words: 0,
    wordsToEnding: { sum: 0, least: Infinity, most: -Infinity },
  }
}
