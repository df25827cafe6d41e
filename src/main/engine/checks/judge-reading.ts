import { isWeighed, type Estimate } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import type { ReadingTable } from '#shared/model/game/result'
import { formatQuantity, hasInterval, type QuantityStyle } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { count, listOf } from '#shared/model/words'
import {
  judged,
  sideOf,
  unmeasured,
  within,
  type Goal,
  type GoalRange,
  type Judgement,
  type ReadingSubject,
} from './check'

/** A parameter that a run sweeps. */
interface SweptAxis {
  param: string
  values: Scalar[]
  isChoice?: boolean
}

/** The places that a run measured: one for a single point, a line of them for a scan, and a grid for a map. */
export interface MeasuredGrid {
  fixed: Record<string, Scalar>
  result: Pick<ReadingTable, 'readingInfo' | 'percentages'>
  axes: SweptAxis[]
  /** `values` runs parallel to the axes, and `index` is the cell's place in the estimates. */
  cells: { values: Scalar[]; estimates: ReadingTable['estimates']; index: number }[]
}

/** One figure that a goal is held against. */
interface Found {
  estimate: Estimate
  /** " for Meteor at enemyAttack 16" */
  where: string
}

/** A reading with `by` must meet the goal for each of its names. */
export function judgeReading(
  subject: ReadingSubject,
  goal: Goal,
  { fixed, result, axes, cells }: MeasuredGrid,
): Judgement {
  const { reading, at, declared, everywhere } = subject
  const text = (knob: string, value: Scalar): string => knobText(value, notationIn(result, knob))
  for (const { knob, wanted } of at.filter((each) => axes.every(({ param }) => param !== each.knob))) {
    const held = own(fixed, knob) ?? own(declared, knob)!
    if (!covers(wanted, held) || (typeof wanted === 'object' && wanted.low < wanted.high)) {
      return unmeasured(`This run holds ${knob} at ${text(knob, held)}.`)
    }
  }
  const wants = axes.map(({ param }) => {
    const named = at.find(({ knob }) => knob === param)?.wanted
    return named ?? (everywhere ? undefined : own(declared, param))
  })
  const found = cells.flatMap(({ values, estimates, index }): Found[] => {
    if (wants.some((wanted, axis) => wanted !== undefined && !covers(wanted, values[axis]!))) return []
    const places = axes.map(({ param }, axis) => `${param} ${text(param, values[axis]!)}`)
    const where = places.length === 0 ? '' : ` at ${listOf(places)}`
    const estimate = own(estimates, reading)?.[index]
    const groups = Object.entries(estimate?.groups ?? {})
    if (groups.length > 0)
      return groups.map(([name, group]) => ({ estimate: group, where: ` for ${name}${where}` }))
    return estimate ? [{ estimate, where }] : []
  })

  const unit = result.readingInfo.find(({ name }) => name === reading)?.unit ?? 'plain'
  const show = (estimate: Estimate, style?: QuantityStyle): string =>
    formatQuantity(
      { ...estimate, unit },
      { apartFrom: [goal.low, goal.high].filter(Number.isFinite), inSentence: true, ...style },
    )
  const tell = ({ estimate, where }: Found): string => `${reading} is ${show(estimate)}${where}`
  const open = found.filter(({ estimate }) => isOpen(estimate, goal))
  const misses = found.filter(
    ({ estimate }) => estimate.value !== null && !within(estimate.value, goal) && !isOpen(estimate, goal),
  )
  const doubtAbout = (some: Found[]): string => {
    // One sure miss settles it, while a pass needs every figure to be sure.
    const unsure = some.filter(
      ({ estimate }) => hasInterval(estimate) && sideOf(estimate.low, goal) !== sideOf(estimate.high, goal),
    )
    if (unsure.length === 0 || (misses.length > 0 && unsure.length < misses.length)) return ''
    const { estimate, where } = unsure[0]!
    return ` Other seeds could decide otherwise: the 95% interval is ${show(estimate, { show: 'interval' })}${some.length > 1 ? where : ''}.`
  }
  if (misses.length > 0) {
    const others = misses.length > 1 ? `, and misses in ${count(misses.length - 1, 'more place')}` : ''
    // A map has too many cells for its first miss to say much.
    const told = axes.length > 1 ? furthestFrom(goal, misses) : misses[0]!
    return judged(false, `${tell(told)}${others}.${doubtAbout(misses)}`)
  }
  for (const [index, axis] of axes.entries()) {
    const [{ param }, wanted] = [axis, wants[index]]
    if (wanted === undefined || measuresAll(axis, wanted)) continue
    const place =
      typeof wanted === 'object'
        ? `all of ${text(param, wanted.low)} to ${text(param, wanted.high)}`
        : text(param, wanted)
    return unmeasured(`This run does not measure ${param} at ${place}.`)
  }
  const gap = found.find(({ estimate }) => estimate.value === null)
  if (gap || found.length === 0) return unmeasured(`${reading} has no value${gap?.where ?? ''}.`)
  if (open.length > 0)
    return unmeasured(`${tell(open[0]!)}, and the outcomes that were not weighed could decide either way.`)
  if (found.length === 1) return judged(true, `${tell(found[0]!)}.${doubtAbout(found)}`)
  const rising = found.map(({ estimate }) => estimate).sort((a, b) => a.value! - b.value!)
  return judged(
    true,
    `${reading} stays within ${show(rising[0]!)} to ${show(rising.at(-1)!)}.${doubtAbout(found)}`,
  )
}

/** Exact odds that cover only some outcomes decide a goal only if their bounds do. */
export function isOpen(estimate: Estimate, goal: Goal): boolean {
  if (!isWeighed(estimate) || estimate.value === null) return false
  return !hasInterval(estimate) || sideOf(estimate.low, goal) !== sideOf(estimate.high, goal)
}

function covers(wanted: Scalar | GoalRange, value: Scalar): boolean {
  return typeof wanted === 'object' ? within(Number(value), wanted) : wanted === value
}

function measuresAll({ values, isChoice }: SweptAxis, wanted: Scalar | GoalRange): boolean {
  if (!values.some((value) => covers(wanted, value))) return false
  if (typeof wanted !== 'object' || isChoice) return true
  return wanted.low >= Number(values[0]) && wanted.high <= Number(values.at(-1))
}

function furthestFrom({ low, high }: Goal, misses: Found[]): Found {
  const distance = ({ estimate }: Found): number => Math.max(low - estimate.value!, estimate.value! - high)
  return misses.reduce((worst, each) => (distance(each) > distance(worst) ? each : worst))
}
