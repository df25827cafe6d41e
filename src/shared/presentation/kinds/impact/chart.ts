import type { ReadingInfo } from '#shared/model/game/result'
import { estimateOfChange, type ImpactResult, type RowImpact } from '#shared/model/kinds/impact/types'
import { formatQuantity, type Unit } from '#shared/model/quantity'
import type { BarChart, BarSeries, LegendEntry, ValueAxis } from '../../charts/chart'
import { rangeOf } from '../../charts/quantities'
import { barsHeight } from '../../curves/charts'
import { changeLabel, changeTicks } from '../../game/change-format'
import { describeImpact, noteOn } from './tables'

const MOST_BARS = 24
const LOOKS = {
  lower: { label: 'Lower without it', tone: 1, look: 'box' },
  higher: { label: 'Higher without it', tone: 0, look: 'box' },
  noise: { label: 'Cannot be told from noise', tone: 'muted', look: 'box' },
} satisfies Record<string, LegendEntry>

/** Undefined if leaving out a row never changed anything. */
export function impactChart(result: ImpactResult): BarChart | undefined {
  const { rows, readingInfo, estimate } = result
  const { name, unit } = readingInfo
  const moving = rows.filter(({ verdict }) => Object.hasOwn(LOOKS, verdict))
  const drawn = moving.slice(0, MOST_BARS)
  if (drawn.length === 0) return undefined
  const looks = drawn.map(({ verdict }) => LOOKS[verdict as keyof typeof LOOKS])
  const shown =
    moving.length > drawn.length ? ` The first ${drawn.length} of ${moving.length} are drawn.` : ''
  return {
    kind: 'bar',
    name: 'impact',
    title: `How ${name} moves from ${formatQuantity({ ...estimate, unit })} without each row`,
    subtitle: `The thin lines are intervals that hold together at 95%.${shown}`,
    description: `The change without each row, led by ${drawn[0]!.id}.`,
    height: barsHeight(drawn.length, 1),
    horizontal: true,
    x: { label: '', categories: drawn.map(({ id }) => id) },
    y: changeAxis(readingInfo),
    rules: [{ axis: 'y', at: 0, solid: true }],
    legend: Object.values(LOOKS).filter((look) => looks.includes(look)),
    series: [
      { label: 'Without it', tone: 0, tones: looks.map(({ tone }) => tone), ...impactBars(drawn, unit) },
    ],
    notesAt: (at) => [noteOn(drawn[at]!, result)].filter(Boolean),
  }
}

export function changeAxis({ name, unit }: ReadingInfo): ValueAxis {
  return { label: changeLabel(name, unit), format: changeTicks(unit), fractional: true }
}

export function impactBars(
  rows: readonly (RowImpact | undefined)[],
  unit: Unit,
): Pick<BarSeries, 'values' | 'whiskers' | 'texts'> {
  return {
    values: rows.map((row) => row?.change ?? null),
    whiskers: rangeOf(rows.map((row) => row && estimateOfChange(row))),
    texts: rows.map((row) => (row ? describeImpact(row, unit) : 'no such row')),
  }
}
