import { seedCountOf } from '#shared/model/game/seeds'
import { valueCountOf } from '#shared/model/game/settings'
import {
  DEFAULT_MAX_SEEDS,
  FEWEST_FIRST_SEEDS,
  firstSeedsFor,
  type TipChoices,
  type TipSettings,
} from '#shared/model/kinds/tip/types'
import { formatInteger } from '#shared/model/words'
import { aggregatesIn } from '../../formulas/formula'
import type { Game } from '../../game/game'
import { resolveScan } from '../../game/resolve-settings'
import { badScan, findReading, sweepOf } from '../../game/resolve-sweep'
import type { PlacedChoices } from '../../game/spec'

const MOST_MAX_SEEDS = 10_000_000
/** A mean can rest on a rare, large outcome. Until some play has had it, the mean's interval is far too narrow. */
const FEWEST_SEEDS_FOR_A_MEAN = 1000
const MOST_SEARCHED_VALUES = 1_000_000_000

export function resolveTipSettings(
  game: Game,
  choices: TipChoices,
  plan: readonly PlacedChoices[] = [],
): TipSettings {
  const reading = findReading(game, choices.reading)
  const scan = resolveScan(game, choices, plan, { anySize: true, reading })
  const sweep = sweepOf(scan, reading, 'A tipping point')
  if (valueCountOf(sweep) > MOST_SEARCHED_VALUES) {
    const message = `A tipping point is sought among ${formatInteger(MOST_SEARCHED_VALUES)} values at most.`
    throw badScan(message, 'Use a larger step or a narrower range.')
  }
  const asked = choices.seeds === 'exact' ? undefined : choices.seeds
  const maxSeeds = choices.maxSeeds ?? Math.max(DEFAULT_MAX_SEEDS, asked ?? 0)
  if (maxSeeds < FEWEST_FIRST_SEEDS || maxSeeds > MOST_MAX_SEEDS) {
    const allowed = `${FEWEST_FIRST_SEEDS} to ${formatInteger(MOST_MAX_SEEDS)}`
    throw badScan(`The most seeds at a value must be ${allowed}, not ${formatInteger(maxSeeds)}.`)
  }
  if (scan.seeds === 'exact') return { ...sweep, seeds: 'exact', maxSeeds }
  const wanted = asked ?? firstSeedsFor(seedCountOf(sweep.seeds))
  const usesMean = aggregatesIn(reading.formula).some(({ statistic }) => statistic !== 'rate')
  const fewest = usesMean ? FEWEST_SEEDS_FOR_A_MEAN : FEWEST_FIRST_SEEDS
  return { ...sweep, seeds: Math.min(maxSeeds, Math.max(fewest, wanted)), maxSeeds }
}
