import { unique } from '#shared/model/collections'
import { magnitudeOf, movePoint } from '#shared/model/decimal'
import type { Estimate } from '#shared/model/estimate'
import type { ReadingInfo } from '#shared/model/game/result'
import type { Swept } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import {
  DEFAULT_CHART_HEIGHT,
  type BarChart,
  type LineChart,
  type LineSeries,
  type Rule,
  type ValueAxis,
} from '../../charts/chart'
import { estimateBars, estimateLine, isUncertain, quantityAxis } from '../../charts/quantities'
import { extremesOf } from '../../charts/scale'
import { lookOf, runColumns, type Side } from '../../compare/sides'
import { quantityCell, type Cell, type DataTable } from '../../data-table'
import { intervalName } from '../../exact/wording'
import { rankedOptions } from '../../game/ranking'
import { positionsOf, rangeAxis, sweptCell, sweptColumn } from '../../game/swept'
import { barsHeight } from '../charts'

export type CurveSide = Side<'balance' | 'readings'>

export function readingNames(sides: readonly CurveSide[]): string[] {
  return unique(sides.flatMap(({ run }) => run.result.readingInfo.map(({ name }) => name)))
}

function infoOf({ run }: CurveSide, reading: string): ReadingInfo | undefined {
  return run.result.readingInfo.find(({ name }) => name === reading)
}

/** The runs that have a reading, in groups that can share a pair of axes. */
export function groupsFor(sides: readonly CurveSide[], reading: string): CurveSide[][] {
  const having = sides.filter((side) => infoOf(side, reading))
  const axesOf = (side: CurveSide): string =>
    JSON.stringify([side.run.result.param, side.run.result.isChoice, infoOf(side, reading)!.unit])
  return unique(having.map(axesOf)).map((axes) => having.filter((side) => axesOf(side) === axes))
}

function estimatesOf({ run }: CurveSide, reading: string): Estimate[] {
  return run.result.estimates[reading]!
}

/** Every value that any of the runs swept: rising, or as the runs list their options. */
export function sweepOf(group: readonly CurveSide[]): Swept {
  const { param, isChoice, percentages } = group.at(-1)!.run.result
  const values = unique(group.flatMap(({ run }) => run.result.values))
  return {
    param,
    isChoice,
    percentages,
    values: isChoice ? values : values.sort((a, b) => Number(a) - Number(b)),
  }
}

/** Draws `shown` on axes that fit the whole group, so that charts side by side can be read across. */
export function readingChart(group: CurveSide[], reading: string, shown = group): LineChart | BarChart {
  const swept = sweepOf(group)
  const { param } = swept
  const names = shown.map(({ name }) => name).join(', ')
  const uncertain = shown.flatMap((side) => estimatesOf(side, reading).find(isUncertain) ?? [])
  const ranges = unique(uncertain.map((estimate) => intervalName([estimate], true)))
  const facts = {
    name: `compare-${reading}`,
    title: shown === group ? (param === null ? reading : `${reading} against ${param}`) : names,
    subtitle: ranges.length > 0 ? `With ${ranges.join(' and ')}` : undefined,
    description: `${reading} in ${names}.`,
    y: readingAxis(group, reading, shown !== group),
  }
  if (swept.values.length === 1) return { ...facts, ...pointBars(group, reading) }
  if (swept.isChoice) return { ...facts, ...optionBars(group, reading, shown) }
  const values = positionsOf(swept)
  return {
    ...facts,
    kind: 'line',
    x: { ...rangeAxis(swept, values), min: values[0], max: values.at(-1), tight: true },
    series: shown.map((side) => curveOf(side, reading, shown.length > 1)),
    rules: crossings(shown, reading),
  }
}

function readingAxis(group: CurveSide[], reading: string, pinned: boolean): ValueAxis {
  const all = group.flatMap((side) => estimatesOf(side, reading))
  const axis = quantityAxis(reading, infoOf(group[0]!, reading)!.unit, all)
  if (!pinned || axis.max !== undefined) return axis
  const [least, most] = extremesOf([0, ...all.flatMap(({ value, low, high }) => [value, low, high])])
  if (axis.logarithmic)
    return { ...axis, min: extremesOf(all.map(({ value }) => value || null))[0], max: most }
  const step = movePoint(1, magnitudeOf(most - least))
  return {
    ...axis,
    min: axis.min ?? Math.floor(least / step) * step,
    max: Math.ceil(most / step) * step || step,
  }
}

function curveOf(side: CurveSide, reading: string, overlaid: boolean): LineSeries {
  const { name, tone, run } = side
  return {
    label: name,
    tone,
    x: positionsOf(run.result),
    ...estimateLine(estimatesOf(side, reading), infoOf(side, reading)!.unit),
    look: run.result.values.length === 1 ? 'dots' : overlaid ? lookOf(tone) : undefined,
  }
}

function crossings(shown: CurveSide[], reading: string): Rule[] {
  const led = shown.filter(
    ({ run }) => run.result.readingInfo[0]!.name === reading && run.result.criticalPoint !== null,
  )
  return [
    ...unique(led.map(({ run }) => run.settings.threshold)).map((at): Rule => ({
      axis: 'y',
      at,
      label: `threshold ${formatQuantity({ value: at, unit: infoOf(led[0]!, reading)!.unit })}`,
    })),
    ...led.map(({ run, tone }): Rule => ({
      axis: 'x',
      at: run.result.criticalPoint!,
      tone,
      label: led.length === 1 ? 'critical point' : undefined,
    })),
  ]
}

/** Of a bar for each run, and of the chart of their differences beside it. */
export function singlePointHeight(runs: number): number {
  return 110 + 40 * runs
}

type Bars = Pick<BarChart, 'kind' | 'x' | 'series' | 'horizontal' | 'labelled' | 'height'>

const BARS = { kind: 'bar', horizontal: true, labelled: true } as const

function pointBars(group: CurveSide[], reading: string): Bars {
  const bars = estimateBars(
    group.map((side) => estimatesOf(side, reading)[0]),
    infoOf(group[0]!, reading)!.unit,
  )
  return {
    ...BARS,
    height: singlePointHeight(group.length),
    x: { label: '', categories: group.map(({ name }) => name) },
    series: [{ label: reading, tone: 0, tones: group.map(({ tone }) => tone), ...bars }],
  }
}

/** Ranked as the last run has them, and then the options that it lacks. */
function optionBars(group: CurveSide[], reading: string, shown: CurveSide[]): Bars {
  const last = group.at(-1)!.run.result
  const options = unique([
    ...rankedOptions(last, reading).map(({ index }) => last.values[index]!),
    ...sweepOf(group).values,
  ])
  return {
    ...BARS,
    height: Math.max(DEFAULT_CHART_HEIGHT, barsHeight(options.length, shown.length)),
    x: { label: '', categories: options.map(String) },
    series: shown.map((side) => {
      const estimates = options.map(
        (option) => estimatesOf(side, reading)[side.run.result.values.indexOf(option)],
      )
      return { label: side.name, tone: side.tone, ...estimateBars(estimates, infoOf(side, reading)!.unit) }
    }),
  }
}

/** A row for each value and a column for each run. Of a sweep, only the rows where the runs differ. */
export function readingTable(group: CurveSide[], reading: string): DataTable {
  const { unit } = infoOf(group[0]!, reading)!
  const isWhole = group[0]!.run.result.param === null
  const differs = (found: (Estimate | undefined)[]): boolean =>
    unique(found.flatMap((estimate) => (estimate ? [estimate.value] : []))).length > 1
  const title = isWhole ? `${reading} in each run` : `${reading} where the runs differ`
  return tableOf(
    group,
    reading,
    title,
    (side) => estimatesOf(side, reading),
    (found) =>
      isWhole || differs(found)
        ? found.map((each) => quantityCell({ value: null, ...each, unit }))
        : undefined,
  )
}

/** The same by the integer method, for programs to read. */
export function readingFile(group: CurveSide[], reading: string): DataTable {
  const cellsOf = (found: (number | null | undefined)[]): Cell[] => found.map((each) => each ?? null)
  return tableOf(group, reading, reading, ({ run }) => run.result.readings[reading]!, cellsOf)
}

/** `cellsOf` is given each run's item at one value, and gives nothing to leave the row out. */
function tableOf<Item>(
  group: CurveSide[],
  reading: string,
  title: string,
  itemsOf: (side: CurveSide) => Item[],
  cellsOf: (found: (Item | undefined)[]) => Cell[] | undefined,
): DataTable {
  const swept = sweepOf(group)
  const isSwept = swept.param !== null
  const maps = group.map(
    (side) => new Map(itemsOf(side).map((item, at) => [side.run.result.values[at]!, item])),
  )
  return {
    name: `compare-${reading}`,
    title,
    columns: [...(isSwept ? [sweptColumn(swept)] : []), ...runColumns(group)],
    rows: swept.values.flatMap((value) => {
      const cells = cellsOf(maps.map((items) => items.get(value)))
      return cells ? [[...(isSwept ? [sweptCell(swept, value)] : []), ...cells]] : []
    }),
  }
}
