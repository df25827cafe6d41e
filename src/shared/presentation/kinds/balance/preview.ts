import type { Preview } from '#shared/api/editor'
import type { CheckResult } from '#shared/model/figure'
import { isWhole } from '#shared/model/game/exact'
import type { Scalar } from '#shared/model/game/inputs'
import {
  rangeValuesOf,
  type ReadingInfo,
  type ReadingTable,
  type ScanResult,
} from '#shared/model/game/result'
import { atValue, sweptText } from '#shared/model/game/swept'
import type { Run, SweepKind } from '#shared/model/run'
import { count, formatInteger } from '#shared/model/words'
import type { BarChart, Chart } from '../../charts/chart'
import { estimateBars, quantityAxis } from '../../charts/quantities'
import { readingChart } from '../../curves/charts'
import { numeric, quantityCell, tabulate, textual, type Cell, type DataTable } from '../../data-table'

/** A run beside what it would be with other values. */
export interface Tuned {
  run: Run<'balance'>
  /** The run's own, until a dial is turned. */
  result: ScanResult
  /** Where the swept parameter's dial stands. It picks a place on the curve, and does not move the curve. */
  at: Scalar
}

const PREVIEW = 'Preview'

const versionOf = ({ version }: Run): string => `v${version.number}`

/** What the picture rests on. Short, since a line that wrapped now and then would shake the chart. */
export function previewBasis({ run, result }: { run: Run<SweepKind>; result: Preview['result'] }): string {
  const { seedCount, values } = run.result
  if (result.exact) {
    const basis = result.exact.coverage.every(isWhole) ? 'Exact' : 'From the likeliest outcomes'
    return result.values.length < values.length
      ? `${basis}, at ${count(result.values.length, 'value')}`
      : basis
  }
  if (result.values.length < values.length)
    return `Rough: ${count(result.seedCount, 'seed')}, ${count(result.values.length, 'value')}`
  return result.seedCount < seedCount
    ? `Rough: ${formatInteger(result.seedCount)} of ${count(seedCount, 'seed')}`
    : `On all ${count(seedCount, 'seed')}`
}

/** A rough preview could pass a check by luck, so it answers none. */
export function previewChecks(run: Run, preview: Preview | undefined): CheckResult[] {
  if (!preview) return run.checks
  const waiting = { status: 'unmeasured', detail: 'It takes all the seeds to tell.' } as const
  return preview.isWhole ? preview.checks : run.checks.map((check) => ({ ...check, ...waiting }))
}

export function previewChart(tuned: Tuned, reading: ReadingInfo): Chart {
  const chart = tuned.run.result.values.length > 1 ? curve(tuned, reading) : bars(tuned, reading)
  return { ...chart, subtitle: previewBasis(tuned) }
}

function curve({ run, result, at }: Tuned, reading: ReadingInfo): Chart {
  const values = rangeValuesOf(run.result)
  const span = values && { from: values[0]!, to: values.at(-1)! }
  const isOwn = result === run.result
  const chart = readingChart(result, reading, {
    label: isOwn ? versionOf(run) : PREVIEW,
    threshold: run.settings.threshold,
    criticalPoint: result.criticalPoint,
    baseline: isOwn ? undefined : { label: versionOf(run), table: run.result },
    span,
  })
  if (!span || typeof at !== 'number') return chart
  const thresholds = (chart.rules ?? []).filter(({ axis }) => axis === 'y')
  const marker = { axis: 'x', at, label: `${result.param!} ${sweptText(result, at)}`, solid: true } as const
  return { ...chart, rules: at < span.from || at > span.to ? thresholds : [...thresholds, marker] }
}

function bars({ run, result }: Tuned, { name, unit }: ReadingInfo): BarChart {
  const tables = result === run.result ? [result] : [run.result, result]
  const estimates = tables.map((table) => table.estimates[name]![0]!)
  const drawn = estimateBars(estimates, unit)
  return {
    kind: 'bar',
    name: 'preview',
    title: name,
    description: `It is ${drawn.labels.join(', and would be ')}.`,
    x: { label: '', categories: [versionOf(run), PREVIEW].slice(0, tables.length) },
    y: quantityAxis(name, unit, estimates),
    series: [
      {
        label: name,
        tone: 0,
        tones: tables.length > 1 ? ['muted', 0] : undefined,
        ...drawn,
      },
    ],
  }
}

/** Each reading at the measured value nearest to the dial. */
export function previewTable({ run, result, at }: Tuned): DataTable {
  const distance = (value: Scalar): number =>
    result.isChoice ? Number(value !== at) : Math.abs(Number(value) - Number(at))
  const nearest = result.values.reduce((best, each) => (distance(each) < distance(best) ? each : best))
  const cell = (table: ReadingTable, { name, unit }: ReadingInfo): Cell =>
    quantityCell({ ...table.estimates[name]![table.values.indexOf(nearest)]!, unit })
  const title = `Readings${atValue(result, result.values.indexOf(nearest))}`
  return tabulate('preview', title, result.readingInfo, [
    [textual('reading', 'Reading'), ({ name }) => name],
    [numeric('before', versionOf(run)), (reading) => cell(run.result, reading)],
    [numeric('preview', PREVIEW), (reading) => (result === run.result ? null : cell(result, reading))],
  ])
}
