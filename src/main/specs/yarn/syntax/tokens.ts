import { NAME, syntaxError, type Cursor } from './cursor'
import { readCode, readVariable, takeWord } from './formulas'
import type { Arithmetic, Code, Condition, EnumCase, Line, SimpleStatement, Site } from './tree'

/** A statement, or a piece of one that spans lines. */
export type Token =
  | SimpleStatement
  | ({ site: Site } & (
      | { kind: 'option' | 'variant'; line: Line }
      | { kind: 'if' | 'elseif' | 'once'; condition: Condition }
      | { kind: 'enum'; name: string }
      | ({ kind: 'case' } & EnumCase)
      | { kind: 'else' | 'endif' | 'endonce' | 'endenum' }
      /** What the layout says: that an option's own lines begin or end, and that a blank line ends a set of options. */
      | { kind: 'indent' | 'dedent' | 'gap' }
    ))

const KEYWORD =
  /(if|elseif|else|endif|once|endonce|set|declare|call|jump|detour|return|enum|case|endenum)(?=[\s>])/y
const PROSE = /([^#{\\</]+|<(?!<)|\/(?!\/)|\\[[\]:])/y
const ESCAPE = /\\[\\<>{}#/]/y
const TAG = /[^ \t#$<]+/y
const COMMAND_TEXT = /[^>{]+|>(?!>)/y
const ASSIGNMENT = /[-+*/%]?=(?!=)/y

/** The cursor stands at the start of one. */
export function readToken(cursor: Cursor): Token {
  const { site } = cursor
  if (cursor.take('<<')) {
    const command = readCommand(cursor, site)
    while (cursor.next('#')) readTag(cursor)
    return command
  }
  const kind = cursor.take('->') ? 'option' : cursor.take('=>') ? 'variant' : 'line'
  return { kind, line: readLine(cursor), site }
}

/** What follows `once`, in a command or a header. */
export function readOnce(cursor: Cursor): Condition {
  return { isOnce: true, ...(takeWord(cursor, 'if') && { test: readCode(cursor) }) }
}

function readLine(cursor: Cursor): Line {
  cursor.skipSpace()
  const line: Line = { site: cursor.site, parts: readParts(cursor, readProse), tags: [] }
  if (line.parts.length === 0) throw cursor.missing('some text', 'Write \\# to begin a line with "#".')
  while (!cursor.isDone()) {
    if (cursor.take('#')) line.tags.push(readTag(cursor))
    else if (cursor.text.startsWith('<<', cursor.at)) line.condition = readLineCondition(cursor, line)
    else throw cursor.missing('a tag or the end of the line', 'A "#" begins a tag. Write \\# to show one.')
  }
  return line
}

function readProse(cursor: Cursor): string | undefined {
  const text = cursor.take(PROSE) ?? cursor.take(ESCAPE)?.[1]
  if (text !== undefined || cursor.text[cursor.at] !== '\\') return text
  const hint = 'Write \\\\ to show a backslash.'
  throw syntaxError(cursor.site, 'A backslash may only stand before one of \\ < > { } # / [ ] :', hint)
}

function readParts(cursor: Cursor, readText: (cursor: Cursor) => string | undefined): (string | Code)[] {
  const parts: (string | Code)[] = []
  for (;;) {
    let text = ''
    for (let run; (run = readText(cursor)) !== undefined;) text += run
    if (text !== '') parts.push(text)
    if (!cursor.take('{')) return parts
    parts.push(readBraced(cursor))
  }
}

function readBraced(cursor: Cursor): Code {
  const code = readCode(cursor)
  cursor.expect('}', '"}"')
  return code
}

function readTag(cursor: Cursor): string {
  cursor.take(/[# \t]*/y)
  return cursor.expect(TAG, 'a tag', 'A "#" begins a tag. Write \\# to show one.')
}

function readLineCondition(cursor: Cursor, line: Line): Condition {
  const { site } = cursor
  cursor.take('<<')
  const command = readCommand(cursor, site)
  if ((command.kind === 'if' || command.kind === 'once') && !line.condition) return command.condition
  throw syntaxError(site, 'Only one <<if>> or <<once>> may follow a line.', 'Put this on a line of its own.')
}

function readCommand(cursor: Cursor, site: Site): Token {
  const command = readInsideCommand(cursor, site)
  const isMistyped = /^\s*=/.test(cursor.text.slice(cursor.at)) && 'condition' in command
  const hint = isMistyped
    ? 'To compare, write "==".'
    : command.kind === 'else'
      ? 'For a further test, write <<elseif>>.'
      : undefined
  cursor.expect('>>', '">>"', hint)
  return command
}

function readInsideCommand(cursor: Cursor, site: Site): Token {
  const kind = cursor.next(KEYWORD)
  switch (kind) {
    case 'if':
    case 'elseif':
      return { kind, condition: { isOnce: false, test: readCode(cursor) }, site }
    case 'once':
      return { kind, condition: readOnce(cursor), site }
    case 'else':
    case 'endif':
    case 'endonce':
    case 'endenum':
    case 'return':
      return { kind, site }
    case 'set':
      return readSet(cursor, site)
    case 'declare':
      return readDeclaration(cursor, site)
    case 'call':
      return readCall(cursor, site)
    case 'jump':
    case 'detour':
      return {
        kind,
        target: cursor.next('{') ? readBraced(cursor) : cursor.expect(NAME, "a node's title"),
        site,
      }
    case 'enum':
      return { kind, name: cursor.expect(NAME, "the enum's name"), site }
    case 'case': {
      const name = cursor.expect(NAME, "the case's name")
      return { kind, name, ...(takeEquals(cursor) && { value: readCode(cursor) }), site }
    }
    default: {
      const parts = readParts(cursor, () => cursor.take(COMMAND_TEXT))
      if (parts.length === 0) throw cursor.missing('a command')
      return parts.length === 1 && parts[0] === 'stop'
        ? { kind: 'stop', site }
        : { kind: 'command', parts, site }
    }
  }
}

function takeEquals(cursor: Cursor): boolean {
  return cursor.next(/=(?!=)/y) !== undefined || takeWord(cursor, 'to')
}

function readSet(cursor: Cursor, site: Site): Token {
  const variable = readVariable(cursor)
  const sign = takeEquals(cursor) ? '=' : cursor.expect(ASSIGNMENT, '"to" or "="')
  const { formula, written } = readCode(cursor)
  if (sign === '=') return { kind: 'set', variable, value: formula, sign, written, site }
  const operator = sign[0] as Arithmetic
  const value = { kind: 'binary', operator, left: variable, right: formula, site: variable.site } as const
  return { kind: 'set', variable, value, sign, written, site }
}

function readDeclaration(cursor: Cursor, site: Site): Token {
  const variable = readVariable(cursor)
  if (!takeEquals(cursor)) throw cursor.missing('"=" and a starting value')
  const value = readCode(cursor)
  return {
    kind: 'declare',
    variable,
    value,
    ...(takeWord(cursor, 'as') && { type: cursor.expect(NAME, 'a type') }),
    site,
  }
}

function readCall(cursor: Cursor, site: Site): Token {
  const call = readCode(cursor)
  if (call.formula.kind === 'call') return { kind: 'call', call, site }
  throw syntaxError(call.formula.site, '<<call>> takes one function, such as <<call ring_bell()>>.')
}
