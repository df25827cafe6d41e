import type { Notation, Scalar } from './game/inputs'
import type { AnalysisSettings, ScanSettings, SeedsOrExact } from './game/settings'
import type { StorySettings } from './kinds/story/settings'
import type { Unit } from './quantity'
import { sameJson } from './records'

/** The settings that are a single number, and need nothing else to be told. */
export type NumberSetting = 'tolerance' | 'driftWarnPermille' | Exclude<keyof StorySettings, 'runOnTo'>

/** A choice with all its options has only `param`, which is null for a single point. `by` is a map's rows. */
export type SweepSetting = Notation &
  Pick<ScanSettings, 'param'> &
  Partial<Pick<ScanSettings, 'from' | 'to' | 'step' | 'options'>> & { by?: SweepSetting }

export type WindowsSetting = Pick<AnalysisSettings, 'window' | 'windows' | 'windowsInSteps'>

interface Differs<Value> {
  value: Value
  /** What the file says, or gets by saying nothing. */
  inFile: Value
}

/** `declared` is the parameter's own value, where the file's scan holds it at another. */
export type HeldValue = { setting: 'fixed'; name: string; declared?: Scalar } & Notation & Differs<Scalar>

/** One way in which a run differs from what its file alone would give. */
export type Override =
  | HeldValue
  /** Without `inFile` if the file's own scan cannot be made. */
  | { setting: 'sweep'; value: SweepSetting; inFile?: SweepSetting }
  | ({ setting: 'seeds' } & Differs<SeedsOrExact>)
  | ({ setting: 'threshold'; reading: string; unit: Unit } & Differs<number>)
  | ({ setting: 'windows' } & Differs<WindowsSetting>)
  | ({ setting: 'direction' } & Differs<AnalysisSettings['direction']>)
  | ({ setting: NumberSetting } & Differs<number>)

/** Tells it from the other overrides of its run: `seeds`, `fixed.bonus`. */
export function overrideKey(override: Override): string {
  return override.setting === 'fixed' ? `fixed.${override.name}` : override.setting
}

export function heldValuesOf(overrides: readonly Override[]): HeldValue[] {
  return overrides.filter((override) => override.setting === 'fixed')
}

export function includesOverride(overrides: readonly Override[], wanted: Override): boolean {
  return overrides.some((override) => sameJson(override, wanted))
}
