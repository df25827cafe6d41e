import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler'
import { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice'
import { ErrorType } from 'inkjs/engine/Error'
import type { Finding } from '#shared/model/finding'
import { ProblemError, throwIfAny, type Problem } from '#shared/model/problem'
import type { CompiledInk } from './code/parts'
import { decodeInk } from './decode'
import { escapeOldTags } from './old-tags'
import type { InkSources } from './sources'

interface Message {
  type: ErrorType
  text: string
}

/** A number that ends in a point, before an operator or at the end of a line of logic. */
const BARE_POINT =
  /(?<![\p{L}\d_.])\d+\.(?:(?=[ \t]*(?:[-+*/%<>=!&|:,)}]|(?:and|or|mod)\b))|(?=[ \t]*$)(?<=(?:~|\bVAR\b|\bCONST\b).*))/gmu

export function compileInk(sources: InkSources, file: string): { compiled: CompiledInk; notes: Finding[] } {
  const { compiler, notes } = runCompiler(sources, file)
  const knots = [...compiler.parsedStory.subFlowsByName]
  const choices = compiler.parsedStory.FindAll(Choice)((choice) => choice.name !== null)
  const choiceLabels = new Map(
    choices.map(({ name, runtimeContainer }) => [runtimeContainer!.path.toString(), name!]),
  )
  const functions = new Set(knots.filter(([, knot]) => knot.isFunction).map(([name]) => name))
  return {
    compiled: decodeInk(compiler.runtimeStory, file, { includes: sources.includes, functions, choiceLabels }),
    notes,
  }
}

export function runCompiler(sources: InkSources, file: string): { compiler: Compiler; notes: Finding[] } {
  const modern = escapeOldTags(sources.texts)
  let attempt = tryCompiling({ ...sources, texts: modern.texts }, file)
  // Inky takes `20.` for a number. inkjs throws on it, and names no line.
  if (attempt.crash !== undefined) {
    const texts = new Map([...modern.texts].map(([path, text]) => [path, text.replace(BARE_POINT, '$&0')]))
    attempt = tryCompiling({ ...sources, texts }, file)
  }
  const { compiler, messages, crash } = attempt
  const located = messages.map(({ type, text }) => ({ type, ...locate(text, sources, file) }))
  throwIfAny(
    located.flatMap(({ type, ...problem }): Problem[] => {
      if (type !== ErrorType.Error) return []
      const excerpt = problem.line && sources.texts.get(problem.file)?.split('\n')[problem.line - 1]
      return [{ code: 'ink-syntax', ...problem, ...(excerpt && { excerpt }) }]
    }),
  )
  if (crash !== undefined) {
    const message = `The Ink compiler could not read this story: ${crash}`
    throw new ProblemError({ code: 'ink-syntax', message, hint: 'Open it in Inky to find the line.', file })
  }
  const notes = located.map(({ type, ...note }): Finding =>
    type === ErrorType.Author
      ? { ...note, code: 'ink-todo', severity: 'info', message: `To do: ${note.message}` }
      : { ...note, code: 'ink-warning', severity: 'warning' },
  )
  return { compiler, notes: [...modern.notes, ...notes] }
}

function tryCompiling(
  { texts, includes }: InkSources,
  file: string,
): { compiler: Compiler; messages: Message[]; crash?: string } {
  const messages: Message[] = []
  const options = new CompilerOptions(file, [], true, (text, type) => messages.push({ type, text }), {
    // Only the main file is asked for without the file that names it.
    ResolveInkFilename: (name, namedIn) => (namedIn ? (includes.get(name) ?? name) : name),
    LoadInkFileContents(path) {
      const text = texts.get(path)
      if (text === undefined) throw new Error('an INCLUDE needs a line of its own.')
      return text
    },
  })
  const compiler = new Compiler(texts.get(file)!, options)
  try {
    compiler.Compile()
    return { compiler, messages }
  } catch (error) {
    return { compiler, messages, crash: error instanceof Error ? error.message : String(error) }
  }
}

function locate(
  text: string,
  { includes }: InkSources,
  main: string,
): { message: string; file: string; line?: number } {
  const [, name = '', line, message = text] = /^[A-Z]+: (?:'(.*?)' )?(?:line (\d+): )?([^]*)/.exec(text) ?? []
  return { message, file: includes.get(name) ?? main, ...(line && { line: Number(line) }) }
}
