import type { Scalar } from './inputs'
import { knobText, notationIn } from './knobs'
import type { CurvesResult, ReadingTable, ScanResult } from './result'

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

export function sweepsSkill({ param, players = {} }: Pick<ScanResult, 'param' | 'players'>): boolean {
  return param !== null && Object.hasOwn(players, param)
}

/** The index of the value that tells the most: the critical point or the trained player, or else the first. */
export function tellingIndex(result: CurvesResult): number {
  const { values, criticalPoint } = result
  if (sweepsSkill(result)) return Math.max(0, values.indexOf('trained'))
  return criticalPoint === null ? 0 : values.indexOf(criticalPoint)
}
