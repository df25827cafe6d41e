import type { Notation, Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { rangeValuesOf } from '#shared/model/game/result'
import { sweptText, type Swept } from '#shared/model/game/swept'
import type { ChartAxis, ValueAxis } from '../charts/chart'
import type { Cell, TableColumn } from '../data-table'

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

export function sweptAxis(swept: Swept): ChartAxis {
  const values = rangeValuesOf(swept)
  return values
    ? rangeAxis(swept, values)
    : { label: swept.param ?? '', categories: swept.values.map(String) }
}

/** Where each value lies on `sweptAxis`. */
export function positionsOf(swept: Swept): number[] {
  return rangeValuesOf(swept) ?? [...swept.values.keys()]
}
