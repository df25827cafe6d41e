import type { Estimate } from '../estimate'
import type { Inputs, Param } from './inputs'

export const SKILLS = ['random', 'casual', 'trained'] as const

export type Skill = (typeof SKILLS)[number]

/** The choice parameter that stands for a player. */
export function playerParam(name: string): Param {
  return { name, type: 'name', value: 'trained', options: [...SKILLS], isPlayer: true }
}

/** A casual player is trained too. */
export function hasTrainedPlayer({ params }: Inputs): boolean {
  return params.some(({ isPlayer, value }) => isPlayer && value !== 'random')
}

/** Raise it with any change that makes a training end otherwise. The first edition is not named in its results. */
export const TRAINING_EDITION = 2

/** What the result of any kind of run says of its players. */
export interface TrainingMark {
  /** The `TRAINING_EDITION` that trained them, if any were trained. */
  trainingEdition?: number
}

/** The edition that trained a stored run's players, supposing that it has any. */
export function editionThatTrained(result: object): number {
  return (result as TrainingMark).trainingEdition ?? 1
}

/** What one player did at one value of a scan. */
export interface PlayerReport {
  skill: Skill
  /** As the spec has it. */
  goal: string
  /** In all the plays. A choice between equal options is none. */
  decisions: number
  /** Most offered first. Absent if there are too many to list. */
  options?: OptionUse[]
  /** Of a trained player, if it met few enough situations. Most met first. */
  strategy?: StrategyRow[]
  /** Absent for the random player. */
  learning?: Learning
}

export interface OptionUse {
  name: string
  /** In how many decisions. */
  offered: number
  taken: number
  /** Only where a trained player met it often, and seldom found it a close call. */
  verdict?: 'never' | 'always'
}

export interface StrategyRow {
  seen: string
  options: string[]
  /** How often each was taken. */
  taken: number[]
}

/** Means over the separate trainings, on plays that none of them learnt from. A rate is in thousandths. */
export interface Learning {
  unit: 'permille' | 'plain'
  /** It learnt against other trained players. Its goal is then measured against random ones. */
  isSelfPlay: boolean
  /** The goal after some plays of training, from 0 on. */
  curve: { plays: number; goal: Estimate }[]
  /** Up to this many plays it learnt on the spec's own values, and then on those of this point. */
  adaptedFrom: number
  random: Estimate
  trained: Estimate
}

/** One call of `choose` in a replay. */
export interface TracedDecision {
  player: string
  seen: string
  /** Equal options are listed once. */
  options: {
    name: string
    /** How much the player leant to it, from 0 to 1. Absent for the random player. */
    leaning?: number
    /** The goal that it expected of it, where it knew the very situation. */
    worth?: number
  }[]
  /** Index into `options`. */
  taken: number
  /** It picked at random, as a casual player sometimes does. */
  isMistake?: true
}
