import type { OutlineNode } from '#shared/model/kinds/story/outline'
import type { Situation } from '../graph/explorer'
import type { ImportedStory, ImportedStorySpec } from '../imported'

/** A state is its node's id, and perhaps a colon and a value. A move is a state, or one with words and a weight. */
type Written = string | [to: string, words: number, weight?: number]
export type Row = 'end' | { choice: Written[] } | { chance: Written[] } | { guess: Written[] }

const nodeOf = (state: string) => state.split(':')[0]!

/** An imported story that starts in the first state of a table. `beyond` supplies the states that it lacks. */
export function tableStory(
  table: Record<string, Row>,
  extras: Partial<ImportedStory<string>> & { beyond?: (state: string) => Row } = {},
): ImportedStorySpec {
  const start = Object.keys(table)[0]!

  function situationOf(state: string): Situation<string> {
    const [node, row] = [nodeOf(state), table[state] ?? extras.beyond!(state)]
    if (row === 'end') return { node, kind: 'ending', ending: node }
    const [kind, written] = Object.entries<Written[]>(row)[0]!
    const moves = written.map((move, index) => {
      const [to, words = 0, weight = 1] = typeof move === 'string' ? [move] : move
      return { to, words, weight, choice: `${node}#${index + 1}` }
    })
    return { node, kind: kind as 'choice', moves }
  }

  const nodes = new Map<string, OutlineNode>()
  for (const situation of Object.keys(table).map(situationOf)) {
    const node = nodes.get(situation.node) ?? { id: situation.node, line: nodes.size + 1, choices: [] }
    nodes.set(node.id, node)
    if (situation.kind === 'ending') node.ending = node.id
    else if (situation.kind !== 'choice') node.next = situation.moves.map(({ to }) => nodeOf(to))
    else
      situation.moves.forEach(
        ({ choice, to }, index) => (node.choices[index] = { key: choice, targets: [nodeOf(to)] }),
      )
  }
  const story: ImportedStory<string> = {
    start,
    keyOf: (state) => state,
    expand: situationOf,
    valuesOf: (state) => [state.split(':')[1] ?? ''],
    outline: () => ({
      file: 'table',
      start: nodeOf(start),
      nodes: [...nodes.values()],
      endings: [...nodes.values()].flatMap(({ ending }) => (ending ? [{ name: ending }] : [])),
      beats: [],
      variables: [{ name: 'value', kind: 'var', initial: '' }],
    }),
    findings: () => [],
    coverage: () => ({ unit: 'row', parts: Object.keys(table).length, unmodelled: 0 }),
    ...extras,
  }
  return {
    kind: 'imported-story',
    format: 'Table',
    name: 'Table',
    checks: [],
    endings: [],
    beats: [],
    defaults: { samples: 2000, maxStates: 100_000 },
    open: () => story,
  }
}
