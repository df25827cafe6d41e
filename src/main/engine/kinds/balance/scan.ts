import { notationsOf } from '#shared/model/game/knobs'
import type { LiveCurve, ReadingTable, ScanResult } from '#shared/model/game/result'
import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
import { scanValues, type ScanSettings } from '#shared/model/game/settings'
import { analyseCurves } from '../../curves/curves'
import { curveFindings } from '../../curves/findings'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { basisOf, measurePoints, readingsAlong, type Measurement } from '../../game/measure-points'
import { pointAt } from '../../game/play-points'
import type { RunObserver } from '../../observer'
import { reportsAlong } from '../../players/reports'

/** Summing up this many numbers at one point, or showing this many figures, takes about a twentieth of a second. */
const BRIEF = { numbersAtAPoint: 1_000_000, figures: 2500 }
/** How many numbers a list, a record or a reading by name is taken to have. */
const NUMBERS_A_COLLECTION = 40

export function isBriefScan({ outputs, readings }: Game, settings: ScanSettings): boolean {
  const collections =
    outputs.filter(({ type }) => type === 'numbers' || type === 'record').length +
    readings.filter(({ info }) => info.by !== undefined).length
  const width = Math.max(outputs.length, readings.length) + NUMBERS_A_COLLECTION * collections
  return (
    width * seedCountOf(playedSeeds(settings.seeds)) <= BRIEF.numbersAtAPoint &&
    width * scanValues(settings).length <= BRIEF.figures
  )
}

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
  const { figures, outputs } = measured
  return {
    ...curves,
    ...basis,
    outputs,
    ...(game.players.length > 0 &&
      !exact && { players: reportsAlong(measured.points.map(({ players }) => players)) }),
    ...figures.ofOutputs(outputs),
    ...figures.ofSpreads(),
    ...(exact && { exact: { ...exact, odds: figures.odds(outputs) } }),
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
