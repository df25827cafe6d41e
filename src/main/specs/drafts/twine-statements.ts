import { evenSpaces } from '#shared/model/words'
import type { DraftPiece, DraftToken, Statement } from '../../engine/kinds/story/revision/draft'
import type { PassageSource } from '../twine/source'
import { blankedOut, textPiece } from './pieces'

/** As much of a story format's markup as it takes to tell its prose from its links and its logic. */
export interface PassageMarkup {
  comment: RegExp
  /** Finds the next link, macro, end of a block, or sign that is only layout. */
  next: RegExp
}

const LINK = String.raw`\[\[(?!\[)(?<link>[^\n]*?)\](?:\[(?<setter>[^\n]*?)\])?\]`
const QUOTED = String.raw`"(?:\\.|[^"\\])*"|(?<![\p{L}\p{N}_)\]])'(?:\\.|[^'\\])*'`
const HTML_LINK = String.raw`<[a-z][^<>]*\bdata-passage\b[^<>]*>`
const HTML_SCRIPT = String.raw`<script\b[^]*?</script>`
const CONTINUATION = String.raw`\\(?=[ \t]*\n)|(?<=\n[ \t]*)\\`
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'gu')

export const HARLOWE: PassageMarkup = {
  comment: /<!--[^]*?-->/g,
  next: anyOf(
    String.raw`\[\[(?!\[)(?<link>[^\]\n]*)\]\]`,
    HTML_SCRIPT,
    String.raw`(?<call>\((?<macro>[$_]?[\w-]+):)`,
    String.raw`(?<open>\[)|(?<close>\])`,
    String.raw`(?<layout>[{}]|${CONTINUATION})`,
  ),
}

export const SUGARCUBE: PassageMarkup = {
  comment: /<!--[^]*?-->|\/\*[^]*?\*\/|\/%[^]*?%\//g,
  next: anyOf(
    LINK,
    String.raw`<<script\b[^]*?<</script>>`,
    String.raw`(?<close><</[\w-]+>>)`,
    String.raw`<<(?<macro>[\w=-]+)(?:${QUOTED}|\[\[.*?\]\]|[^])*?>>`,
    HTML_LINK,
    HTML_SCRIPT,
    String.raw`(?<layout>${CONTINUATION})`,
  ),
}

const CODE_TOKEN = anyOf(LINK, `(?<quoted>${QUOTED})`, String.raw`[$\p{L}\p{N}_]+|\S`)
const BRACKET = anyOf(QUOTED, '[()]')
/** A line break ends one too, unless it falls between two words, as where a paragraph is wrapped. */
const SENTENCE =
  /\S[^]*?(?:[.!?…]+["'”’)]*(?=\s)|[。！？]+[」』”]?|(?<![\p{L}\p{N},;\s])(?=[ \t]*\n)|(?=[ \t]*\n(?![ \t]*[\p{L}\p{N}]))|$)/gu
const LINK_MACRO = /^(link|button)/i

export function twineStatements(
  { text: whole, file, textLine }: PassageSource,
  markup: PassageMarkup,
): Statement[] {
  const text = whole.replace(markup.comment, blankedOut)
  const statements: Statement[] = []
  let [line, counted] = [textLine, 0]
  const add = (statement: Statement, offset: number): void => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++
    statements.push({ ...statement, file, line, isJoined: /\S/.test(text[offset - 1] ?? '') })
  }
  let [prose, proseStart] = ['', 0]
  const endProse = (): void => {
    for (const { 0: sentence, index } of prose.matchAll(SENTENCE))
      add(
        { kind: 'prose', written: evenSpaces(sentence), pieces: textPiece('prose', sentence) },
        proseStart + index,
      )
  }

  const next = new RegExp(markup.next)
  let from = 0
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { link, setter, macro, call, open, close, layout } = match.groups!
    prose += text.slice(from, match.index)
    from = next.lastIndex = call ? endOfCall(text, match.index) : next.lastIndex
    if (layout) {
      prose += ' '
      continue
    }
    endProse()
    ;[prose, proseStart] = ['', from]
    const written = evenSpaces(text.slice(match.index, from))
    const opens = open !== undefined || (macro !== undefined && text.includes(`<</${macro}>>`, from))
    const last = statements.at(-1)
    if (link !== undefined) add(linkStatement(written, link, setter), match.index)
    else if (open && last && !last.opens && last.written.endsWith(')')) attachHook(last)
    else if (macro && LINK_MACRO.test(macro)) add({ ...linkMacro(written), opens }, match.index)
    else
      add(
        { kind: close ? 'close' : 'logic', opens, written, pieces: [codePiece('logic', written)] },
        match.index,
      )
  }
  prose += text.slice(from)
  endProse()
  return statements
}

function attachHook(macro: Statement): void {
  macro.opens = true
  macro.written += '['
  macro.pieces.push(codePiece('logic', '['))
}

/** One that is never closed is taken to end with its line. */
function endOfCall(text: string, start: number): number {
  const bracket = new RegExp(BRACKET)
  bracket.lastIndex = start
  let depth = 0
  for (let match = bracket.exec(text); match; match = bracket.exec(text)) {
    depth += match[0] === '(' ? 1 : match[0] === ')' ? -1 : 0
    if (depth === 0) return bracket.lastIndex
  }
  return `${text}\n`.indexOf('\n', start)
}

function splitLink(link: string): [label: string, target: string] {
  const [, label, target] = /^(.*)->(.*)$/.exec(link) ?? /^(.*?)\|(.*)$/.exec(link) ?? []
  const [, before = link, after = link] = /^(.*?)<-(.*)$/.exec(link) ?? []
  return [(label ?? after).trim(), (target ?? before).trim()]
}

/** A label is a name too, since `[[Cellar]]` changes its words when the passage is renamed. */
function namePiece(role: 'label' | 'target', name: string): DraftPiece {
  return { role, written: name, tokens: [{ name }] }
}

function linkStatement(written: string, link: string, setter?: string): Statement {
  const [label, target] = splitLink(link)
  const pieces = [namePiece('label', label), namePiece('target', target)]
  return {
    kind: 'choice',
    written,
    name: target,
    pieces: setter ? [...pieces, codePiece('logic', setter)] : pieces,
  }
}

/** Its first text is its label, and a second is where it leads. */
function linkMacro(written: string): Statement {
  const { tokens } = codePiece('logic', written)
  const texts = tokens.filter((token) => typeof token !== 'string')
  const [label, target] = texts
  if (!label) return { kind: 'logic', written, pieces: [{ role: 'logic', written, tokens }] }
  return {
    kind: 'choice',
    written,
    name: (target ?? label).name,
    pieces: [
      namePiece('label', label.name),
      ...(target ? [namePiece('target', target.name)] : []),
      { role: 'logic', written, tokens: tokens.filter((token) => token !== label && token !== target) },
    ],
  }
}

function codePiece(role: DraftPiece['role'], code: string): DraftPiece {
  const tokens = [...code.matchAll(CODE_TOKEN)].flatMap(({ 0: text, groups }): DraftToken[] => {
    const { link, setter = '', quoted } = groups!
    if (link !== undefined)
      return [...splitLink(link).map((name) => ({ name })), ...codePiece(role, setter).tokens]
    return [quoted ? { name: quoted.slice(1, -1).replace(/\\(["'])/g, '$1') } : text]
  })
  return { role, written: code, tokens }
}
