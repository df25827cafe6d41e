import type { Estimate } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { rangeValuesOf, type ScanResult } from '#shared/model/game/result'
import { formatQuantity, hasInterval, type QuantityStyle } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { count } from '#shared/model/words'
import {
  judged,
  sideOf,
  unmeasured,
  within,
  type Goal,
  type Judgement,
  type GoalRange,
  type ReadingSubject,
} from './check'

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
  { settings, result }: Measured<'balance'>,
): Judgement {
  const { reading, at, declared, everywhere } = subject
  const { param, values } = result
  const text = (knob: string, value: Scalar): string => knobText(value, notationIn(result, knob))
  for (const { knob, wanted } of at.filter((each) => each.knob !== param)) {
    const held = own(settings.fixed, knob) ?? own(declared, knob)!
    if (!covers(wanted, held) || (typeof wanted === 'object' && wanted.low < wanted.high)) {
      return unmeasured(`This run holds ${knob} at ${text(knob, held)}.`)
    }
  }
  const wanted =
    param === null || everywhere
      ? undefined
      : (at.find(({ knob }) => knob === param)?.wanted ?? own(declared, param)!)
  const found = values.flatMap((value, index): Found[] => {
    if (wanted !== undefined && !covers(wanted, value)) return []
    const where = param === null ? '' : ` at ${param} ${text(param, value)}`
    const estimate = own(result.estimates, reading)?.[index]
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
  const misses = found.filter(({ estimate: { value } }) => value !== null && !within(value, goal))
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
    return judged(false, `${tell(misses[0]!)}${others}.${doubtAbout(misses)}`)
  }
  if (wanted !== undefined && (found.length === 0 || runsOff(wanted, result))) {
    const place =
      typeof wanted === 'object'
        ? `all of ${text(param!, wanted.low)} to ${text(param!, wanted.high)}`
        : text(param!, wanted)
    return unmeasured(`This run does not measure ${param!} at ${place}.`)
  }
  const gap = found.find(({ estimate }) => estimate.value === null)
  if (gap || found.length === 0) return unmeasured(`${reading} has no value${gap?.where ?? ''}.`)
  if (found.length === 1) return judged(true, `${tell(found[0]!)}.${doubtAbout(found)}`)
  const rising = found.map(({ estimate }) => estimate).sort((a, b) => a.value! - b.value!)
  return judged(
    true,
    `${reading} stays within ${show(rising[0]!)} to ${show(rising.at(-1)!)}.${doubtAbout(found)}`,
  )
}

function covers(wanted: Scalar | GoalRange, value: Scalar): boolean {
  return typeof wanted === 'object' ? within(Number(value), wanted) : wanted === value
}

function runsOff(wanted: Scalar | GoalRange, result: ScanResult): boolean {
  const values = rangeValuesOf(result)
  return (
    typeof wanted === 'object' &&
    values !== undefined &&
    (wanted.low < values[0]! || wanted.high > values.at(-1)!)
  )
}
