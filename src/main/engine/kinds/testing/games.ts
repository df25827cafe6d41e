import { playsOf } from '../../compare/testing/runs'
import { compileGame } from '../../game/compile-game'
import { makerInThread, specOf } from '../../game/testing/games'
import { measureImpact } from '../impact/impact'
import { resolveImpactSettings } from '../impact/settings'
import { mapPhases } from '../phase-map/phase-map'
import { resolveMapSettings } from '../phase-map/settings'
import { measureSensitivity } from '../sensitivity/sensitivity'
import { resolveSensitivitySettings } from '../sensitivity/settings'
import { findTippingPoint } from '../tip/search'
import { resolveTipSettings } from '../tip/settings'

function runner(kind, resolve, perform) {
  return async (source, choices = {}, lanes = 1) => {
    const spec = await specOf(source)
    const game = compileGame(spec)
    const settings = resolve(game, choices)
    const batches = []
    const onBatch = (batch) => batches.push(batch)
    const made = await perform(makerInThread(game, lanes), game, settings, { onBatch })
    const run = { kind, settings, result: made.result, checks: [] }
    return { ...run, ...made, run, spec, game, batches, ...playsOf(batches, settings) }
  }
}

export const tip = runner('tip', resolveTipSettings, async (...all) => ({
  result: await findTippingPoint(...all),
}))
export const map = runner('phase-map', resolveMapSettings, async (...all) => ({
  result: await mapPhases(...all),
}))
export const sensitivity = runner('sensitivity', resolveSensitivitySettings, measureSensitivity)
export const impact = runner('impact', resolveImpactSettings, async (maker, game, settings, observer) => {
  const findings = []
  const onFindings = (found) => findings.push(...found)
  return { result: await measureImpact(maker, game, settings, { ...observer, onFindings }), findings }
})

/** A game whose win rate in ‰ is `permille`, a formula over `x`. */
export function curve(permille, more = {}) {
  return {
    params: { x: 0 },
    rules: `return { won: rand(1000) < ${permille} }`,
    scan: { param: 'x', from: 1, to: 100 },
    ...more,
  }
}
