import type { Scalar } from './inputs'
import { knobText, notationIn } from './knobs'
import type { CurvesResult, ReadingTable } from './result'

/** What it takes to show the values of a swept parameter as they were written. */
export type Swept = Pick<ReadingTable, 'param' | 'values' | 'isChoice' | 'percentages'>

export function sweptText(swept: Pick<Swept, 'param' | 'percentages'>, value: Scalar): string {
  return knobText(value, notationIn(swept, swept.param))
}

/** "at enemyAttack 17" or "with policy greedy", or nothing if a single point was measured. */
export function placeOf(swept: Swept, index: number): string {
  if (swept.param === null) return ''
  return `${swept.isChoice ? 'with' : 'at'} ${swept.param} ${sweptText(swept, swept.values[index]!)}`
}

/** The same, to follow a word. */
export function atValue(swept: Swept, index: number): string {
  return swept.param === null ? '' : ` ${placeOf(swept, index)}`
}

/** The index of the value that tells the most: the critical point, or else the first. */
export function tellingIndex({ values, criticalPoint }: CurvesResult): number {
  return criticalPoint === null ? 0 : values.indexOf(criticalPoint)
}
