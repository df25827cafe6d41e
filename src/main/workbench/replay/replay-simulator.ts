import type { CommandConsent } from '#shared/api/runs'
import { describeKnobs, turnKnobs } from '#shared/model/game/knobs'
import type { PlayTrace } from '#shared/model/game/trace'
import { recordOf } from '#shared/model/records'
import { titleOf, type Run } from '#shared/model/run'
import { unpackPlays } from '../../engine/game/packed-plays'
import type { Point } from '../../engine/game/play-points'
import { outputReader } from '../../engine/game/plays'
import type { Subjects } from '../../engine/kinds/analysis'
import type { Context } from '../context'
import { withSubject } from '../running/measure'
import { storedOrigin } from '../running/origin'

export function replaySimulator(
  context: Context,
  run: Run,
  { knobs, seed, consent }: { knobs: Point; seed: number; consent: CommandConsent },
): Promise<PlayTrace> {
  const job = { title: titleOf(run), origin: storedOrigin(context.db, run.version.id), consent }
  return withSubject(context, job, async ({ subject }) => {
    const { game, maker } = subject as Subjects['balance']
    const inputs = turnKnobs(game.inputs, knobs)
    const { packed } = await maker.play({
      inputs,
      seeds: Float64Array.of(seed),
      where: describeKnobs(knobs),
    })
    const plays = unpackPlays(packed)
    const outputs = recordOf(game.outputs, ({ name }) => [name, outputReader(plays, name)(0)])
    return { outputs, log: [], series: [], truncated: false }
  })
}
