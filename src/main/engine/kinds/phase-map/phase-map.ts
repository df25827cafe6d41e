import { notationsOf } from '#shared/model/game/knobs'
import { scanValues } from '#shared/model/game/settings'
import { crossingsOf } from '#shared/model/game/sweep'
import { rowValues, type PhaseMapResult, type PhaseMapSettings } from '#shared/model/kinds/phase-map/types'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { basisOf, measurePoints, readingsAlong, type Measurements } from '../../game/measure-points'
import type { RunObserver } from '../../observer'
import { findMatchups, readyForMatchups } from './matchups/measure'

/** Points are numbered row by row. */
export async function mapPhases(
  maker: PlayMaker,
  game: Game,
  settings: PhaseMapSettings,
  observer: RunObserver = {},
): Promise<PhaseMapResult> {
  const { param, options, by, seeds, reading, threshold } = settings
  const [values, heldValues] = [scanValues(settings), rowValues(by)]
  const points = heldValues.flatMap((value) => values.map((swept) => ({ [param]: swept, [by.param]: value })))
  const held = readyForMatchups(holdKnobs(game, settings.fixed), settings)
  const measured = await measurePoints(maker, held, points, seeds, observer)
  const rows = heldValues.map((value, row) => {
    const along = readingsAlong(
      measured.readings,
      measured.points.slice(row * values.length, (row + 1) * values.length),
    )
    const crossings = options ? [] : crossingsOf(values as number[], along.estimates[reading]!, threshold)
    return { value, ...along, crossings }
  })
  const { matchups, findings } = findMatchups(game, settings, measured.points)
  observer.onFindings?.(findings)
  const names = namesGiven(measured)
  const notations = notationsOf(game.inputs, [param, by.param, ...Object.keys(settings.fixed)])
  return {
    param,
    values,
    ...(options && { isChoice: true }),
    ...notations,
    readingInfo: measured.readings.map(({ info }) => info),
    rows,
    ...basisOf(seeds, measured.points),
    outputs: measured.outputs,
    ...(names.length > 0 && { names: Object.fromEntries(names) }),
    ...(matchups && { matchups }),
  }
}

function namesGiven({ outputs, figures }: Measurements): [output: string, names: string[]][] {
  return Object.entries(figures.shares(outputs)).map(([output, cells]) => [
    output,
    [...new Set(cells.flat().map(({ name }) => name))].sort(),
  ])
}
