import type { StoryOutline, StoryValue } from './outline'
import type { Reachability, TrailStep, Witness } from './result'

export interface WitnessStep extends Pick<TrailStep, 'choice' | 'node'> {
  /** Each of `outline.variables` after this step. */
  values: readonly StoryValue[]
  /** The indexes in `values` that this step changed. */
  changed: number[]
}

/** From the start. */
export function stepsOf({ trail }: Reachability, { last }: Witness): TrailStep[] {
  const backwards: TrailStep[] = []
  for (let at: number | undefined = last; at !== undefined; at = trail[at]!.previous)
    backwards.push(trail[at]!)
  return backwards.reverse()
}

/** A witness from the start, which is its first step, to its target. */
export function unfoldWitness(outline: StoryOutline, reach: Reachability, witness: Witness): WitnessStep[] {
  let values = outline.variables.map(({ initial }) => initial)
  return stepsOf(reach, witness).map(({ choice, node, changes = [] }) => {
    if (changes.length > 0) values = [...values]
    for (const [variable, value] of changes) values[variable] = value
    return { choice, node, values, changed: changes.map(([variable]) => variable) }
  })
}
