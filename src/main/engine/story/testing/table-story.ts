import type { OutlineNode } from '#shared/model/kinds/story/outline'
import type { ImportedStorySpec } from '../imported'
import { apply, Assembler, constant, read } from '../language/assembler'
import type { Instruction } from '../language/program'

/** A state is its node's id, and perhaps a colon and a value. A move is a state, or one with words and a weight. */
type Written = string | [to: string, words: number, weight?: number]
export type Row = 'end' | { choice: Written[] } | { chance: Written[] } | { guess: Written[] }

interface Extras {
  /** Supplies the states that the table lacks. */
  beyond?: (state: string) => Row
  /** By node, what to run on coming to it. */
  before?: Record<string, Instruction[]>
  linksAreComplete?: boolean
}

const nodeOf = (state: string) => state.split(':')[0]!

/** An imported story that starts in the first state of a table. */
export function tableStory(table: Record<string, Row>, extras: Extras = {}): ImportedStorySpec {
  const start = Object.keys(table)[0]!
  const rowOf = (state) => table[state] ?? extras.beyond!(state)
  const kindOf = (row: Row) => (row === 'end' ? row : Object.keys(row)[0])
  const movesOf = (state) =>
    (rowOf(state) === 'end' ? [] : Object.values<Written[]>(rowOf(state) as object)[0]!).map((move) => {
      const [to, words = 0, weight = 1] = typeof move === 'string' ? [move] : move
      return { to, words, weight }
    })

  const nodes = new Map<string, OutlineNode>()
  const kinds = new Map()
  for (const [state, row] of Object.entries(table)) {
    const id = nodeOf(state)
    const node = nodes.get(id) ?? { id, line: nodes.size + 1, choices: [] }
    if (!kinds.has(id)) kinds.set(id, kindOf(row))
    nodes.set(id, node)
    const targets = movesOf(state).map(({ to }) => nodeOf(to))
    if (row === 'end') node.ending = id
    else if (kinds.get(id) !== 'choice') node.next = targets
    else targets.forEach((to, index) => (node.choices[index] = { key: `${id}#${index + 1}`, targets: [to] }))
  }

  const code = new Assembler({ file: 'table' })
  const value = code.declare({ name: 'value', initial: constant('') })
  const [state, way] = [code.declare({ initial: constant(start) }), code.declare()]
  const cases = [...nodes.keys()].map((id) => [id, code.label()] as [string, number])
  const [arrive, move] = [code.mark(), code.label()]
  code.emit(
    { op: 'set', variable: value, value: apply('value', read(state)) },
    { op: 'switch', value: apply('node', read(state)), cases },
    { op: 'stop' },
  )
  code.mark(move)
  code.emit(
    { op: 'say', value: apply('prose', read(state), read(way)), apart: true },
    { op: 'set', variable: state, value: apply('next', read(state), read(way)) },
    { op: 'clear' },
    { op: 'jump', to: arrive },
  )
  for (const [id, label] of cases) {
    const [{ line, choices }, kind] = [nodes.get(id)!, kinds.get(id)]
    code.place = { file: 'table', line, node: id }
    code.mark(label)
    code.emit({ op: 'enter', node: id }, ...(extras.before?.[id] ?? []))
    if (kind === 'end') code.emit({ op: 'end', ending: id })
    else if (kind !== 'choice') {
      code.emit({ op: 'set', variable: way, value: apply(kind!, read(state)) }, { op: 'jump', to: move })
    } else {
      choices.forEach(({ key }, index) =>
        code.when(apply('has', read(state), constant(index)), () =>
          code.emit(
            { op: 'set', variable: way, value: constant(index) },
            { op: 'offer', to: move, tags: constant([]), captures: [way], choice: constant(key) },
          ),
        ),
      )
      code.emit({ op: 'ask', among: {} })
    }
  }
  const program = code.finish()
  const library = {
    functions: {
      node: { apply: ([at]) => nodeOf(at) },
      value: { apply: ([at]) => at.split(':')[1] ?? '' },
      has: { apply: ([at, index]) => index < movesOf(at).length },
      next: { apply: ([at, index]) => movesOf(at)[index].to },
      prose: { apply: ([at, index]) => 'word '.repeat(movesOf(at)[index].words) },
      chance: { apply: ([at], play) => play.roll(movesOf(at).map(({ weight }) => weight)), usesPlay: true },
      guess: { apply: ([at], play) => play.guess(movesOf(at).length), usesPlay: true },
    },
    isTrue: Boolean,
    print: String,
    list: String,
    errorCode: 'engine-error',
  }
  const outline = {
    file: 'table',
    start: nodeOf(start),
    nodes: [...nodes.values()],
    endings: [...nodes.values()].flatMap(({ ending }) => (ending ? [{ name: ending }] : [])),
    beats: [],
  }
  return specOf('Table', { program, library }, outline, extras.linksAreComplete)
}

/** For a program whose offers give their choices' keys. */
export function specOf(name, lowered, outline, linksAreComplete = false): ImportedStorySpec {
  const describe = ({ choices }) => ({
    outline,
    choiceKeys: choices.map(({ choice }) => choice),
    linksAreComplete,
    findings: [],
    coverage: { unit: 'row', parts: outline.nodes.length, unmodelled: 0 },
  })
  return {
    kind: 'imported-story',
    format: name,
    name,
    checks: [],
    endings: [],
    beats: [],
    defaults: { samples: 2000, maxStates: 100_000 },
    names: () => ({ start: outline.start, nodes: [], places: [], variables: [], externals: [] }),
    lower: () => ({ ...lowered, describe }),
  }
}
