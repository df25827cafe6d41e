import { noteOf, type Finding } from '#shared/model/finding'
import { isWhole } from '#shared/model/game/exact'
import { EVEN, type Matchups } from '#shared/model/kinds/phase-map/matchups'
import { pairsOptions, rowValues, type PhaseMapSettings } from '#shared/model/kinds/phase-map/types'
import type { Game } from '../../../game/game'
import type { Measurement } from '../../../game/measure-points'
import { findReading } from '../../../game/resolve-sweep'
import { ignoresSeats, isFirstWins } from './contest'
import { PairingGrid, type PairingRate } from './grid'
import { matchupsOf } from './matchups'

/** The game, set to keep what matchups need if its map may have them. */
export function readyForMatchups(game: Game, settings: PhaseMapSettings): Game {
  const mapped = findReading(game, settings.reading)
  if (!pairsOptions(settings) || isFirstWins(mapped, settings) === 'no') return game
  const readings = game.readings.map((each) => (each === mapped ? { ...each, keepsResamples: true } : each))
  return { ...game, readings }
}

/** `cells` are a map's, row by row. A note says why a map of the same options has no matchups. */
export function findMatchups(
  game: Game,
  settings: PhaseMapSettings,
  cells: readonly Measurement[],
): { matchups?: Matchups; findings: Finding[] } {
  if (!pairsOptions(settings)) return { findings: [] }
  const { param, by, options = [], reading } = settings
  const mapped = findReading(game, reading)
  const none = (reason: string): { findings: Finding[] } => ({
    findings: [
      noteOf({ code: 'no-matchups', message: `There are no matchups, since ${reason}.`, ...mapped.place }),
    ],
  })
  const notWins = `${reading} does not look like the rate at which ${param} beats ${by.param}. If these are two sides, make that rate the first reading, with a name such as firstWins`
  const verdict = isFirstWins(mapped, settings)
  if (verdict === 'no') return none(notWins)

  const rows = options.map((option) => rowValues(by).indexOf(option))
  const pairings = options.map((_, column) =>
    rows.map((row): PairingRate => {
      const { estimate, resamples = [] } = cells[row * options.length + column]!.readings.get(reading)!
      return { estimate, resamples }
    }),
  )
  if (pairings.flat().some(({ estimate }) => estimate.value === null))
    return none(`${reading} has no value in some pairings`)
  if (cells.some(({ coverage }) => coverage && !isWhole(coverage)))
    return none('not every outcome could be weighed. Play seeds instead')
  if (pairings.flat().some(({ estimate }) => estimate.value! < 0 || estimate.value! > 2 * EVEN))
    return none(notWins)
  const grid = new PairingGrid(
    pairings,
    cells.every(({ isExact, coverage }) => isExact || coverage !== undefined),
  )
  const matchups = matchupsOf(options.map(String), grid)
  return verdict === 'perhaps' && ignoresSeats(grid, matchups) ? none(notWins) : { matchups, findings: [] }
}
