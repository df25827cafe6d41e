import type { PhaseMapChoices, PhaseMapResult, PhaseMapSettings } from './phase-map/types'
import type { SensitivityChoices, SensitivityResult, SensitivitySettings } from './sensitivity/types'
import type { TipChoices, TipResult, TipSettings } from './tip/types'

/** The runs that say which number to change, and to what. */
export interface TuningKinds {
  tip: { choices: TipChoices; settings: TipSettings; result: TipResult }
  'phase-map': { choices: PhaseMapChoices; settings: PhaseMapSettings; result: PhaseMapResult }
  sensitivity: { choices: SensitivityChoices; settings: SensitivitySettings; result: SensitivityResult }
}

export type TuningKind = keyof TuningKinds

export function isTuning<Kinded extends { kind: string }>(
  run: Kinded,
): run is Extract<Kinded, { kind: TuningKind }> {
  return run.kind === 'tip' || run.kind === 'phase-map' || run.kind === 'sensitivity'
}
