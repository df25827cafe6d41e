import type { StoryValue } from '#shared/model/kinds/story/outline'
import { Kind } from '../graph/state-graph'
import type { Replay, Walker } from '../graph/walker'
import type { Dialogue } from '../spec'
import type { PackedMove, PackedStory } from './machine'
import { valueAfter } from './rules'

/** Needs a machine of one lane. */
export function walkerOf({ nodes, endings }: Dialogue, { words, start, moves }: PackedStory): Walker {
  const outlooks = nodes.map(({ id, ending }) => ({
    kind: ending === undefined ? Kind.choice : Kind.ending,
    node: id,
    ending: ending === undefined ? undefined : endings[ending]!.name,
    moves: 0,
  }))
  const row = new Int32Array(words)
  const offered: PackedMove[] = []
  let at = start
  return {
    restart() {
      at = start
      row.fill(0)
    },
    look() {
      const outlook = outlooks[at]!
      const menu = moves[at]!
      outlook.moves = 0
      for (let choice = 0; choice < menu.length; choice++) {
        if (menu[choice]!.lanesOffered(row, 0) !== 0) offered[outlook.moves++] = menu[choice]!
      }
      return outlook
    },
    take(move) {
      offered[move]!.writeRow(row, 0, words, row)
      at = offered[move]!.target
    },
  }
}

export function replayOf({ nodes, variables }: Dialogue): Replay<readonly StoryValue[]> {
  const choices = nodes.flatMap((node) => node.choices)
  return {
    start: variables.map(({ initial }) => initial),
    follow(before, { label }) {
      const { effects } = choices[label]!
      if (effects.length === 0) return before
      const values = [...before]
      for (const effect of effects) values[effect.variable] = valueAfter(effect, values[effect.variable]!)
      return values
    },
    valuesOf: (values) => values,
  }
}
