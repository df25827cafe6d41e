import { unique } from '#shared/model/collections'
import { isRate } from '#shared/model/quantity'
import type { LineChart, LineSeries, Region } from '../../charts/chart'
import { rangeOf } from '../../charts/quantities'
import { spansOf } from '../../compare/spans'
import { changeReadout, changeTicks } from '../../game/change-format'
import { positionsOf, sweptAxis } from '../../game/swept'
import { isDecided, seriesOf, type ComparedMeasure, type PairedScan, type Tested } from './measures'
import { singlePointHeight, sweepOf, type CurveSide } from './readings'

/** Each run minus the baseline. At least one of the sides must have the measure. */
export function differenceChart(
  sides: readonly PairedScan[],
  measure: ComparedMeasure,
  baseline: CurveSide,
): LineChart {
  const drawn = sides.flatMap((side) => {
    const series = seriesOf(side, measure)
    return series ? [{ side, series }] : []
  })
  const { unit } = drawn[0]!.series
  const single = unique(drawn.flatMap(({ side }) => side.difference.values)).length === 1
  // The same stretch as the chart of the curves, so that the two can be read across.
  const swept = sweepOf([baseline, ...sides])
  const positions = positionsOf(swept)
  const placesOf = ({ difference }: PairedScan): number[] =>
    difference.values.map((value) => (swept.isChoice ? swept.values.indexOf(value) : (value as number)))
  const alone = drawn.length === 1
  const isExact = drawn.every(({ side }) => side.difference.isExact)
  const key = alone ? ', with 95% intervals' : '. Large dots are more than chance'
  const flat = drawn.every(({ series }) => series.verdicts.every((verdict) => verdict === 'identical'))
  // A percentage point, or 1 of a mean: the reach of an axis that has no difference to fit.
  const one = { plain: 1, milli: 1000, permille: 10, ppm: 10_000, fraction: 0.01 }[unit]
  return {
    kind: 'line',
    name: `difference-${measure.label}`,
    title: `Difference in ${measure.label}`,
    subtitle: `From ${baseline.name}${isExact ? '' : key}`,
    description: `How far ${measure.label} is from ${baseline.name}, and where that is more than chance.`,
    height: single ? singlePointHeight(sides.length + 1) : undefined,
    x: single
      ? { label: '', categories: drawn.map(({ side }) => side.name) }
      : { ...sweptAxis(swept), min: positions[0], max: positions.at(-1), tight: true },
    y: {
      label: isRate(unit)
        ? 'Percentage points'
        : measure.output === undefined
          ? measure.label
          : `Mean ${measure.label}`,
      format: changeTicks(unit),
      fractional: true,
      ...(flat && { min: -one, max: one }),
    },
    rules: [{ axis: 'y', at: 0, solid: true }],
    regions:
      alone && !isExact && !single && !swept.isChoice
        ? decidedRegions(drawn[0]!.series, placesOf(drawn[0]!.side), drawn[0]!.side.tone)
        : [],
    legend:
      alone && !isExact
        ? [
            { label: 'More than chance', tone: drawn[0]!.side.tone, look: 'box' },
            { label: 'Undecided', tone: 'muted', look: 'box' },
          ]
        : undefined,
    series: drawn.map(({ side, series }, turn): LineSeries => ({
      label: side.name,
      tone: alone ? 'muted' : side.tone,
      look: 'dots',
      x: single ? [turn] : placesOf(side),
      // The line at zero says all there is to say of identical plays.
      y: series.estimates.map(({ value }, at) =>
        series.verdicts[at] === 'identical' && !single ? null : value,
      ),
      bands: [rangeOf(series.estimates)],
      texts: series.verdicts.map((verdict, at) => changeReadout(series.estimates[at]!, series.unit, verdict)),
      tones: series.verdicts.map((verdict) => (isDecided(verdict) ? side.tone : undefined)),
    })),
  }
}

function decidedRegions({ verdicts }: Tested, values: number[], tone: number): Region[] {
  const margin = (values[1]! - values[0]!) / 2
  return spansOf(values.length, (at) => isDecided(verdicts[at]!)).map(({ first, last }) => ({
    from: Math.max(values[0]!, values[first]! - margin),
    to: Math.min(values.at(-1)!, values[last]! + margin),
    tone,
  }))
}
