import type { Inputs, Output, Scalar } from '#shared/model/game/inputs'
import { turnKnobs } from '#shared/model/game/knobs'
import type { Reading } from '../formulas/formula'
import type { Goal } from '../players/goals'
import type { CompiledRules } from '../rules/compiled'
import type { CompiledScript } from '../script/compiled'
import type { OwnScan } from './spec'

/** A balance spec, compiled and ready to play. Plain data, so that it can be posted between threads. */
export interface Game {
  kind: 'balance'
  inputs: Inputs
  /** Both are null if the designer's own simulator plays it. */
  rules: CompiledRules | null
  script: CompiledScript | null
  players: { name: string; goal: Goal }[]
  outputs: Output[]
  readings: Reading[]
  scan: OwnScan
}

export function holdKnobs(game: Game, fixed: Readonly<Record<string, Scalar>>): Game {
  return { ...game, inputs: turnKnobs(game.inputs, fixed) }
}
