import { closureOf, entryOf } from '#shared/model/collections'
import type { GameNeeds } from '../../../engine/story/language/game-hooks'
import type { CheckedYarn } from '../check/check-yarn'
import type { Formula } from '../syntax/tree'
import { partsOf } from '../syntax/walk'

/** The names of the functions and variables whose values may not be known in play. */
export function findUnknowns(yarn: CheckedYarn, needs: GameNeeds | undefined): ReadonlySet<string> {
  const { variables, smart, functions, formulas, titles } = yarn
  const readers = new Map<string, string[]>()
  const note = (reader: string, values: readonly Formula[]): void => {
    for (const name of namesIn(values)) entryOf(readers, name, () => []).push(reader)
  }
  for (const [name, { values }] of variables) note(name, values)
  for (const [name, formula] of smart) note(name, [formula])
  for (const { when } of titles.flatMap(({ nodes }) => nodes))
    note(
      'has_any_content',
      when.flatMap(({ test }) => test?.formula ?? []),
    )
  const sources = [
    ...[...functions.keys()].filter((name) => !needs?.externals.has(name)),
    ...[...variables].flatMap(([name, { initial }]) => (initial === undefined ? name : [])),
    ...(formulas.some((each) => each.kind === 'call' && each.name === 'format') ? ['format'] : []),
  ]
  return closureOf(sources, (name) => readers.get(name) ?? [])
}

/** Of the variables that they read, and the functions that they call. */
export function namesIn(formulas: readonly Formula[]): string[] {
  return partsOf(formulas).flatMap((part) =>
    part.kind === 'variable' || part.kind === 'call' ? part.name : [],
  )
}
