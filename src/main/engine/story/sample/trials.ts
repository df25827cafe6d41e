import { entryOf } from '#shared/model/collections'

/** Over some playthroughs. Each weighs as 1 over the chance that it went the way that it did. */
export interface TrialWeights {
  count: number
  sum: number
  squares: number
}

export interface TrialArm {
  all: TrialWeights
  byEnding: Map<string, TrialWeights>
}

/** The player picks at random, so the first time that a choice is offered beside others is a randomised trial of it. */
export type ChoiceTrial = Record<'taken' | 'passed', TrialArm>

/** By `choiceName`. */
export type Trials = Map<string, ChoiceTrial>

export const noWeights = (): TrialWeights => ({ count: 0, sum: 0, squares: 0 })
const noArm = (): TrialArm => ({ all: noWeights(), byEnding: new Map() })
export const noTrial = (): ChoiceTrial => ({ taken: noArm(), passed: noArm() })

export function addPlaythrough(
  { all, byEnding }: TrialArm,
  weight: number,
  ending: string | undefined,
): void {
  const one = { count: 1, sum: weight, squares: weight * weight }
  add(all, one)
  if (ending !== undefined) add(entryOf(byEnding, ending, noWeights), one)
}

export function addTrials(all: Trials, more: Trials): void {
  for (const [name, trial] of more) {
    for (const arm of ['taken', 'passed'] as const) {
      const ours = entryOf(all, name, noTrial)[arm]
      add(ours.all, trial[arm].all)
      for (const [ending, weights] of trial[arm].byEnding)
        add(entryOf(ours.byEnding, ending, noWeights), weights)
    }
  }
}

function add(all: TrialWeights, { count, sum, squares }: TrialWeights): void {
  all.count += count
  all.sum += sum
  all.squares += squares
}
