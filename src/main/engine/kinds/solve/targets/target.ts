import type { ReadingEstimate } from '#shared/model/estimate'
import type { ScanResult } from '#shared/model/game/result'
import type { ScanSettings } from '#shared/model/game/settings'
import type { Unit } from '#shared/model/quantity'
import type { Check } from '../../../checks/check'
import type { Reading } from '../../../formulas/formula'
import type { Measurement } from '../../../game/measure-points'
import type { Point } from '../../../game/play-points'
import { depthOf, type Assessment, type Gauge } from '../search/gauge'

/** What was played at one setting. */
export interface PlayedSetting {
  at(point: Point): Measurement
  along(sweep: ScanSettings): ScanResult
}

/** A check, with what must be played to judge it. */
export interface Target {
  check: Check
  unit: Unit
  /** That of the figures which steer the search. */
  reading: Reading
  points: Point[]
  sweeps: ScanSettings[]
  assess(measured: PlayedSetting): Assessment
  /** A stand-in that takes fewer plays, for finding the way. */
  sketch?: Target
}

export const NO_VALUE: ReadingEstimate = { value: null, low: null, high: null, plays: 0 }

/** A check of several figures needs them all, and is shown by the worst. */
export function together(figures: Assessment[]): Assessment {
  const failing = figures.filter(({ passes }) => !passes)
  const worst = (failing.length > 0 ? failing : figures).reduce((least, each) =>
    leastDepthOf(each.gauges) < leastDepthOf(least.gauges) ? each : least,
  )
  return {
    ...worst,
    gauges: figures.flatMap(({ where, gauges }) =>
      gauges.map((gauge) => ({ ...gauge, key: `${gauge.key} ${where}` })),
    ),
    isExact: figures.every(({ isExact }) => isExact),
  }
}

export function leastDepthOf(gauges: Gauge[]): number {
  return Math.min(...gauges.map(depthOf))
}

export function isRate({ formula }: Reading): boolean {
  return formula.kind === 'aggregate' && formula.statistic === 'rate'
}
