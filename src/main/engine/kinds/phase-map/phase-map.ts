import { notationsOf } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import { sweptValues } from '#shared/model/game/settings'
import { crossingsOf } from '#shared/model/game/sweep'
import { rowValues, type PhaseMapResult, type PhaseMapSettings } from '#shared/model/kinds/phase-map/types'
import type { Player } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { measurePoints, readingsAlong } from '../../game/measure-points'
import type { RunObserver } from '../../observer'

/** Points are numbered row by row. */
export async function mapPhases(
  player: Player,
  game: Game,
  settings: PhaseMapSettings,
  observer: RunObserver = {},
): Promise<PhaseMapResult> {
  const { param, by, seeds, reading, threshold } = settings
  const [values, heldValues] = [sweptValues(settings), rowValues(by)]
  const seedCount = seedCountOf(seeds)
  const points = heldValues.flatMap((value) => values.map((swept) => ({ [param]: swept, [by.param]: value })))
  const measured = await measurePoints(player, holdKnobs(game, settings.fixed), points, seeds, observer)
  const rows = heldValues.map((value, row) => {
    const along = readingsAlong(
      measured.readings,
      measured.points.slice(row * values.length, (row + 1) * values.length),
    )
    return { value, ...along, crossings: crossingsOf(values, along.estimates[reading]!, threshold) }
  })
  const notations = notationsOf(game.inputs, [param, by.param, ...Object.keys(settings.fixed)])
  return {
    param,
    values,
    ...notations,
    readingInfo: measured.readings.map(({ info }) => info),
    rows,
    seedCount,
    outputs: measured.outputs,
    ...(measured.points.every(({ isExact }) => isExact) && { isDeterministic: true }),
  }
}
