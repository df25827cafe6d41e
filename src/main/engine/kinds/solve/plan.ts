import { hasTrainedPlayer } from '#shared/model/game/players'
import type { SolveSettings } from '#shared/model/kinds/solve/types'
import { holdKnobs, trainingEditionOf, type Game } from '../../game/game'
import type { Search } from './find-setting'
import { roughSeeds, scoutingSeeds } from './seeds'
import type { Target } from './targets/target'

/** How widely a solve looks, and on which seeds. */
export function planOf(
  game: Game,
  { vary, seeds, fixed }: SolveSettings,
  targets: readonly Target[],
): Pick<Search, 'effort' | 'scouting' | 'framing'> {
  if (!hasTrainedPlayer(holdKnobs(game, fixed).inputs)) {
    const effort = { spread: 16 + 8 * vary.length, walks: 2, lines: 9, rounds: 3 }
    return { effort, scouting: scoutingSeeds(seeds, targets), framing: seeds }
  }
  // Training costs far more than the plays do. So few settings are tried, and the way is found with one training of each.
  const effort = { spread: 4 + 2 * vary.length, walks: 1, lines: 5, rounds: 3 }
  if (trainingEditionOf(game) === 1) return { effort, scouting: seeds, framing: seeds }
  const scouting = roughSeeds(seeds, targets)
  return { effort: { ...effort, rounds: 1 }, scouting, framing: scouting }
}
