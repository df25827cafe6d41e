import { apply, Assembler, constant, read } from '../language/assembler'
import { SampleDice } from '../sample/dice'

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '<': (a, b) => a < b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  min: Math.min,
  max: Math.max,
}

const LIBRARY = {
  functions: {
    ...Object.fromEntries(
      Object.entries(OPERATORS).map(([name, operate]) => [
        name,
        { apply: ([a, b]) => operate(a, b), onNumbers: name },
      ]),
    ),
    roll: { apply: ([sides], play) => play.roll(sides), usesPlay: true, givesNumber: true },
    wrap: { apply: ([value]) => ((value % 3) + 3) % 3 },
  },
  isTrue: Boolean,
  print: String,
  list: (value) => value,
  errorCode: 'engine-error',
}

const [NODES, VARIABLES, ROUTINES] = [5, 4, 2]

/** A small story that uses calls, references, captures, dice, counters and ways back. Each instruction has a line. */
export function randomProgram(seed: number) {
  const dice = new SampleDice(1)
  dice.startPlaythrough(seed, 0)
  const below = (bound) => dice.below(bound)
  const pick = (list) => list[below(list.length)]
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))
  const code = new Assembler({ file: 'random', line: 1 })
  const variables = many(VARIABLES, (index) =>
    code.declare({ name: `v${index}`, initial: constant(below(2)) }),
  )
  const [local, pointer, held] = many(3, () => code.declare({ initial: constant(0) }))
  const [here, before] = many(2, () => code.declare({ initial: constant('n0'), isBookmark: true }))
  const [nodes, routines] = [many(NODES, () => code.label()), many(ROUTINES, () => code.label())]
  const outline = { file: 'random', start: 'n0', nodes: [], endings: [], beats: [] }
  const nextLine = () => (code.place = { ...code.place, line: code.place.line + 1 })

  const test = (own) => {
    const plain = apply(pick(['<', '>=', '==']), read(pick([...variables, ...own])), constant(below(4)))
    if (below(4) > 0) return plain
    return pick([
      read(pick(variables)),
      apply('roll', constant(2)),
      { kind: pick(['and', 'or']), left: plain, right: test(own) },
    ])
  }
  function statement(own, callable, depth = 0) {
    const variable = pick(variables)
    const set = (value) => code.emit({ op: 'set', variable, value })
    nextLine()
    pick([
      () => set(constant(below(3))),
      () => set(read(pick([...variables, ...own]))),
      () => set(apply('+', read(variable), constant(1))),
      () => set(apply('max', apply('-', read(variable), constant(1)), constant(0))),
      () => set(apply('wrap', apply('+', read(pick(variables)), apply('roll', constant(2))))),
      () => code.emit({ op: 'say', value: constant(pick(['a word', 'more ', ' ', '\n'])) }),
      () => code.emit({ op: 'say', value: constant('some words ') }, { op: 'glue' }),
      () =>
        depth < 2 &&
        code.when(
          test(own),
          () => statement(own, callable, depth + 1),
          () => statement(own, callable, depth + 1),
        ),
      () => depth < 2 && code.when(test(own), () => statement(own, callable, depth + 1)),
      () => {
        if (callable.length === 0) return
        const args = [
          [local, read(pick(variables))],
          [pointer, { kind: 'refer', variable: variables[0] }],
        ]
        code.emit({ op: 'call', to: pick(callable), args, saves: [local, pointer], inline: below(2) === 0 })
      },
    ])()
  }

  nodes.forEach((label, index) => {
    const node = { id: `n${index}`, choices: [] }
    outline.nodes.push(node)
    code.place = { ...code.place, node: node.id }
    code.landmark(node.id, code.mark(label))
    code.emit(
      { op: 'set', variable: before, value: read(here) },
      { op: 'set', variable: here, value: constant(node.id) },
      { op: 'clear' },
      { op: 'enter', node: node.id },
    )
    many(below(3), () => statement([], routines))
    if (index >= NODES - 2) {
      outline.endings.push({ name: (node.ending = node.id) })
      return code.emit({ op: 'end', ending: node.id })
    }
    const replies = many(2 + below(2), (place) => {
      const [to, key] = [code.label(), `${node.id}#${place + 1}`]
      node.choices.push({ key, targets: [] })
      const offer = () =>
        code.emit(
          { op: 'set', variable: held, value: read(pick(variables)) },
          { op: 'offer', to, tags: constant([]), captures: [held], choice: constant(key) },
        )
      if (below(3) === 0) code.when(test([]), offer)
      else offer()
      return to
    })
    const menu = code.mark()
    code.emit({ op: 'ask', among: {} })
    for (const reply of replies) {
      code.mark(reply)
      many(below(3), () => statement([held], routines))
      if (below(6) === 0) code.emit({ op: 'revisit', bookmark: before })
      code.emit({ op: 'jump', to: below(6) === 0 ? menu : pick(nodes) })
    }
  })
  routines.forEach((label, index) => {
    code.mark(label)
    many(1 + below(2), () => statement([local], routines.slice(index + 1)))
    const reference = read(pointer)
    if (below(2) === 0)
      code.emit({
        op: 'store',
        reference,
        value: apply('wrap', apply('+', { kind: 'load', reference }, read(local))),
      })
    code.emit({ op: 'return' })
  })
  return { program: code.finish(), library: LIBRARY, outline }
}
