import type { Verdict } from '#shared/model/compare/comparison'
import type { Estimate } from '#shared/model/estimate'
import type { Notation } from '#shared/model/game/inputs'
import { knobText } from '#shared/model/game/knobs'
import type { Crossing } from '#shared/model/game/sweep'
import { formatQuantity, isRate, type Unit } from '#shared/model/quantity'

/** How far a reading moved, as a sentence gives it: "12.5 points". */
export function describeSize(change: Pick<Estimate, 'value'>, unit: Unit): string {
  return formatQuantity({ ...change, unit }, { change: 'size', inSentence: true })
}

/** For the ticks and cells of a chart whose label gives the unit: "+12.5" for a rate that rose by 125‰. */
export function changeTicks(unit: Unit): (change: number) => string {
  return (value) => formatQuantity({ value, unit }, { change: 'signed', brief: true, bare: true })
}

export function changeLabel(reading: string, unit: Unit, lead = 'Change'): string {
  return `${lead} in ${reading}${isRate(unit) ? ', in percentage points' : ''}`
}

/** "16–17, 40–42", or "none". */
export function formatCrossings(crossings: readonly Crossing[], notation?: Notation): string {
  const spans = crossings.map(({ from, to }) =>
    [from, to].map((end) => knobText(end, notation)).join(from < 0 ? ' to ' : '–'),
  )
  return spans.join(', ') || 'none'
}

/** A difference with its interval and its verdict. One that was not tested has neither. */
export function changeReadout(change: Estimate, unit: Unit, verdict: Verdict | undefined): string {
  if (verdict === 'identical') return verdict
  const text = formatQuantity({ ...change, unit }, { change: 'signed', ...(verdict && { show: 'both' }) })
  return `${text}, ${verdict ?? 'not tested'}`
}
