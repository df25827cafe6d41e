import { compareTo } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import type { Route } from '#shared/model/kinds/story/lines'
import type { ReachQuestion } from '#shared/model/kinds/story/variables'
import type { Place } from '#shared/model/problem'

/** A design goal, parsed. Plain data, so that it can be posted between threads. */
export interface Check {
  text: string
  place: Place
  subject: BalanceSubject | StorySubject
  goal: Goal
}

/** In the figure's own units, and infinite at an open end. */
export interface GoalRange {
  low: number
  high: number
}

export interface Goal extends GoalRange {
  /** As in "under 12". Never set for a figure that is an integer. */
  excludesEnds?: true
}

export type BalanceSubject =
  | { kind: 'critical-point'; param: string | null }
  | { kind: 'exponent'; reading: string; param: string | null }
  | ReadingSubject

export interface ReadingSubject {
  kind: 'reading'
  reading: string
  /** At every value of whichever parameter is swept. */
  everywhere: boolean
  at: { knob: string; wanted: Scalar | GoalRange }[]
  /** What each knob is declared as. One that the check does not name is meant at this value. */
  declared: Record<string, Scalar>
}

export type StoryFigure =
  | 'stuck'
  | 'unfinished'
  | 'depth'
  | 'shortest'
  | 'longest'
  | 'mean-depth'
  | 'states'
  | 'width'
  | 'fake-choices'
  | 'unreachable-nodes'
  | 'lines-never-shown'

export type StorySubject =
  | { kind: 'odds'; ending: string }
  | { kind: 'act'; figure: 'share' | 'tension' | 'peak'; act: string }
  | { kind: 'visit'; node: string }
  | { kind: 'story'; figure: StoryFigure }
  | ArrivalSubject

export type ArrivalSubject =
  /** Its figure is 1 if the answer is yes, and otherwise 0. */
  | { kind: 'arrival'; question: ReachQuestion }
  /** The question is whether the variable can miss the goal. */
  | { kind: 'range'; variable: string; question: ReachQuestion }

export interface Judgement {
  status: 'pass' | 'fail' | 'unmeasured'
  detail: string
  route?: Route
}

/** Below zero, zero or above as the value lies below, within or above the goal. */
export function sideOf(value: number, { low, high, excludesEnds }: Goal): number {
  if (value === Infinity) return high === Infinity ? 0 : 1
  if (value === -Infinity) return low === -Infinity ? 0 : -1
  const least = excludesEnds ? 1 : 0
  return compareTo(value, low) < least ? -1 : -compareTo(value, high) < least ? 1 : 0
}

export function within(value: number, goal: Goal): boolean {
  return sideOf(value, goal) === 0
}

export function judged(met: boolean, detail: string): Judgement {
  return { status: met ? 'pass' : 'fail', detail }
}

export function unmeasured(detail: string): Judgement {
  return { status: 'unmeasured', detail }
}
