import type { Estimate } from '#shared/model/estimate'
import type { Standing } from '#shared/model/kinds/solve/types'
import type { GoalRange } from '../../../checks/check'
import { log } from '../../../numbers/portable-math'
import { Z_95 } from '../../../statistics/intervals'

/**
 * One figure against its goal, on a scale where games tend to respond in straight lines and where misses can be
 * compared: log odds for a rate, and roughly the logarithm for anything else.
 */
export interface Gauge extends GoalRange {
  /** The same at every setting, and unique within its check. */
  key: string
  /** Null if no play gave the figure a value. */
  value: number | null
  /** Its standard error. */
  noise: number
  /** The most that the search may keep away from an end of the goal. */
  room: number
}

/** How a check fares at one setting, with all that the search steers by. */
export interface Assessment extends Standing {
  gauges: Gauge[]
  /** Nothing was left to chance, so other seeds would give the same. */
  isExact: boolean
}

const WHOLE = 1000
/** In ‰. Keeps the log odds of never and always finite. */
const MOST_PADDING = 2
const ROOM_IN_GOAL = 0.35
const MISS_WITHOUT_VALUE = 10

/** `isRate` is for a figure that cannot leave 0 to 1000. */
export function gaugeOf(
  key: string,
  { value, low, high }: Estimate,
  goal: GoalRange,
  isRate: boolean,
): Gauge {
  const scale = isRate ? logOdds(goal) : softLog(goal)
  const [least, most] = [scale(goal.low), scale(goal.high)]
  return {
    key,
    value: value === null ? null : scale(value),
    low: isRate && goal.low <= 0 ? -Infinity : least,
    high: isRate && goal.high >= WHOLE ? Infinity : most,
    noise: low === null || high === null ? 0 : (scale(high) - scale(low)) / (2 * Z_95),
    room: ROOM_IN_GOAL * (most - least),
  }
}

function logOdds(goal: GoalRange): (permille: number) => number {
  const gaps = [goal.low, goal.high].map((end) => Math.min(end, WHOLE - end)).filter((gap) => gap > 0)
  const padding = Math.min(MOST_PADDING, ...gaps.map((gap) => gap / 4))
  return (permille) => {
    const rate = Math.min(WHOLE, Math.max(0, permille))
    return log((rate + padding) / (WHOLE - rate + padding))
  }
}

/** Straight near zero, so that a figure may be zero or negative. */
function softLog(goal: GoalRange): (value: number) => number {
  const knee = Math.max(0, ...[goal.low, goal.high].filter(Number.isFinite).map(Math.abs)) / 4 || 1
  return (value) => Math.sign(value) * log(1 + Math.abs(value) / knee)
}

/** How far inside its goal a gauge lies. Negative outside it. */
export function depthOf({ value, low, high }: Gauge): number {
  return value === null ? -MISS_WITHOUT_VALUE : Math.min(value - low, high - value)
}

/** -1 below the goal, 1 above it, and otherwise 0. */
export function sideOfGauge({ value, low, high }: Gauge): number {
  return value === null ? 0 : value < low ? -1 : Number(value > high)
}

/** How far inside its goal a gauge should be, to be `caution` standard errors from failing. */
export function marginOf({ noise, room }: Gauge, caution: number): number {
  return Math.min(room, caution * noise)
}

export function standingOf({ passes, estimate, where }: Assessment): Standing {
  return { passes, estimate, where }
}
