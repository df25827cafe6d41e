import type { Notation, Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { rangeValuesOf, type CurvesResult, type ReadingTable } from '#shared/model/game/result'
import type { Axis, ValueAxis } from '../charts/chart'
import type { Cell, TableColumn } from '../data-table'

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

export function knobCell(value: Scalar, notation?: Notation): Cell {
  if (typeof value !== 'number') return String(value)
  return notation?.percent ? { value, text: knobText(value, notation) } : value
}

export function sweptCell(swept: Pick<Swept, 'param' | 'percentages'>, value: Scalar): Cell {
  return knobCell(value, notationIn(swept, swept.param))
}

export function sweptColumn({ param, isChoice }: Pick<Swept, 'param' | 'isChoice'>): TableColumn {
  return { key: param ?? 'value', label: param ?? 'value', numeric: !isChoice }
}

export function rangeAxis(swept: Pick<Swept, 'param' | 'percentages'>, values: readonly number[]): ValueAxis {
  const { percent } = notationIn(swept, swept.param)
  return {
    label: swept.param ?? '',
    ...(percent && { format: (value) => sweptText(swept, value) }),
    ...((percent || !values.every(Number.isInteger)) && { fractional: true }),
  }
}

export function sweptAxis(swept: Swept): Axis {
  const values = rangeValuesOf(swept)
  return values
    ? rangeAxis(swept, values)
    : { label: swept.param ?? '', categories: swept.values.map(String) }
}

/** Where each value lies on `sweptAxis`. */
export function positionsOf(swept: Swept): number[] {
  return rangeValuesOf(swept) ?? [...swept.values.keys()]
}
