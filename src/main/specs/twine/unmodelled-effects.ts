import { listOf } from '#shared/model/words'

/** What code that is not modelled may do. */
export interface UnmodelledEffects {
  sets?: string[]
  targets?: string[]
  escapes?: boolean
}

/** As a sentence with a space before it, or empty. */
export function describeEffects({ sets = [], targets = [], escapes }: UnmodelledEffects): string {
  const names = targets.map((name) => `"${name}"`)
  const effects = sets.length > 0 ? [`set ${listOf(sets, 4)}`] : []
  if (escapes) effects.push('lead anywhere')
  else if (names.length > 0) effects.push(`lead to ${listOf(names, 4)}`)
  return effects.length > 0 ? ` It may ${effects.join(', and may ')}.` : ''
}
