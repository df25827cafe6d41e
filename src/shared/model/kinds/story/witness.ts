import type { StoryOutline, StoryValue } from './outline'
import type { Reachability, TrailStep, Witness } from './result'

export interface WitnessStep extends Pick<TrailStep, 'choice' | 'node'> {
  /** Each of `outline.variables` after this step. */
  values: readonly StoryValue[]
  /** The indexes in `values` that this step changed. */
  changed: number[]
}

/** A witness from the start, which is its first step, to its target. */
export function unfoldWitness(outline: StoryOutline, reach: Reachability, witness: Witness): WitnessStep[] {
  const backwards: TrailStep[] = []
  for (let at: number | undefined = witness.last; at !== undefined; at = reach.trail[at]!.previous) {
    backwards.push(reach.trail[at]!)
  }
  let values = outline.variables.map(({ initial }) => initial)
  return backwards.reverse().map(({ choice, node, changes = [] }) => {
    if (changes.length > 0) values = [...values]
    for (const [variable, value] of changes) values[variable] = value
    return { choice, node, values, changed: changes.map(([variable]) => variable) }
  })
}
