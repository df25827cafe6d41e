import type { Inputs } from '#shared/model/game/inputs'
import type { ScanChoices } from '#shared/model/game/settings'
import type { Place } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'

/** Settings as a file gives them, with the place of each so that an error can point at it. */
export interface PlacedChoices {
  choices: ScanChoices
  /** Keyed by setting (`from`), or by setting and name (`fixed.enemyHp`, `direction.win`). */
  places: Record<string, Place>
}

/** A spec's own scan. `param: [a, b]` makes it a map, of `a` by `b`. */
export interface OwnScan extends PlacedChoices {
  by?: string
}

/** How one play is made: by a script, by integer rules, or by the designer's own program. */
export type Play =
  { kind: 'script' | 'rules'; source: SourceText } | { kind: 'simulator'; command: string[]; place: Place }

/** Someone who makes a script's choices. Each also has a parameter of its name, for its skill. */
export interface PlayerSpec {
  name: string
  goal: SourceText
  /** How often it picks at random when it is casual. */
  mistakes: number
}

/** A game that Playgauge can play. Its shape is checked; its rules and formulas are not yet compiled. */
export interface BalanceSpec extends Inputs {
  kind: 'balance'
  name: string
  description?: string
  play: Play
  players: PlayerSpec[]
  /** Empty when the spec leaves the readings to their default. */
  readings: { name: string; formula: SourceText }[]
  scan: OwnScan
  /** Design goals, one sentence each. */
  checks: SourceText[]
}

/** Readings measured elsewhere, sorted by swept value. */
export interface ReadingsSpec {
  kind: 'readings'
  name: string
  param: string
  values: number[]
  readings: { name: string; values: number[] }[]
}
