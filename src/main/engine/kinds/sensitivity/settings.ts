import {
  NUDGE_PERCENT,
  type SensitivityChoices,
  type SensitivitySettings,
} from '#shared/model/kinds/sensitivity/types'
import { givenOnly } from '#shared/model/records'
import type { Game } from '../../game/game'
import type { PlacedChoices } from '../../game/spec'
import { resolveVariantSettings } from '../../game/variants'

export function resolveSensitivitySettings(
  game: Game,
  choices: SensitivityChoices,
  plan: readonly PlacedChoices[] = [],
): SensitivitySettings {
  const { only, skipsEmptyCells, nudgePercent = NUDGE_PERCENT } = choices
  return {
    ...resolveVariantSettings(game, choices, plan),
    nudgePercent,
    ...givenOnly({ only, skipsEmptyCells }),
  }
}
