import { Composer, Lexer, Parser, type CST, type ErrorCode, type ParsedNode, type YAMLError } from 'yaml'
import { ProblemError, type Place } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { LIMITS } from '../limits'
import { nestedTooDeeply } from './outline'

const QUOTE_IT = 'Put text in quotes if it holds ": " or starts with a sign such as ! * & @ or %.'
const LINE_UP = 'Line up the entries of one list or mapping, and close every bracket and quote.'
const RETYPE = 'This line has a no-break space or a full-width sign. Type it again as a plain one.'
const LOOKALIKE = /[\u00a0\u3000：，]/

const HINTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: LINE_UP,
  MISSING_CHAR: LINE_UP,
  UNEXPECTED_TOKEN: LINE_UP,
  MULTILINE_IMPLICIT_KEY: 'Each key needs a colon and a space after it, as in "hp: 10".',
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  BAD_DQ_ESCAPE: 'Inside double quotes, write \\\\ for a backslash.',
}

/** The syntax tree of a file's one YAML document, or null if it is empty. */
export function parseYaml(source: SourceText): ParsedNode | null {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false })
  const documents = [...composer.compose(tokensOf(source), true, source.text.length)]
  for (const { errors, warnings } of documents) {
    // An unknown tag would silently swallow the first word of "!won".
    const error = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED')
    if (error) throw syntaxError(source, error)
  }
  const [first, second] = documents.filter(
    ({ contents }) => contents && contents.range[0] < contents.range[1],
  )
  if (!second) return first?.contents ?? null
  throw new ProblemError({
    code: 'yaml-syntax',
    message: 'A second YAML document starts here, but a file holds one spec.',
    hint: 'Remove the --- line, or move the rest to a file of its own.',
    ...source.placeAt(second.range[0]),
  })
}

/** Drives the parser by hand, to stop deep nesting before the recursive composer meets it. */
function* tokensOf(source: SourceText): Generator<CST.Token> {
  const parser = new Parser()
  let tokenCount = 0
  // The library does not take a lone CR for a line break.
  for (const lexeme of new Lexer().lex(source.text.replace(/\r(?!\n)/g, '\n'))) {
    if (++tokenCount > LIMITS.yamlTokens) throw tooLong(source.placeAt(parser.offset))
    yield* parser.next(lexeme)
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw nestedTooDeeply(source.placeAt(parser.offset))
  }
  yield* parser.end()
}

function tooLong(place: Place): ProblemError {
  return new ProblemError({
    code: 'too-large',
    message: 'This YAML file is too long to be read past here.',
    hint: 'Move large tables to CSV files, or save the spec as JSON.',
    ...place,
  })
}

function syntaxError(source: SourceText, { code, message, pos }: YAMLError): ProblemError {
  const line = /.*/.exec(source.text.slice(pos[0]))![0]
  return new ProblemError({
    code: 'yaml-syntax',
    message: `This is not valid YAML. ${message.slice(0, 200)}.`,
    hint: LOOKALIKE.test(line) ? RETYPE : HINTS[code],
    ...source.placeAt(pos[0]),
  })
}
