import type { ValueOdds } from '#shared/model/game/exact'
import { formatQuantity } from '#shared/model/quantity'
import { formatChance } from './wording'

export const ODDS_VIEWS = { exactly: 'Exactly', atLeast: 'At least', atMost: 'At most' }
export type OddsView = keyof typeof ODDS_VIEWS

/** The value of a row, or its range. */
export function rowName({ values, lastValues = values }: ValueOdds, row: number): string {
  const [first, last] = [values, lastValues].map((all) => formatQuantity({ value: all[row]!, unit: 'plain' }))
  return first === last ? first! : `${first!} to ${last!}`
}

/** The neighbouring rows, up to `most`, that hold the most chance. */
export function likeliestRows({ exactly }: ValueOdds, most: number): number[] {
  let [first, end] = [0, exactly.length]
  while (end - first > most) {
    if (exactly[first]! < exactly[end - 1]!) first++
    else end--
  }
  return Array.from({ length: end - first }, (_, at) => first + at)
}

/** Empty if the chances are exact to the digits shown. */
export function leewayNote({ leeway }: ValueOdds): string {
  if (leeway === null) return 'Of the outcomes that were weighed.'
  return 1 + leeway === 1 ? '' : `Each chance could be up to ${formatChance(leeway)} of all plays more.`
}
