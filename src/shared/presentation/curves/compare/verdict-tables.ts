import { unique } from '#shared/model/collections'
import type { Scalar } from '#shared/model/game/inputs'
import { formatQuantity, hasInterval, shownOf } from '#shared/model/quantity'
import { capitalise, count } from '#shared/model/words'
import { isUncertain } from '../../charts/quantities'
import { describeSpans } from '../../compare/spans'
import { integerCell, numeric, tabulate, textual, type Cell, type DataTable } from '../../data-table'
import { sweptCell, sweptColumn } from '../../game/swept'
import { GLOSSARY } from '../../glossary'
import {
  measuresOf,
  seriesOf,
  sharedSweep,
  type ComparedMeasure,
  type PairedScan,
  type Tested,
} from './measures'

export interface VerdictRow {
  side: PairedScan
  measure: ComparedMeasure
  series: Tested
  /** Into the series. */
  at: number
  value: Scalar
}

/** Unless `whole`, without the values at which every play is identical. */
export function verdictRows(
  sides: readonly PairedScan[],
  measures: readonly ComparedMeasure[],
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

function differenceCell({ series: { estimates, unit }, at }: VerdictRow): Cell {
  const { value } = estimates[at]!
  const text = formatQuantity({ ...estimates[at]!, unit }, { change: 'signed' })
  return value === null ? null : { value: shownOf(value, unit), text }
}

function intervalCell({ series: { estimates, unit, verdicts }, at }: VerdictRow): Cell {
  return hasInterval(estimates[at]!) && verdicts[at] !== 'identical'
    ? formatQuantity({ ...estimates[at], unit }, { change: 'signed', show: 'interval' })
    : null
}

export function verdictTable(sides: readonly PairedScan[], rows: readonly VerdictRow[]): DataTable {
  const { result } = sides[0]!.run
  const measures = unique(rows.map(({ measure }) => measure.label))
  const seedCounts = unique(sides.map(({ difference }) => difference.seedCount))
  const isExact = sides.every(({ difference }) => difference.isExact)
  const over = seedCounts.length === 1 && !isExact ? `, over ${count(seedCounts[0]!, 'seed')}` : ''
  const title = `Verdicts${measures.length === 1 ? ` on ${measures[0]!}` : ''}${over}`
  const seedsCell = (seeds: number | undefined): Cell => (seeds === undefined ? null : integerCell(seeds))
  return tabulate('verdicts', title, rows, [
    measures.length !== 1 && [textual('output', 'Measure'), ({ measure }) => measure.label],
    sides.length > 1 && [textual('run', 'Run'), ({ side }) => side.name],
    result.param !== null && [sweptColumn(result), ({ value }) => sweptCell(result, value)],
    [textual('verdict', 'Verdict', GLOSSARY.changeVerdict), ({ series, at }) => series.verdicts[at]!],
    [numeric('difference', 'Difference', GLOSSARY.difference), differenceCell],
    isExact
      ? rows.some(({ series, at }) => isUncertain(series.estimates[at]!)) && [
          textual('interval', 'Bounds', GLOSSARY.bounds),
          intervalCell,
        ]
      : [textual('interval', '95% interval', GLOSSARY.differenceInterval), intervalCell],
    !isExact && [
      numeric('gained', 'Gained', GLOSSARY.gained),
      ({ series, at }) => seedsCell(series.gained?.[at]),
    ],
    !isExact && [numeric('lost', 'Lost', GLOSSARY.lost), ({ series, at }) => seedsCell(series.lost?.[at])],
  ])
}

/** One line for each measure of each run: where it is lower, higher and undecided. */
export function verdictSummary(sides: readonly PairedScan[]): DataTable {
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
