import { apply } from '../language/assembler'
import type { Possibilities } from '../language/game-hooks'
import type { Library, StoryFunction } from '../language/library'
import type { Expression } from '../language/program'

export function countOf(possible: Possibilities): number {
  return 'count' in possible ? possible.count : possible.length
}

/** Gives a story's library the dice that stand for what the game decides. */
export class InputDraws {
  private readonly functions: Record<string, StoryFunction> = {}

  /** One of the values, all equally likely unless a list has `weights`. */
  of(possible: Possibilities, weights?: readonly number[]): Expression {
    if (countOf(possible) === 1)
      return { kind: 'value', value: 'count' in possible ? possible.from : possible[0] }
    const name = `drawn by the game (${Object.keys(this.functions).length + 1})`
    this.functions[name] = {
      apply: (_, play) =>
        'count' in possible
          ? possible.from + play.roll(possible.count)
          : possible[play.roll(weights ?? possible.length)],
      usesPlay: true,
      givesNumber: 'count' in possible || possible.every((value) => typeof value === 'number'),
    }
    return apply(name)
  }

  addedTo(library: Library): Library {
    return { ...library, functions: { ...library.functions, ...this.functions } }
  }
}
