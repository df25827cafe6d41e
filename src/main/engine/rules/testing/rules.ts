import { ProblemError } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import { compileRules } from '../compile'
import { RulesMachine } from '../machine'

export const INPUTS = {
  params: [
    { name: 'level', type: 'integer', value: 3 },
    { name: 'hard', type: 'boolean', value: true },
    { name: 'mode', type: 'name', value: 'calm' },
  ],
  tables: [
    {
      name: 'units',
      columns: [
        { name: 'id', type: 'name' },
        { name: 'hp', type: 'integer' },
      ],
      rows: [
        ['rat', 7],
        ['蝙蝠', -2],
        ['ogre', 40],
      ],
    },
  ],
}

function compile(text, { replay = false, inputs = INPUTS } = {}) {
  return compileRules(wholeFileSource('game.js', text), inputs, { replay })
}

export function machineFor(text, { replay = false, inputs = INPUTS } = {}) {
  const rules = compile(text, { replay, inputs })
  const machine = new RulesMachine(rules)
  machine.setInputs(inputs)
  return { rules, machine }
}

/** One seed through `play`, as `{ outputs }` or `{ fault }`. */
export function playOne({ rules, machine }, seed = 1) {
  try {
    const { columns, names } = machine.play(Float64Array.of(seed))
    const decode = { integer: (value) => value, boolean: Boolean, name: (index) => names[index] }
    const entries = rules.outputs.map(({ name, type }, at) => [name, decode[type](columns[at][0])])
    return { outputs: Object.fromEntries(entries) }
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return { fault: error.problems[0] }
  }
}

/** Why the rules are refused. Empty if they compile. */
export function refusals(text) {
  try {
    compile(text)
    return []
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return error.problems
  }
}

/** A small seeded source of choices. */
export function chooser(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
  return { below, oneOf: (items) => items[below(items.length)] }
}

/** Takes the ▸ out of a sample, and says where it stood. */
export function marked(sample) {
  const before = sample.slice(0, sample.indexOf('▸')).split('\n')
  return { text: sample.replace('▸', ''), place: { line: before.length, column: before.at(-1).length + 1 } }
}
