import { pairedSeedsFor, type VariantSettings } from '#shared/model/game/effect'
import { headlineOf } from '#shared/model/game/result'
import { playedSeeds } from '#shared/model/game/seeds'
import type { Basis } from './follow-up'

/** Holds the swept parameter at its critical point, where a change has the most room to show. */
export function variantSettingsAfter({ settings, result }: Basis): VariantSettings {
  const { param, criticalPoint } = result
  const critical = param !== null && criticalPoint !== null && { [param]: criticalPoint }
  return {
    reading: headlineOf(result).name,
    seeds: pairedSeedsFor(playedSeeds(settings.seeds)),
    fixed: { ...settings.fixed, ...critical },
  }
}
