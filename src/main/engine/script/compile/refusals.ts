import type { AnyNode, Node } from 'acorn'
import { full } from 'acorn-walk'
import type { Inputs } from '#shared/model/game/inputs'
import { suggestName } from '#shared/model/nearest-name'
import type { Problem } from '#shared/model/problem'
import { BUILTIN_NAMES, STANDARD_NAMES } from '../names'
import type { FreeName } from './free-names'
import type { ParsedScript } from './parse'
import { topLevelReturns, withoutBrackets } from './tree'

type Refusal = [at: Pick<Node, 'start'>, code: string, message: string, hint: string | undefined]

const OUTSIDE = 'A script reaches nothing outside its spec. Put data in a table or a parameter.'
const NO_WAITING = 'A play runs from start to end without waiting. Count time in a variable, such as turn.'

/** Names that other JavaScript has, with what to do without them. */
const WITHHELD: [names: string[], hint: string][] = [
  [['require', 'process', 'fetch', 'XMLHttpRequest', 'WebSocket', 'Buffer', 'localStorage'], OUTSIDE],
  [['window', 'document', 'global', 'self', 'navigator', '__dirname', 'WebAssembly'], OUTSIDE],
  [['module', 'exports'], 'A script is the body of a function: end it with return { … }.'],
  [['Date', 'performance', 'Temporal'], 'A play has no clock. Count time in a variable, such as day.'],
  [['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'Promise'], NO_WAITING],
  [['eval', 'Function'], 'A script cannot run text as code. Write a function.'],
  [['crypto'], 'Draw with random(), rand(n) or roll("2d6"), which follow the seed.'],
  [['Intl'], 'A play is the same in every language. Format numbers with toFixed.'],
  [['alert', 'print'], 'Write log(…), and replay a play to read it.'],
]

/** The spec's keys, which a script may take for objects. */
const SECTIONS = new Map([
  ['params', 'Each parameter is a variable of its own: write hp, not params.hp.'],
  ['tables', 'Each table is a variable of its own: write cards, not tables.cards.'],
])

/** What can never work, in the order of the text. */
export function refusalsOf(script: ParsedScript, freeNames: FreeName[], inputs: Inputs): Problem[] {
  const refusals = [...refusedNames(script, freeNames, inputs), ...refusedSyntax(script)]
  return refusals
    .sort(([a], [b]) => a.start - b.start)
    .map(([at, code, message, hint]) => ({ code, message, hint, ...script.source.placeAt(at.start) }))
}

function refusedSyntax({ program, source }: ParsedScript): Refusal[] {
  const refusals: Refusal[] = []
  full(program, (node) => {
    if (node.type === 'ImportExpression')
      refusals.push([node, 'not-available', 'A script cannot import anything.', OUTSIDE])
    if ('async' in node && node.async)
      refusals.push([node, 'not-available', 'A script cannot have an async function.', NO_WAITING])
  })
  if (!topLevelReturns(program).some(({ argument }) => argument)) {
    refusals.push([
      { start: Math.max(source.text.trimEnd().length - 1, 0) },
      'missing-return',
      'The script never returns its outputs.',
      'End it with a line such as return { won, turns }, or return play() if a function makes the play.',
    ])
  }
  return refusals
}

function refusedNames({ program }: ParsedScript, freeNames: FreeName[], inputs: Inputs): Refusal[] {
  const given = [...inputs.params, ...inputs.tables].map(({ name }) => name)
  const known = new Set([...given, ...BUILTIN_NAMES, ...STANDARD_NAMES])
  const tested = namesUnderTypeof(program)
  const refusals = new Map<string, Refusal>()
  for (const use of freeNames) {
    const { name } = use.node
    const isFine = !use.isAssigned && (known.has(name) || tested.has(name))
    if (isFine || refusals.has(name)) continue
    refusals.set(name, known.has(name) ? readOnly(use, given.includes(name)) : unknown(use, given))
  }
  return [...refusals.values()]
}

function readOnly({ node }: FreeName, isGiven: boolean): Refusal {
  const { name } = node
  const [what, hint] = isGiven
    ? ['comes from the spec', `Change a copy, as in let current = ${name}. To compare, write ===.`]
    : ['is built in', `To have a variable of that name, declare it: let ${name} = …`]
  return [node, 'read-only', `"${name}" ${what}, and cannot be changed.`, hint]
}

function unknown({ node, isAssigned, namesInScope }: FreeName, given: string[]): Refusal {
  const { name } = node
  const withheld = !isAssigned && WITHHELD.find(([names]) => names.includes(name))
  if (withheld) return [node, 'not-available', `A script cannot use "${name}".`, withheld[1]]
  const nearest = suggestName(name, [...namesInScope(), ...given, ...BUILTIN_NAMES, ...STANDARD_NAMES])
  const other = isAssigned
    ? `A new variable needs let, as in let ${name} = 0.`
    : Object.hasOwn(Math, name) && `For the one in Math, write Math.${name}.`
  const hint = SECTIONS.get(name) ?? [other, nearest].filter(Boolean).join(' ')
  return [node, 'unknown-name', `Nothing is named "${name}" here.`, hint]
}

/** A script that asks `typeof x` is ready for there being no x. */
function namesUnderTypeof(program: AnyNode): Set<string> {
  const names = new Set<string>()
  full(program, (node) => {
    const operand =
      node.type === 'UnaryExpression' && node.operator === 'typeof' && withoutBrackets(node.argument)
    if (operand && operand.type === 'Identifier') names.add(operand.name)
  })
  return names
}
