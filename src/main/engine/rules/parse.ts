import { parse, type Node, type Program } from 'acorn'
import { ProblemError } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { diagnose, type Diagnostic } from './diagnostics'
import { DEEPEST_NESTING, LONGEST_SOURCE } from './limits'

/** Slips that come from other languages, from rule books and from word processors. ▸ is where reading stopped. */
const HABITS: [around: RegExp, hint: string][] = [
  [/▸(and|or)\b|\bnot\s+▸/, 'For and, or and not, write &&, || and !.'],
  [/#\w*▸|▸#/, 'Inside the rules, a comment starts with //.'],
  [/\d▸d\d/, 'For 2d6, write roll(2, 6).'],
  [/\d\s*%\s*▸/, 'For a 25% chance, write chance(25, 100). For 25% of x, write x * 25 / 100.'],
  [/\b(if|while|for)\s+▸/, 'The condition goes in brackets, as in if (hp > 0) { … }.'],
  [
    /▸[“”‘’，；：（）]/,
    'Use the plain signs " \' , ; : ( ). Word processors and input methods put in others.',
  ],
  [
    /▸(break|continue)\b/,
    'It must stand inside a loop. To leave an arrow function or a function, use return.',
  ],
  [/▸(import|export)\b/, 'The rules are one text, and reach nothing outside it.'],
]

/** The first phase: text to JavaScript's syntax tree, small and shallow enough for the later phases. */
export function parseRules(source: SourceText): Program {
  const refuse = (at: number, ...diagnostic: Diagnostic): ProblemError =>
    new ProblemError(diagnose(source, at, ...diagnostic))
  if (source.text.length > LONGEST_SOURCE) throw refuse(LONGEST_SOURCE, 'too-long')

  let program: Program
  try {
    program = parse(source.text, { ecmaVersion: 2022, allowReturnOutsideFunction: true })
  } catch (error) {
    if (error instanceof RangeError) throw refuse(0, 'too-deep')
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error
    const at = Math.min(Number(error.pos), source.text.trimEnd().length)
    throw refuse(at, ...explain(error.message, source.text, at))
  }
  const deep = firstTooDeep(program, 0)
  if (deep) throw refuse(deep.start, 'too-deep')
  return program
}

function explain(acornMessage: string, text: string, at: number): Diagnostic {
  const reason = acornMessage.replace(/ \(\d+:\d+\)$/, '')
  const duplicate = /^Identifier '(.+)' has already been declared$/.exec(reason)
  if (duplicate) return ['duplicate-name', duplicate[1]!]
  if (reason.startsWith('Not enough stack space')) return ['too-deep']
  if (at === text.trimEnd().length) return ['syntax', 'they end too soon', undefined]
  const around = `${text.slice(Math.max(at - 20, 0), at)}▸${text.slice(at, at + 20)}`
  const habit = HABITS.find(([pattern]) => pattern.test(around))
  return ['syntax', reason.charAt(0).toLowerCase() + reason.slice(1), habit?.[1]]
}

function firstTooDeep(node: Node, depth: number): Node | undefined {
  if (depth > DEEPEST_NESTING) return node
  for (const child of Object.values(node).flat()) {
    const deep = isNode(child) && firstTooDeep(child, depth + 1)
    if (deep) return deep
  }
  return undefined
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value
}
