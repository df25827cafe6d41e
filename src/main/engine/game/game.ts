import type { Inputs, Output, Scalar } from '#shared/model/game/inputs'
import { turnKnobs } from '#shared/model/game/knobs'
import { TRAINING_EDITION } from '#shared/model/game/players'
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
  /** Set to make a stored run again, whose players may have been trained by an earlier edition than today's. */
  trainingEdition?: number
  outputs: Output[]
  readings: Reading[]
  scan: OwnScan
}

export function trainingEditionOf({ trainingEdition = TRAINING_EDITION }: Game): number {
  return trainingEdition
}

export function holdKnobs(game: Game, fixed: Readonly<Record<string, Scalar>>): Game {
  return { ...game, inputs: turnKnobs(game.inputs, fixed) }
}
