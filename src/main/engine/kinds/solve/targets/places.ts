import type { Scalar } from '#shared/model/game/inputs'
import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import { scanValues, sweptValues, valueCountOf, type ScanSettings } from '#shared/model/game/settings'
import { rowValues } from '#shared/model/kinds/phase-map/types'
import { unlessRefused } from '#shared/model/problem'
import { within, type GoalRange, type ReadingSubject } from '../../../checks/check'
import type { Game } from '../../../game/game'
import { findKnob } from '../../../game/knob-values'
import type { Point } from '../../../game/play-points'
import { usualStep } from '../../../game/resolve-plays'
import { resolveScan } from '../../../game/resolve-settings'
import { resolveMapSettings } from '../../phase-map/settings'

/** A check on a longer stretch of a number that the file does not sweep is left out. */
const MOST_UNSCANNED_VALUES = 100

/** Every place that a check on a reading speaks of, also where the file's own run does not go. */
export function pointsFor(game: Game, { at, everywhere }: ReadingSubject): Point[] {
  const [swept, knobs] = [sweptInFile(game), knobsOf(game.inputs)]
  const wanted = new Map(everywhere || game.scan.by !== undefined ? swept : [])
  for (const { knob, wanted: named } of at)
    wanted.set(
      knob,
      typeof named === 'object' ? valuesIn(named, findKnob(knobs, knob), swept.get(knob)) : [named],
    )
  return [...wanted].reduce<Point[]>(
    (points, [name, values]) =>
      points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))),
    [{}],
  )
}

/** The curves that a check on a whole curve speaks of: one, or each row of a map. Each holds only its row. */
export function sweepsFor(game: Game, param: string | null): ScanSettings[] {
  const sweep = unlessRefused(() => resolveScan(game, { param }))
  if (!sweep || sweep.options || valueCountOf(sweep) < 2) return []
  const { by } = game.scan
  if (by === undefined || by === param) return [{ ...sweep, fixed: {} }]
  return sweptInFile(game)
    .get(by)!
    .map((row) => ({ ...sweep, fixed: { [by]: row } }))
}

function sweptInFile(game: Game): Map<string, Scalar[]> {
  const scan = resolveScan(game)
  const by = game.scan.by === undefined ? undefined : resolveMapSettings(game, {}).by
  const swept = new Map<string, Scalar[]>()
  if (scan.param !== null) swept.set(scan.param, scanValues(scan))
  if (by) swept.set(by.param, rowValues(by))
  return swept
}

function valuesIn(range: GoalRange, knob: Knob, listed = optionsOf(knob)): Scalar[] {
  if (listed) return listed.filter((value) => within(Number(value), range))
  const steps = { from: range.low, to: range.high, step: usualStep(knob, range.low, range.high) }
  return valueCountOf(steps) > MOST_UNSCANNED_VALUES ? [] : sweptValues(steps)
}
