import type { Output } from '#shared/model/game/inputs'
import { turnKnobs } from '#shared/model/game/knobs'
import { playedSeeds, seedAt, seedCountOf } from '#shared/model/game/seeds'
import { scanValues } from '#shared/model/game/settings'
import { unlessRefused } from '#shared/model/problem'
import type { Batch, BatchOrder } from './batch'
import { pointAt } from './play-points'
import { resolvePlays, type PlaySettings } from './resolve-plays'
import { describePoint, OutputTotals } from './sample'
import type { BalanceSpec } from './spec'

const TRIAL_SEEDS = 32
const AS_DECLARED: PlaySettings = { param: null, from: 0, to: 0, step: 1, seeds: TRIAL_SEEDS, fixed: {} }

/**
 * A script's outputs are only known by playing it. These are a few of the plays that the spec's own scan
 * would make, at both its ends, so what they show depends on the spec alone.
 */
export function trialOrders(spec: Pick<BalanceSpec, 'params' | 'tables' | 'scan'>): BatchOrder[] {
  const inputs = { params: spec.params, tables: spec.tables }
  // A scan that cannot be made as it is written may yet be mended by flags, and is refused later if not.
  const settings = unlessRefused(() => resolvePlays(spec, [spec.scan])) ?? AS_DECLARED
  const values = scanValues(settings)
  const played = playedSeeds(settings.seeds)
  const length = Math.min(TRIAL_SEEDS, seedCountOf(played))
  const seeds = Float64Array.from({ length }, (_, index) => seedAt(played, index))
  return [...new Set([values[0]!, values.at(-1)!])].map((value) => {
    const point = pointAt(settings, value)
    return {
      inputs: turnKnobs(inputs, { ...settings.fixed, ...point }),
      seeds,
      where: describePoint(inputs, point),
    }
  })
}

export function outputsOfTrial(batches: readonly Batch[]): Output[] {
  const totals = new OutputTotals()
  for (const output of batches.flatMap(({ outputs }) => outputs)) totals.add(output)
  return totals.list()
}
