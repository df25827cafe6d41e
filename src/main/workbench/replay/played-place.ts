import type { Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import type { ScanSettings } from '#shared/model/game/settings'
import { rowValues } from '#shared/model/kinds/phase-map/types'
import { ProblemError } from '#shared/model/problem'
import { asSweep, type Run, type SweepKind } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import { pointAt, type Point } from '../../engine/game/play-points'
import { getRun } from '../../store/runs'
import type { Database } from '../../store/sqlite'

/** One value of a scan, or one cell of a map. */
export interface PlayedPlace {
  run: Run<SweepKind>
  /** Among the run's stored points. */
  index: number
  /** All that are not at their declared values there. */
  knobs: Point
}

type Swept = Pick<ScanSettings, 'param'> & Partial<Pick<ScanSettings, 'from' | 'to' | 'step' | 'options'>>

export function playedPlace(
  db: Database,
  { runId, value, row }: { runId: string; value: Scalar; row?: Scalar },
): PlayedPlace {
  const run = asSweep(getRun(db, runId), 'have its plays looked into')
  const { settings, result } = run
  const indexOf = (
    wanted: Scalar | undefined,
    values: Scalar[],
    { param, from, to, step, options }: Swept,
  ): number => {
    if (wanted !== undefined && values.includes(wanted)) return values.indexOf(wanted)
    const text = (each: Scalar): string => knobText(each, notationIn(result, param))
    const range = options
      ? `over ${listOf(options.map(text))}`
      : `from ${text(from!)} to ${text(to!)} in steps of ${text(step!)}`
    throw new ProblemError({
      code: 'value-not-scanned',
      message:
        wanted === undefined
          ? `A map's plays also need a value of ${param!}.`
          : `This run has no plays at ${text(wanted)}.`,
      hint: param === null ? 'It measured a single point.' : `It swept ${param} ${range}.`,
    })
  }
  const column = indexOf(value, result.values, settings)
  const knobs = { ...settings.fixed, ...pointAt(settings, value) }
  if (!('by' in settings)) return { run, index: column, knobs }
  const { by } = settings
  const index = indexOf(row, rowValues(by), by) * result.values.length + column
  return { run, index, knobs: { ...knobs, [by.param]: row! } }
}
