import type { ScanChoices } from '#shared/model/game/settings'
import type { PhaseMapChoices } from '#shared/model/kinds/phase-map/types'
import type { RunOrder } from '#shared/model/run'
import type { Game } from '../game/game'
import type { PlacedChoices } from '../game/spec'

/** A game's own run is a scan or, if its file sweeps two parameters and nothing else names one, a map. */
export function ownOrder(
  { scan }: Pick<Game, 'scan'>,
  choices: ScanChoices & Pick<PhaseMapChoices, 'by'>,
  plans: readonly PlacedChoices[] = [],
): RunOrder<'balance' | 'phase-map'> {
  const given = [...plans.map((plan) => plan.choices), choices]
  const isMap = choices.by ?? (scan.by !== undefined && given.every(({ param }) => param === undefined))
  return isMap
    ? { kind: 'phase-map', choices: { ...(choices as PhaseMapChoices), isScan: true } }
    : { kind: 'balance', choices }
}
