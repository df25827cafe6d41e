import type { Scalar } from '#shared/model/game/inputs'
import { formatQuantity, hasInterval, shownOf } from '#shared/model/quantity'
import { capitalise, count, formatInteger } from '#shared/model/words'
import { unique } from '../../compare/sides'
import { describeSpans } from '../../compare/spans'
import type { Cell, DataTable, TableColumn } from '../../data-table'
import { sweptCell, sweptColumn } from '../../game/swept'
import { GLOSSARY } from '../../glossary'
import { measuresOf, seriesOf, sharedSweep, type Measure, type PairedSide, type Tested } from './measures'

export interface VerdictRow {
  side: PairedSide
  measure: Measure
  series: Tested
  /** Into the series. */
  at: number
  value: Scalar
}

/** Unless `whole`, without the values at which every play is identical. */
export function verdictRows(
  sides: readonly PairedSide[],
  measures: readonly Measure[],
  whole: boolean,
): VerdictRow[] {
  return measures.flatMap((measure) =>
    sides.flatMap((side) => {
      const series = seriesOf(side, measure)
      if (!series) return []
      const { values } = side.difference
      return values
        .map((value, at) => ({ side, measure, series, at, value }))
        .filter(({ at }) => whole || values.length === 1 || series.verdicts[at] !== 'identical')
    }),
  )
}

type VerdictColumn = TableColumn & { cell: (row: VerdictRow) => Cell }

const countCell = (value: number | undefined): Cell =>
  value === undefined ? null : { value, text: formatInteger(value) }

const FIGURE_COLUMNS: VerdictColumn[] = [
  {
    key: 'verdict',
    label: 'Verdict',
    help: GLOSSARY.changeVerdict,
    cell: ({ series, at }) => series.verdicts[at]!,
  },
  {
    key: 'difference',
    label: 'Difference',
    numeric: true,
    help: GLOSSARY.difference,
    cell: ({ series: { estimates, unit }, at }) => {
      const { value } = estimates[at]!
      const text = formatQuantity({ ...estimates[at]!, unit }, { change: 'signed' })
      return value === null ? null : { value: shownOf(value, unit), text }
    },
  },
  {
    key: 'interval',
    label: '95% interval',
    help: GLOSSARY.differenceInterval,
    cell: ({ series: { estimates, unit, verdicts }, at }) =>
      hasInterval(estimates[at]!) && verdicts[at] !== 'identical'
        ? formatQuantity({ ...estimates[at], unit }, { change: 'signed', show: 'interval' })
        : null,
  },
  ...(['gained', 'lost'] as const).map((key) => ({
    key,
    label: capitalise(key),
    numeric: true,
    help: GLOSSARY[key],
    cell: ({ series, at }: VerdictRow) => countCell(series[key]?.[at]),
  })),
]

export function verdictTable(sides: readonly PairedSide[], rows: readonly VerdictRow[]): DataTable {
  const { result } = sides[0]!.run
  const measures = unique(rows.map(({ measure }) => measure.label))
  const columns: VerdictColumn[] = [
    ...(measures.length === 1
      ? []
      : [{ key: 'output', label: 'Measure', cell: (row: VerdictRow) => row.measure.label }]),
    ...(sides.length === 1 ? [] : [{ key: 'run', label: 'Run', cell: (row: VerdictRow) => row.side.name }]),
    ...(result.param === null
      ? []
      : [{ ...sweptColumn(result), cell: (row: VerdictRow) => sweptCell(result, row.value) }]),
    ...FIGURE_COLUMNS,
  ]
  const seedCounts = unique(sides.map(({ difference }) => difference.seedCount))
  const over = seedCounts.length === 1 ? `, over ${count(seedCounts[0]!, 'seed')}` : ''
  return {
    name: 'verdicts',
    title: `Verdicts${measures.length === 1 ? ` on ${measures[0]!}` : ''}${over}`,
    columns: columns.map(({ key, label, numeric, help }) => ({ key, label, numeric, help })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
  }
}

/** One line for each measure of each run: where it is lower, higher and undecided. */
export function verdictSummary(sides: readonly PairedSide[]): DataTable {
  const VERDICTS = ['lower', 'higher', 'undecided', 'identical'] as const
  const { param } = sides[0]!.run.result
  const rows = measuresOf(sides).flatMap((measure) =>
    sides.flatMap((side) => {
      const swept = sharedSweep(side.run.result, side.difference)
      const verdicts = seriesOf(side, measure)?.verdicts
      if (!verdicts) return []
      const where = VERDICTS.map((verdict) => describeSpans(swept, (at) => verdicts[at] === verdict) || null)
      return [[measure.label, ...(sides.length > 1 ? [side.name] : []), ...where]]
    }),
  )
  return {
    name: 'verdict-summary',
    title: `Verdicts by ${param!}`,
    columns: [
      { key: 'output', label: 'Measure' },
      ...(sides.length > 1 ? [{ key: 'run', label: 'Run' }] : []),
      ...VERDICTS.map((verdict) => ({ key: verdict, label: `${capitalise(verdict)} at` })),
    ],
    rows,
  }
}
