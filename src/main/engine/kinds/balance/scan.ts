import { notationsOf } from '#shared/model/game/knobs'
import type { LiveCurve, ReadingTable, ScanResult } from '#shared/model/game/result'
import { scanValues, type ScanSettings } from '#shared/model/game/settings'
import { analyseCurves } from '../../curves/curves'
import { curveFindings } from '../../curves/findings'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { basisOf, measurePoints, readingsAlong, type Measurement } from '../../game/measure-points'
import { numbersAlong, outputsAlong } from '../../game/output-figures'
import { pointAt } from '../../game/play-points'
import { spreadsAlong } from '../../game/reading-spreads'
import type { RunObserver } from '../../observer'
import { reportsAlong } from '../../players/reports'

export async function scan(
  maker: PlayMaker,
  game: Game,
  settings: ScanSettings,
  observer: RunObserver = {},
): Promise<ScanResult> {
  const points = scanValues(settings).map((value) => pointAt(settings, value))
  const curve = (soFar: Measurement[]): LiveCurve => ({
    table: readingTable({ ...game, readings: game.readings.slice(0, 1) }, settings, soFar),
    settings,
  })
  const measured = await measurePoints(
    maker,
    holdKnobs(game, settings.fixed),
    points,
    settings.seeds,
    observer,
    curve,
  )
  const table = readingTable({ ...game, readings: measured.readings }, settings, measured.points)
  const curves = analyseCurves(table, settings, settings.step)
  observer.onFindings?.(curveFindings(curves, settings))
  const { exact, ...basis } = basisOf(settings.seeds, measured.points)
  const figures = measured.points.map(({ outputs }) => outputs)
  return {
    ...curves,
    ...basis,
    outputs: measured.outputs,
    ...(game.players.length > 0 &&
      !exact && { players: reportsAlong(measured.points.map(({ players }) => players)) }),
    ...outputsAlong(measured.outputs, figures),
    ...spreadsAlong(measured.points.map(({ spreads }) => spreads)),
    ...(exact && { exact: { ...exact, odds: numbersAlong(measured.outputs, figures, 'odds') } }),
  }
}

/** The readings at the first `measured.length` values, so that a scan can be drawn while it runs. */
function readingTable(game: Game, settings: ScanSettings, measured: readonly Measurement[]): ReadingTable {
  return {
    param: settings.param,
    values: scanValues(settings).slice(0, measured.length),
    ...(settings.options && { isChoice: true }),
    ...notationsOf(game.inputs, [settings.param, ...Object.keys(settings.fixed)]),
    readingInfo: game.readings.map(({ info }) => info),
    ...readingsAlong(game.readings, measured),
  }
}
