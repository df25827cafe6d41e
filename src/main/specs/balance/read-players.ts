import { noteOf, type Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import type { Play, PlayerSpec } from '../../engine/game/spec'
import { IDENTIFIER } from '../tables/column-names'
import type { SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'
import { isMapping } from '../validation/scalars'
import { validate } from '../validation/validate'
import { player } from './schema'

const USUAL_MISTAKES = 0.2

/** Where nothing says that `players` means players who choose, it is a key of the user's own, as it has always been. */
export function playerNamesIn(document: SpecDocument, play: Play | undefined): string[] {
  const players = document.valueAt(['players'])
  if (play?.kind !== 'script' || !isMapping(players)) return []
  const isPlayer = ([name, value]: [string, unknown]): boolean =>
    play.source.text.includes(`${name}.choose`) || (isMapping(value) && 'goal' in value)
  return Object.entries(players).some(isPlayer) ? document.keysOf(['players']) : []
}

export function idlePlayers(document: SpecDocument): Finding {
  const message =
    '"players" has no effect here. It takes a script, and a goal for each player, as in hero: { goal: won }.'
  return noteOf({ code: 'unknown-key', message, ...document.placeOfKey(['players']) })
}

/** `taken` are the names of the parameters and tables. */
export function readPlayer(document: SpecDocument, name: string, taken: readonly string[]): PlayerSpec {
  const path = ['players', name]
  const refusal = (message: string, hint: string): ProblemError =>
    new ProblemError({ code: 'bad-name', message, hint, ...document.placeOfKey(path) })
  if (!IDENTIFIER.test(name))
    throw refusal(
      `${quote(name)} cannot be a player's name.`,
      'The script calls it by name, so use one word, such as hero.',
    )
  if (taken.includes(name))
    throw refusal(
      `${quote(name)} is both a player and a parameter or table.`,
      'Rename one of the two. A player is a parameter already.',
    )
  const { mistakes = USUAL_MISTAKES } = validate(document, player, path)
  return { name, goal: document.sourceOf([...path, 'goal']), mistakes }
}
