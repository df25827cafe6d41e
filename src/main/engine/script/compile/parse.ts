import { parse, type Program, type Token } from 'acorn'
import { ProblemError, type Problem } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { capitalise } from '#shared/model/words'

export interface ParsedScript {
  source: SourceText
  program: Program
  tokens: Token[]
}

/** The newest edition whose syntax every supported engine runs. */
export const EDITION = 2024

/** Slips that come from other languages, from rule books and from word processors. ▸ is where reading stopped. */
const HABITS: [around: RegExp, hint: string][] = [
  [/▸(and|or)\b|\bnot\s+▸/, 'For and, or and not, write &&, || and !.'],
  [/#\w*▸|▸#/, 'Inside a script, a comment starts with //.'],
  [/\d▸d\d/, 'For 2d6, write roll("2d6").'],
  [/\d\s*%\s*▸/, 'Inside a script, write 25% as 0.25.'],
  [/\b(if|while|for)\s+▸/, 'The condition goes in brackets, as in if (hp > 0) { … }.'],
  [
    /▸[“”‘’，；：（）]/,
    'Use the plain signs " \' , ; : ( ). Word processors and input methods put in others.',
  ],
  [/▸import\b/, 'A script is one text, and reaches nothing outside it. Put data in a table.'],
  [/▸export\b/, 'A script is the body of a function: leave out export, and end with return { … }.'],
  [/\bawait\s+▸|▸await\b/, 'A play runs from start to end without waiting: leave out await.'],
  [/\b(let|const|var) \w+▸:/, 'A script is JavaScript: leave out the types.'],
]

export function parseScript(source: SourceText): ParsedScript {
  const tokens: Token[] = []
  try {
    const program = parse(source.text, {
      ecmaVersion: EDITION,
      sourceType: 'commonjs',
      strict: true,
      preserveParens: true,
      ranges: true,
      onToken: tokens,
    })
    return { source, program, tokens }
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error
    throw new ProblemError(syntaxProblem(source, error.message, Number(error.pos)))
  }
}

function syntaxProblem(source: SourceText, acornMessage: string, position: number): Problem {
  const { text } = source
  const end = text.trimEnd().length
  const at = Math.min(position, end)
  const around = `${text.slice(Math.max(at - 20, 0), at)}▸${text.slice(at, at + 20)}`
  const reason = at === end ? 'it ends too soon' : acornMessage.replace(/ \(\d+:\d+\)$/, '')
  return {
    code: 'syntax',
    message: `The script is not valid JavaScript. ${capitalise(reason)}.`,
    hint: HABITS.find(([pattern]) => pattern.test(around))?.[1],
    ...source.placeAt(at),
  }
}
