import type { Handlers } from '#shared/api/method'
import type { replayMethods } from '#shared/api/replay'
import type { Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { playedSeeds, seedAt, seedCountOf } from '#shared/model/game/seeds'
import { ProblemError } from '#shared/model/problem'
import { asScan, type Run } from '#shared/model/run'
import type { Snapshot } from '#shared/model/spec-file'
import { listOf } from '#shared/model/words'
import { pointAt, type Point } from '../../engine/game/play-points'
import { MOST_BAND_SEEDS } from '../../engine/game/series-bands'
import { getRun } from '../../store/runs'
import type { Database } from '../../store/sqlite'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import type { ScriptAnswers, ScriptTaskKind } from '../script/protocol'
import { keyed, runScript } from '../script/run-script'
import { listPlays } from './list-plays'
import { replaySimulator } from './replay-simulator'

export function replayHandlers(context: Context): Handlers<typeof replayMethods> {
  const { db, quickPool, scriptQuickPool } = context
  const setupOf = (run: Run<'balance'>, value: Scalar): { snapshot: Snapshot; knobs: Point } => ({
    snapshot: snapshotOf(db, run.version.id),
    knobs: { ...run.settings.fixed, ...pointAt(run.settings, value) },
  })
  /** Undefined unless a script plays the game. */
  async function askScript<Kind extends ScriptTaskKind>(
    kind: Kind,
    setup: ReturnType<typeof setupOf>,
    seeds: number[],
  ): Promise<ScriptAnswers[Kind] | undefined> {
    const found = await quickPool.run('scriptSetup', setup)
    if (!found) return undefined
    const { script, ...order } = found
    return runScript(scriptQuickPool, {
      ...keyed(script),
      kind,
      order: { ...order, seeds: Float64Array.from(seeds) },
    })
  }
  return {
    'plays.list': ({ runId, value, ...query }) => listPlays(db, scanAt(db, runId, value), value, query),
    async 'plays.replay'({ runId, value, seed, allowCommand }) {
      const run = scanAt(db, runId, value)
      const { snapshot, knobs } = setupOf(run, value)
      const trace =
        (await quickPool.run('replayPlay', { snapshot, knobs, seed })) ??
        (await askScript('replay', { snapshot, knobs }, [seed]))
      if (trace) return trace
      if (allowCommand) return replaySimulator(context, run, { knobs, seed, consent: allowCommand })
      throw new ProblemError({
        code: 'no-replay',
        message: 'This game is played by its own simulator, which keeps no log for Playgauge to show.',
        hint: 'To run it again for the outputs of this play, allow it.',
        settings: ['allowCommand'],
      })
    },
    async 'plays.bands'({ runId, value }) {
      const run = scanAt(db, runId, value)
      const played = playedSeeds(run.settings.seeds)
      const seedCount = Math.min(seedCountOf(played), MOST_BAND_SEEDS)
      const seeds = Array.from({ length: seedCount }, (_, index) => seedAt(played, index))
      const setup = setupOf(run, value)
      const series =
        (await quickPool.run('trackSeries', { ...setup, seeds })) ?? (await askScript('bands', setup, seeds))
      return { seedCount, series: series ?? [] }
    },
  }
}

function scanAt(db: Database, runId: string, value: Scalar): Run<'balance'> {
  const run = asScan(getRun(db, runId), 'have its plays looked into')
  if (run.result.values.includes(value)) return run
  const { param, from, to, step, options } = run.settings
  const text = (each: Scalar): string => knobText(each, notationIn(run.result, param))
  const range = options
    ? `over ${listOf(options.map(text))}`
    : `from ${text(from)} to ${text(to)} in steps of ${text(step)}`
  throw new ProblemError({
    code: 'value-not-scanned',
    message: `This run has no plays at ${text(value)}.`,
    hint: param === null ? 'It measured a single point.' : `It swept ${param} ${range}.`,
  })
}
