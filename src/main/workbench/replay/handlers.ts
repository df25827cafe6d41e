import type { Handlers } from '#shared/api/method'
import { EXAMPLE_PLAYS, type replayMethods } from '#shared/api/replay'
import { hasTrainedPlayer } from '#shared/model/game/players'
import { playedSeeds, seedAt, seedCountOf } from '#shared/model/game/seeds'
import { ProblemError } from '#shared/model/problem'
import type { Snapshot } from '#shared/model/spec-file'
import type { Point } from '../../engine/game/play-points'
import { MOST_BAND_SEEDS } from '../../engine/game/series-bands'
import { policiesIn } from '../../engine/players/stored-policies'
import { snapshotOf } from '../../store/versions'
import { storedPlays } from '../compare/stored-plays'
import type { Context } from '../context'
import { playsOf } from '../running/play-again'
import type { ScriptAnswers, ScriptTaskKind } from '../script/protocol'
import { keyed, runScript } from '../script/run-script'
import { listPlays } from './list-plays'
import { playedPlace, type PlayedPlace } from './played-place'
import { replaySimulator } from './replay-simulator'

export function replayHandlers(context: Context): Handlers<typeof replayMethods> {
  const { db, quickPool, scriptQuickPool } = context
  const setupOf = ({ run, knobs }: PlayedPlace): { snapshot: Snapshot; knobs: Point } => ({
    snapshot: snapshotOf(db, run.version.id),
    knobs,
  })
  /** Undefined unless a script plays the game. */
  async function askScript<Kind extends ScriptTaskKind>(
    kind: Kind,
    place: PlayedPlace,
    seeds: number[],
  ): Promise<ScriptAnswers[Kind] | undefined> {
    const found = await quickPool.run('scriptSetup', setupOf(place))
    if (!found) return undefined
    const { script, ...order } = found
    const policies = hasTrainedPlayer(order.inputs)
      ? policiesIn(storedPlays(place.run, await playsOf(context, place.run)).chunk(place.index, 0))
      : undefined
    return runScript(scriptQuickPool, {
      ...keyed(script),
      kind,
      order: { ...order, seeds: Float64Array.from(seeds), policies },
    })
  }
  return {
    async 'plays.list'(request) {
      const place = playedPlace(db, request)
      const { run, index } = place
      if (run.settings.seeds !== 'exact')
        return listPlays(run, (await playsOf(context, run)).chunks(index), request)
      const seeds = Array.from({ length: EXAMPLE_PLAYS }, (_, at) => at + 1)
      const { packed } = (await askScript('play', place, seeds))!
      return listPlays(run, [{ firstSeed: 0, packed }], request)
    },
    async 'plays.replay'({ seed, allowCommand, ...where }) {
      const place = playedPlace(db, where)
      const { snapshot, knobs } = setupOf(place)
      const trace =
        (await quickPool.run('replayPlay', { snapshot, knobs, seed })) ??
        (await askScript('replay', place, [seed]))
      if (trace) return trace
      if (allowCommand) return replaySimulator(context, place.run, { knobs, seed, consent: allowCommand })
      throw new ProblemError({
        code: 'no-replay',
        message: 'This game is played by its own simulator, which keeps no log for Playgauge to show.',
        hint: 'To run it again for the outputs of this play, allow it.',
        settings: ['allowCommand'],
      })
    },
    async 'plays.bands'(where) {
      const place = playedPlace(db, where)
      const played = playedSeeds(place.run.settings.seeds)
      const seedCount = Math.min(seedCountOf(played), MOST_BAND_SEEDS)
      const seeds = Array.from({ length: seedCount }, (_, index) => seedAt(played, index))
      const series =
        (await quickPool.run('trackSeries', { ...setupOf(place), seeds })) ??
        (await askScript('bands', place, seeds))
      return { seedCount, series: series ?? [] }
    },
  }
}
