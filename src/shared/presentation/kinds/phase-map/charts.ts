import { knobText, notationIn } from '#shared/model/game/knobs'
import { rangeValuesOf } from '#shared/model/game/result'
import { sweptText } from '#shared/model/game/swept'
import { mappedReading } from '#shared/model/kinds/phase-map/types'
import { formatQuantity, isRate } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count } from '#shared/model/words'
import type { Chart, LineChart, Stop } from '../../charts/chart'
import { estimateLine, isUncertain, quantityAxis } from '../../charts/quantities'
import { extremesOf } from '../../charts/scale'
import { exactBasis } from '../../exact/wording'
import { rangeAxis } from '../../game/swept'
import { drawMap, firstSeatMatrix } from './matrix'

/** Past this many, curves could not be told apart by colour. */
const MOST_CURVES = 8

/** A heat map or, for a few options of a choice, one curve each. A map holds every reading, so any can be shown. */
export function mapChart(run: Measured<'phase-map'>, reading = run.settings.reading): Chart {
  if (run.result.matchups && reading === run.settings.reading) return firstSeatMatrix(run)
  return showsCurves(run) ? curvesChart(run, reading) : readingMap(run, reading)
}

export function showsCurves({ settings, result }: Measured<'phase-map'>): boolean {
  return !result.isChoice && 'options' in settings.by && result.rows.length <= MOST_CURVES
}

function readingMap({ settings, result }: Measured<'phase-map'>, reading: string): Chart {
  const { param, by, threshold } = settings
  const { unit } = mappedReading(result, reading)
  const format = (value: number): string => formatQuantity({ value, unit }, { brief: true })
  const estimates = result.rows.map((row) => row.estimates[reading]!)
  const cells = estimates.map((row) => row.map(({ value }) => value))
  const [least, most] = cells.flat().some((value) => value !== null) ? extremesOf(cells.flat()) : [0, 0]
  const whole = isRate(unit) ? quantityAxis(reading, unit, estimates.flat()).max : undefined
  const split =
    reading === settings.reading && (whole !== undefined || (least < threshold && threshold <= most))
  const range: [number, number] = whole === undefined ? [least, most] : [0, whole]
  const texts = estimates.map((row) =>
    row.map((each) => formatQuantity({ ...each, unit }, { apartFrom: split ? [threshold] : [] })),
  )
  const readout = (row: number, column: number): Stop['rows'] => {
    const estimate = estimates[row]![column]!
    const interval = {
      label: result.exact ? 'Bounds' : '95% interval',
      text: formatQuantity({ ...estimate, unit }, { show: 'interval' }),
    }
    return [{ label: reading, text: texts[row]![column]! }, ...(isUncertain(estimate) ? [interval] : [])]
  }
  return drawMap(result, {
    name: 'map',
    title: `${reading} by ${param} and ${by.param}`,
    subtitle: result.exact
      ? `The cells are ${exactBasis(result.exact.coverage)}.`
      : `Each cell is ${count(result.seedCount, 'play')}.`,
    description: `A heat map of ${reading}, which runs from ${format(least)} to ${format(most)}.`,
    x: { label: param, categories: result.values.map((value) => sweptText(result, value)) },
    y: {
      label: by.param,
      categories: result.rows.map(({ value }) => knobText(value, notationIn(result, by.param))),
    },
    cells,
    texts,
    middle: split ? threshold : range[0],
    range,
    format,
    boundary: split && !result.isChoice ? `Boundary at ${format(threshold)}` : undefined,
    readout: (row, column) => ({ rows: readout(row, column) }),
  })
}

function curvesChart({ settings, result }: Measured<'phase-map'>, reading: string): LineChart {
  const { param, by, threshold } = settings
  const { unit } = mappedReading(result, reading)
  const values = rangeValuesOf(result)!
  const crossed = reading === settings.reading && result.rows.some(({ crossings }) => crossings.length > 0)
  const all = result.rows.flatMap(({ estimates }) => estimates[reading]!)
  const series = result.rows.map(({ value, estimates }, tone) => ({
    label: String(value),
    tone,
    x: values,
    ...estimateLine(estimates[reading]!, unit),
  }))
  return {
    kind: 'line',
    name: 'map',
    title: `${reading} by ${param}, for each ${by.param}`,
    subtitle: series.some(({ bands }) => bands)
      ? `Shaded: the ${result.exact ? 'bounds' : '95% interval'}.`
      : undefined,
    description: `One curve of ${reading} for each ${by.param}.`,
    height: 340,
    x: rangeAxis(result, values),
    y: quantityAxis(reading, unit, all),
    series,
    rules: crossed ? [{ axis: 'y', at: threshold, label: formatQuantity({ value: threshold, unit }) }] : [],
  }
}
