import type { Finding } from '#shared/model/finding'
import { notationsOf } from '#shared/model/game/knobs'
import type { ReadingTable, ScanResult } from '#shared/model/game/result'
import { seedCountOf } from '#shared/model/game/seeds'
import { scanValues, type ScanSettings } from '#shared/model/game/settings'
import { recordOf } from '#shared/model/records'
import { analyseCurves } from '../../curves/curves'
import type { Reading } from '../../formulas/formula'
import type { Player } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { measurePoints, type Measurement, type MeasureObserver } from '../../game/measure-points'
import { outputsAlong } from '../../game/output-figures'
import { pointAt } from '../../game/play-points'
import { readingFindings } from '../../game/reading-findings'
import type { ReadingValue } from '../../game/readings'

const NO_VALUE: ReadingValue = { estimate: { value: null, low: null, high: null, plays: 0 }, integer: null }

export interface ScanObserver extends MeasureObserver {
  /** Called once, at the end, with what limits the trust in the readings. */
  onFindings?(findings: Finding[]): void
}

export async function scan(
  player: Player,
  game: Game,
  settings: ScanSettings,
  observer?: ScanObserver,
): Promise<ScanResult> {
  const points = scanValues(settings).map((value) => pointAt(settings, value))
  const measured = await measurePoints(
    player,
    holdKnobs(game, settings.fixed),
    points,
    settings.seeds,
    observer,
  )
  observer?.onFindings?.(readingFindings(measured))
  const table = readingTable({ ...game, readings: measured.readings }, settings, measured.points)
  return {
    ...analyseCurves(table, settings, settings.step),
    seedCount: seedCountOf(settings.seeds),
    ...(measured.points.every(({ isExact }) => isExact) && { isDeterministic: true }),
    outputs: measured.outputs,
    ...outputsAlong(
      measured.outputs,
      measured.points.map(({ outputs }) => outputs),
    ),
  }
}

/** The readings at the first `measured.length` values, so that a scan can be drawn while it runs. */
export function readingTable(
  game: Game,
  settings: ScanSettings,
  measured: readonly Measurement[],
): ReadingTable {
  return {
    param: settings.param,
    values: scanValues(settings).slice(0, measured.length),
    ...(settings.options && { isChoice: true }),
    ...notationsOf(game.inputs, [settings.param, ...Object.keys(settings.fixed)]),
    readingInfo: game.readings.map(({ info }) => info),
    ...readingsAlong(game.readings, measured),
  }
}

export function readingsAlong(
  readings: readonly Reading[],
  measured: readonly Measurement[],
): Pick<ReadingTable, 'estimates' | 'readings' | 'intervals'> {
  const columns = readings.map(({ info: { name } }) => ({
    name,
    cells: measured.map((point) => point.readings.get(name) ?? NO_VALUE),
  }))
  return {
    estimates: recordOf(columns, ({ name, cells }) => [name, cells.map(({ estimate }) => estimate)]),
    readings: recordOf(columns, ({ name, cells }) => [name, cells.map(({ integer }) => integer)]),
    intervals: recordOf(
      columns.filter(({ cells }) => cells.every(({ interval }) => interval)),
      ({ name, cells }) => [
        name,
        {
          low: cells.map(({ interval }) => interval!.low),
          high: cells.map(({ interval }) => interval!.high),
        },
      ],
    ),
  }
}
