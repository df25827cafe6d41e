export type TuningKind = 'tip' | 'phase-map' | 'sensitivity'

export function isTuning<Kinded extends { kind: string }>(
  run: Kinded,
): run is Extract<Kinded, { kind: TuningKind }> {
  return run.kind === 'tip' || run.kind === 'phase-map' || run.kind === 'sensitivity'
}
