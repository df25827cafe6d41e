import type { OutcomeCoverage } from '#shared/model/game/exact'
import type { Inputs, Output } from '#shared/model/game/inputs'
import type { SeriesBands } from '#shared/model/game/trace'
import type { WantedSummary } from '../estimates/summary'
import type { ChoiceTally } from '../players/choice-tally'
import type { Policies } from '../players/policy'
import type { PlayerNotes } from '../players/reports'
import type { Lesson, Training } from '../players/training'
import { seedsIn, type SeedSlice } from '../rules/seed-slice'
import type { Shelf } from '../shelf'
import { rangeOf } from '../statistics/tally'
import { packPlays } from './packed-plays'
import type { ChanceCount, Plays } from './plays'
import { summarisePlays, type PlaysSummary } from './summarise-plays'

/** Plays to make with the same inputs. */
export interface BatchOrder {
  inputs: Inputs
  seeds: SeedSlice
  /** The knobs that tell this batch from its neighbours, for naming it in an error: "enemyAttack = 16". */
  where: string
  /** What the readings need besides a summary of each output. */
  summaries?: WantedSummary[]
  /** Of the game's players that do not pick at random. */
  policies?: Policies
  /** It only finds the way, so one training of the players will do. */
  isRough?: boolean
}

export interface TrainingOrder extends Pick<BatchOrder, 'inputs' | 'where'> {
  lesson: Lesson
}

export type ListedOrder = BatchOrder & { seeds: Float64Array }

/** What only the maker of the plays can tell. */
export interface BatchNotes {
  chances?: ChanceCount[]
  /** No play drew a random number, so all are the same. */
  isDeterministic?: boolean
  /** By player. */
  tallies?: Map<string, ChoiceTally>
}

export interface Batch extends PlaysSummary, BatchNotes, Pick<BatchOrder, 'policies'> {
  packed: Uint8Array
  players?: Map<string, PlayerNotes>
}

export type WeighingOrder = Omit<BatchOrder, 'seeds'>

/** The outcomes at one point, summed up with their chances in place of counts. */
export interface Weighing
  extends Pick<PlaysSummary, 'outputs' | 'measures'>, Omit<OutcomeCoverage, 'covered'> {}

/** Whatever makes plays. The engine decides what to play; threads and processes are the workbench's affair. */
export interface PlayMaker {
  /** How many batches it can play at once. */
  lanes: number
  /** For plays so slow that batches of the usual size would leave lanes idle and progress unseen. */
  leastBatchSize?: number
  /** Without one, all that is summed up of the plays stays in memory. */
  shelf?: Shelf
  /** Only a script has players to train. */
  train?: (order: TrainingOrder) => Promise<Training>
  play(order: BatchOrder): Promise<Batch>
  /** Replays the seeds for the series that they track. Absent if the game tracks none. */
  track?: (order: BatchOrder) => Promise<SeriesBands[]>
  /** Only a script's outcomes can be weighed. */
  weigh?: (order: WeighingOrder) => Promise<Weighing>
}

export function listSeeds({ seeds, ...order }: BatchOrder): ListedOrder {
  return { ...order, seeds: seedsIn(seeds, 0, new Float64Array(seeds.length)) }
}

export function batchOf(plays: Plays, order: BatchOrder, notes: BatchNotes = {}): Batch {
  const ranges = plays.columns.map(({ cells, type }) => rangeOf(cells, type === 'integer'))
  return { ...summarisePlays(plays, ranges, order), ...notes, packed: packPlays(plays, ranges) }
}

/** For rules and simulators, whose every play has every output. */
export function playsOf(
  outputs: readonly Output[],
  { columns, names }: { columns: Float64Array[]; names: string[] },
): Plays {
  const described = outputs.map(({ name, type }, at) => ({ name, type, cells: columns[at]! }))
  return { count: columns[0]!.length, names, columns: described }
}

/** "This happened on seed 3 with enemyAttack = 16." An outcome that is being weighed has no seed, and a training's are negative. */
export function describePlay(seed: number | undefined, where: string): string {
  const when = seed === undefined ? 'on one of the outcomes' : seed < 0 ? 'while training' : `on seed ${seed}`
  return `This happened ${when}${where && ` with ${where}`}.`
}
