import type { CheckResult } from './figure'
import type { Finding } from './finding'
import type { TrainingMark } from './game/players'
import type { CurvesResult, ScanResult } from './game/result'
import type { AnalysisSettings, ScanChoices, ScanSettings } from './game/settings'
import type { ImpactChoices, ImpactResult, ImpactSettings } from './kinds/impact/types'
import type { PhaseMapChoices, PhaseMapResult, PhaseMapSettings } from './kinds/phase-map/types'
import type { SensitivityChoices, SensitivityResult, SensitivitySettings } from './kinds/sensitivity/types'
import type { SolveChoices, SolveResult, SolveSettings } from './kinds/solve/types'
import type { StoryResult } from './kinds/story/result'
import type { StorySettings } from './kinds/story/settings'
import type { TipChoices, TipResult, TipSettings } from './kinds/tip/types'
import type { SpecKind, VersionEntry } from './library'
import type { Override } from './overrides'
import { ProblemError } from './problem'

/**
 * What each kind of run is asked with, what that resolves to, and what it answers.
 * Settings are always valid choices, so a run can be ordered again from what is stored.
 */
export interface RunKinds {
  balance: { choices: ScanChoices; settings: ScanSettings; result: ScanResult & TrainingMark }
  readings: { choices: ScanChoices; settings: AnalysisSettings; result: CurvesResult }
  story: { choices: Partial<StorySettings>; settings: StorySettings; result: StoryResult }
  tip: { choices: TipChoices; settings: TipSettings; result: TipResult & TrainingMark }
  'phase-map': { choices: PhaseMapChoices; settings: PhaseMapSettings; result: PhaseMapResult & TrainingMark }
  sensitivity: {
    choices: SensitivityChoices
    settings: SensitivitySettings
    result: SensitivityResult & TrainingMark
  }
  solve: { choices: SolveChoices; settings: SolveSettings; result: SolveResult & TrainingMark }
  impact: { choices: ImpactChoices; settings: ImpactSettings; result: ImpactResult & TrainingMark }
}

export type RunKind = keyof RunKinds

/** The kind of spec that each kind of run measures. */
export const SUBJECT_OF = {
  balance: 'balance',
  readings: 'readings',
  story: 'story',
  tip: 'balance',
  'phase-map': 'balance',
  sensitivity: 'balance',
  solve: 'balance',
  impact: 'balance',
} as const satisfies Record<RunKind, SpecKind>

/** A run that asks a question of its own, unlike the one that a spec gets when it is dropped. */
export function isFollowUp({ kind, settings }: { kind: RunKind; settings: object }): boolean {
  return SUBJECT_OF[kind] !== kind && !('isScan' in settings)
}

/** The kinds of run that play a game. */
export type GameKind = {
  [Kind in RunKind]: (typeof SUBJECT_OF)[Kind] extends 'balance' ? Kind : never
}[RunKind]

export type RunOrder<Kind extends RunKind = RunKind> = {
  [K in Kind]: { kind: K; choices: RunKinds[K]['choices'] }
}[Kind]

/** The part of a run that depends on nothing but spec and settings. */
export type Measured<Kind extends RunKind = RunKind> = {
  [K in Kind]: { kind: K; settings: RunKinds[K]['settings']; result: RunKinds[K]['result'] }
}[Kind]

export interface RunFacts {
  id: string
  /** `hash` is that of the version's files. */
  spec: { id: number; name: string; hash: string }
  version: Pick<VersionEntry, 'id' | 'number' | 'label' | 'note'>
  /** The answer in one line. */
  sentence: string
  /** Empty if it is the run that its file alone would give. */
  overrides: Override[]
  findings: Finding[]
  checks: CheckResult[]
  elapsedMs: number
  /** ISO 8601, in UTC. */
  createdAt: string
  productVersion: string
  label: string
  note: string
}

export type Run<Kind extends RunKind = RunKind> = RunFacts & Measured<Kind>

export type RunSummary<Kind extends RunKind = RunKind> = RunFacts &
  { [K in Kind]: { kind: K; settings: RunKinds[K]['settings'] } }[Kind]

/** The order that gives the same settings again, on this version or another. */
export function orderOf({ kind, settings }: RunSummary): RunOrder {
  return { kind, choices: settings } as RunOrder
}

/** The kinds of run that play the same seeds at each of some places. */
export type SweepKind = 'balance' | 'phase-map'

/** For what only they can do, such as listing their plays. `deed` completes "Only … can". */
export function asSweep<Given extends RunSummary>(
  run: Given,
  deed: string,
  code = 'wrong-kind',
): Extract<Given, { kind: SweepKind }> {
  if (run.kind === 'balance' || run.kind === 'phase-map') return run as Extract<Given, { kind: SweepKind }>
  throw new ProblemError({ code, message: `Only the scan or map of a game can ${deed}.` })
}

/** "Cinder Deck v7" */
export function titleOf({ spec, version }: Pick<RunFacts, 'spec' | 'version'>): string {
  return `${spec.name} v${version.number}`
}

/** What the user wrote about a run's version, and then about the run. */
export function annotationsOf(
  run: Pick<RunFacts, 'version' | 'label' | 'note'>,
  field: 'label' | 'note',
): string[] {
  return [...new Set([run.version[field], run[field]])].filter(Boolean)
}
