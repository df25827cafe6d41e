import type { ChoiceEffect } from './choices'
import type { StoryLines } from './lines'
import type { Act, StoryOutline, StoryValue } from './outline'
import type { ProjectGuesses, ProjectInUse } from './project'
import type { AnsweredQuestion, VariableRanges } from './variables'

/**
 * Every number is an integer, rounded down, and counts that can pass 2^53 are decimal strings. Maps keyed by
 * a user's names must be read with `Object.hasOwn` or `Object.entries`; `outline` has the writer's order.
 */
export interface StoryResult extends Partial<DialogueResult> {
  outline: StoryOutline
  /** Absent if the story has no beats. */
  rhythm?: Rhythm
  /** These three are present only for a story in another tool's format, such as "Ink". */
  format?: string
  coverage?: Coverage
  words?: WordCounts
  /** These three are absent without dialogue, and from the runs of earlier releases. */
  lines?: StoryLines
  ranges?: VariableRanges
  /** By choice key. A choice that was never seen beside another has none. */
  choiceEffects?: Record<string, ChoiceEffect>
  /** To what the story's checks ask. */
  answers?: AnsweredQuestion[]
  /** Present if the odds and the sample are this player's. The odds then come from the sample. */
  player?: 'explorer'
  /** The limit on choices that the odds and the sample used, if play ran on beyond the settings' `maxSteps`. */
  maxSteps?: number
  /** The code that the story put together as it ran. Its routes fit only a program that has these lowered too. */
  builtTexts?: readonly string[]
  /** Present if the spec is a project file. */
  project?: ProjectInUse
  /** Present if the story looks driven by a game in ways that no project accounts for. */
  guesses?: ProjectGuesses
}

/** How many of a story's `parts` (macros, say) are not modelled. */
export interface Coverage {
  /** What a part is, in the singular. */
  unit: string
  parts: number
  unmodelled: number
}

/** The prose read in one playthrough. All three are over those that reach an ending, if any does. */
export interface WordCounts {
  least: ReadingLength | null
  /** For the sample's player. */
  mean: ReadingLength
  /** Null if a loop with prose in it can be played again and again. Both are null if no ending was found. */
  most: ReadingLength | null
}

export interface ReadingLength {
  words: number
  seconds: number
  certainty: 'exact' | 'estimated'
}

/** All present if the story has dialogue, and all absent if not. */
export interface DialogueResult {
  width: Width
  depth: Depth
  sample: StorySample
  states: States
  odds: Odds | UnknownOdds
  reach: Reachability
  /** By choice key, for every choice. */
  verdicts: Record<string, ChoiceVerdict>
  shifts: Shifts
  topology: Topology
}

export function hasDialogue(result: StoryResult): result is StoryResult & DialogueResult {
  return result.width !== undefined
}

/** If so, a node that is not listed as stuck or doomed is proved not to be. */
export function isSearchedWhole({ odds, reach, player }: StoryResult): boolean {
  if (player) return reach?.certainty === 'exact'
  return odds?.certainty === 'exact' && reach?.certainty !== 'unknown'
}

export type Certainty = 'exact' | 'estimated' | 'unknown'

/** One entry for each of `outline.nodes`, in that order. */
export type PerNode<T> = T[]

/** Keyed by a number of choices made. */
export type ByLength<T> = Record<string, T>

export interface Rhythm {
  /** Numbered acts in rising order, named ones in order of first appearance. */
  acts: ActRhythm[]
  /** The sum of the acts' shares: up to 1000, since each is rounded down. */
  shareTotalPermille: number
  peak: number
  /** Counted from 1 over the whole story. */
  peakPositions: number[]
  /** The acts with the most beats, and those with the highest mean: several if they tie. */
  longestActs: Act[]
  tensestActs: Act[]
  /** Whether each act's mean is above that of the act before. */
  meansRise: boolean
  /** Whether the last act's peak is at least every earlier act's. */
  i1: boolean
}

export interface ActRhythm {
  act: Act
  beats: number
  sharePermille: number
  tensionSum: number
  meanMilli: number
  peak: number
  /** Counted from 1 over the whole story. */
  peakPositions: number[]
}

/** A node's own width and conditional width can be read off its choices in the outline. */
export interface Width {
  nodes: number
  choiceNodes: number
  endingNodes: number
  choices: number
  conditionalChoices: number
  conditionalPermille: number
  max: number
  /** Ids of the nodes that have `max` choices. */
  widest: string[]
  /** Over the nodes that have choices. */
  meanMilli: number
  available: AvailableWidth
}

/** What a player can really be offered. 0 is being stuck. */
export interface AvailableWidth {
  /** If unknown, the ranges hold only what the search saw, and `byStep` is empty. */
  certainty: Certainty
  /** Null at an ending and at a node that was never reached. */
  fewest: PerNode<number | null>
  most: PerNode<number | null>
  /** The first entry is the first choice of a playthrough. At most `maxSteps` entries. */
  byStep: StepWidth[]
}

export interface StepWidth {
  fewest: number
  most: number
  /** Weighted by the chance of each state. */
  meanMilli: number
  /** The chance that a playthrough gets to this step without ending. */
  playingPpm: number
}

/** Counted in choices, from the start to any place where play stops. */
export interface Depth {
  /** `structure` ignores conditions. `playable` is for formats whose conditions cannot be set aside. */
  basis: 'structure' | 'playable'
  /**
   * Estimated if routes depend on a value that is not known. Unknown if the search was cut off: then
   * `shortest` is the shortest seen, `loops` are those seen, and a null `longest` does not imply a loop.
   */
  certainty: Certainty
  /** Null if play can stop nowhere. */
  shortest: number | null
  /** Null, like `paths`, if a loop can be reached. */
  longest: number | null
  paths: string | null
  /** 1000 × longest ÷ shortest. Null if either is null or shortest is 0. */
  ratioMilli: number | null
  /** Both are empty if `paths` is null, or if the table would run to millions of digits. */
  byLength: ByLength<string>
  sharePermille: ByLength<number>
  /** The ids in each reachable group of nodes that all lead to one another. */
  loops: string[][]
  /** The same three figures from each node on. */
  byNode: {
    shortest: PerNode<number | null>
    longest: PerNode<number | null>
    /** Exact, unless the column would run to millions of digits: then long counts read `~3.162e15051`. */
    paths: PerNode<string | null>
  }
}

/** Seeded playthroughs by the result's `player`, or else by one who picks evenly among the choices on offer. */
export interface StorySample {
  count: number
  seed: number
  /** Lengths are in choices, and include stuck and unfinished playthroughs. */
  stepSum: number
  meanMilli: number
  min: number
  max: number
  byLength: ByLength<number>
  /** By name, for every ending. */
  endings: Record<string, number>
  stuck: number
  unfinished: number
}

export interface States {
  /** Distinct reachable pairs of a node and all variables. If not `complete`, there are more than this. */
  count: string
  complete: boolean
}

/** The search was cut off, or the player is an explorer: only the sample says anything about the odds. */
export interface UnknownOdds {
  certainty: 'unknown'
  /** The sample's shares. `endings` is by name, for every ending. */
  sampled: { endings: Record<string, SampledOdds>; stuck: SampledOdds; unfinished: SampledOdds }
  /** The share of the sample that sees each node. 0 does not mean that it cannot be reached. */
  sampledVisitPpm: PerNode<number>
  /** The least share of play that stays, from start to finish, within the states that were searched. */
  coveredPpm: number
}

/** A share of the sample with its 95% Wilson interval. */
export interface SampledOdds {
  ppm: number
  lowPpm: number
  highPpm: number
}

/** For the sample's player, in parts per million. */
export interface Odds {
  /** Estimated if the story branches on a value that is not known. */
  certainty: 'exact' | 'estimated'
  /** By name, for every ending. */
  endingsPpm: Record<string, number>
  /** Endings that read 0 above but can be reached: under 1 ppm, or only after `maxSteps`. Never show them as 0%. */
  rareEndings: string[]
  stuckPpm: number
  unfinishedPpm: number
  /** Lengths under 1 ppm are left out. */
  byLengthPpm: ByLength<number>
  meanLengthMilli: number
  /** The chance of seeing each node at least once. */
  visitPpm: PerNode<number>
  /** Estimated if loops made it too costly to compute: nodes in loops then have the sample's figure. */
  visitCertainty: 'exact' | 'estimated'
}

/** Ignores `maxSteps`. Everything listed is proved; unless `certainty` is exact, the lists may lack entries. */
export interface Reachability {
  certainty: Certainty
  /** How many states the search found, counting only variables that can still be read. */
  searchedStates: number
  unreachableNodes: string[]
  unreachableEndings: string[]
  /** Endings that were neither reached nor ruled out. */
  undecidedEndings: string[]
  /** Where a player can be offered nothing. */
  stuckNodes: string[]
  /** Where a player can still choose, but can reach no ending any more. */
  doomedNodes: string[]
  /** A shortest way (of those seen) to each ending, stuck node and doomed node. `unfoldWitness` spells one out. */
  witnesses: Witness[]
  /** The steps of all witnesses as a tree, so that a shared beginning is stored once. */
  trail: TrailStep[]
}

export interface Witness {
  kind: 'ending' | 'stuck' | 'doomed'
  /** The ending's name, or the node's id. */
  target: string
  /** How many choices it takes. */
  length: number
  /** The index of its last step in `trail`. */
  last: number
  /** Present if the way depends on a value that is not known, so that real play may not allow it. */
  guessed?: true
}

export interface TrailStep {
  /** The index of the step before, which is always lower. Absent at the start. */
  previous?: number
  /** The key of the choice taken. Absent at the start, and where play went on without a choice. */
  choice?: string
  /** The id of the node arrived at. */
  node: string
  /** The new values, each with its index in `outline.variables`. */
  changes?: [variable: number, value: StoryValue][]
}

export type ChoiceVerdict = 'decisive' | 'fake' | 'forced' | 'never-offered' | 'unknown'

/** How far fake choices still move the odds. Ignores `maxSteps`. */
export interface Shifts {
  /** If unknown, `byChoice` is empty. */
  certainty: 'exact' | 'unknown'
  /** By choice key. A fake choice that is not listed shifts no ending by as much as 1 ppm. */
  byChoice: Record<string, Shift>
}

/** The largest gap, in any state, between an ending's chance after a choice and after the others on offer. */
export interface Shift {
  ending: string
  /** Negative if the choice makes that ending less likely. */
  ppm: number
}

/** The shape of the story, with conditions ignored. */
export interface Topology {
  /** Ids of the nodes that lead to several nodes. */
  forks: string[]
  /** Ids of the nodes that several nodes lead to. */
  merges: string[]
  /** Ids of the nodes where several choices all lead to one node. */
  fanOuts: string[]
  /** For each fork whose branches all meet again, the first node that every way onward passes. */
  parallels: { fork: string; meetsAt: string; branches: number }[]
  /** In order of first appearance. Nodes that name no scene are in none. */
  scenes: Scene[]
  sceneLinks: SceneLink[]
}

export interface Scene {
  name: string
  /** How many nodes it has. */
  nodes: number
  /** The highest tension of the beats that name it. */
  tension?: number
}

export interface SceneLink {
  from: string
  to: string
  /** How many choices cross here. */
  choices: number
  /** Whether there is a way across with no condition. */
  open: boolean
  /** The distinct conditions of the other ways. */
  conditions: string[]
}
