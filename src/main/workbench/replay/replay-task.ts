import { turnKnobs } from '#shared/model/game/knobs'
import type { PlayTrace, SeriesBands } from '#shared/model/game/trace'
import { Recent } from '#shared/model/recent'
import type { Snapshot } from '#shared/model/spec-file'
import { listSeeds, type BatchOrder } from '../../engine/game/batch'
import type { Point } from '../../engine/game/play-points'
import { describePoint } from '../../engine/game/sample'
import { seriesBands } from '../../engine/game/series-bands'
import { compileRules } from '../../engine/rules/compile'
import { RulesMachine } from '../../engine/rules/machine'
import type { CompiledScript } from '../../engine/script/compiled'
import { hashOf } from '../../specs/snapshot-hash'
import { readSnapshot } from '../running/read-snapshot'
import { scriptOf } from '../running/script-of'

interface Setup {
  snapshot: Snapshot
  knobs: Point
}

type ScriptSetup = Pick<BatchOrder, 'inputs' | 'where'> & { script: CompiledScript }

const machines = new Recent<RulesMachine>(2)

/** Undefined unless rules play the game. */
export async function replayPlay(setup: Setup & { seed: number }): Promise<PlayTrace | undefined> {
  return (await machineFor(setup))?.replay(setup.seed)
}

/** Undefined unless rules play the game. */
export async function trackSeries(setup: Setup & { seeds: number[] }): Promise<SeriesBands[] | undefined> {
  const machine = await machineFor(setup)
  return machine && seriesBands((seed) => machine.replay(seed).series, setup.seeds)
}

/** For a run under way, whose game is known to be played by rules. */
export async function trackOrder({
  snapshot,
  order,
}: {
  snapshot: Snapshot
  order: BatchOrder
}): Promise<SeriesBands[]> {
  const machine = (await machineFor({ snapshot, knobs: {} }))!
  machine.setInputs(order.inputs)
  return seriesBands((seed) => machine.replay(seed).series, listSeeds(order).seeds)
}

/** What a script process needs to replay. Undefined unless a script plays the game. */
export async function scriptSetup({ snapshot, knobs }: Setup): Promise<ScriptSetup | undefined> {
  const spec = await readSnapshot(snapshot)
  if (spec.kind !== 'balance') return undefined
  const script = await scriptOf(spec)
  return script ? { script, inputs: turnKnobs(spec, knobs), where: describePoint(spec, knobs) } : undefined
}

async function machineFor({ snapshot, knobs }: Setup): Promise<RulesMachine | undefined> {
  const spec = await readSnapshot(snapshot)
  if (spec.kind !== 'balance' || spec.play.kind !== 'rules') return undefined
  const { source } = spec.play
  const machine = machines.get(
    hashOf(snapshot),
    () => new RulesMachine(compileRules(source, spec, { replay: true })),
  )
  machine.setInputs(turnKnobs(spec, knobs))
  return machine
}
