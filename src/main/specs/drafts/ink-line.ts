import { evenSpaces } from '#shared/model/words'
import type { DraftPiece, DraftToken, Statement } from '../../engine/kinds/story/revision/draft'
import { textPiece } from './pieces'

/** The tokens of a name as it is written, such as `harbour.quay`. */
export type ResolveName = (path: string) => DraftToken[]

export const INK_NAME = String.raw`[\p{L}\p{M}\p{N}_]+`
const PATH = String.raw`${INK_NAME}(?:\.${INK_NAME})*`
const CODE_TOKEN = new RegExp(String.raw`"[^"]*"|(${PATH})|\S`, 'gu')
const BULLETS = new RegExp(String.raw`^((?:[*+]\s*)+|(?:-(?!>)\s*)+)(?:\(\s*(${INK_NAME})\s*\))?\s*`, 'u')
const CONDITION = /^\{[^{}]*\}\s*/
/** The test of one branch in a block of several lines. */
const BRANCH = /^[^:{}]*:/
const LOGIC_LINE = /^(~|(EXTERNAL|VAR|CONST|LIST)\s)/
const IN_PROSE = new RegExp(
  [
    String.raw`(?<escaped>\\.)`,
    String.raw`(?<divert>(?:->|<-)\s*(?:${PATH}\s*(?:\(.*\))?)?)`,
    // What is tested or printed. The alternatives of a sequence are prose.
    String.raw`\{(?:[^{}:|]|\|\|)*(?::|(?=\}|$))`,
    String.raw`\{[&!~]?|[}|[\]#]|<>`,
  ].join('|'),
  'gu',
)

export function codePiece(role: DraftPiece['role'], code: string, resolve: ResolveName): DraftPiece {
  const tokens = [...code.matchAll(CODE_TOKEN)].flatMap(([text, path]) => (path ? resolve(path) : text))
  return { role, written: evenSpaces(code), tokens }
}

/** How many more blocks a line opens than it closes. */
export function blocksOpenedBy(line: string): number {
  const braces = line.replace(/\\./g, '')
  return braces.split('{').length - braces.split('}').length
}

/** `line` is trimmed, and has no comments. */
export function inkStatement(line: string, isInBlock: boolean, resolve: ResolveName): Statement {
  const written = evenSpaces(line)
  if (LOGIC_LINE.test(line)) return { kind: 'logic', written, pieces: [codePiece('logic', line, resolve)] }
  const [opening = '', bullets = '', label] = BULLETS.exec(line) ?? []
  const isChoice = /[*+]/.test(bullets)
  const pieces = opening ? [codePiece('logic', opening, resolve)] : []
  let rest = line.slice(opening.length)
  const take = (pattern: RegExp): boolean => {
    const test = pattern.exec(rest)?.[0]
    if (test === undefined) return false
    pieces.push(codePiece('condition', test, resolve))
    rest = rest.slice(test.length)
    return true
  }
  if (isChoice) while (take(CONDITION));
  else if (bullets && isInBlock) take(BRANCH)
  pieces.push(...prosePieces(rest, isChoice, resolve))

  const shown = pieces.filter(({ role }) => role === 'label').map((piece) => piece.written)
  return {
    kind: isChoice ? 'choice' : kindOf(written, pieces),
    written,
    pieces,
    ...(isChoice && { name: label ?? (shown.join(' ') || 'choice') }),
    ...(blocksOpenedBy(line) > 0 && { opens: true }),
  }
}

function kindOf(written: string, pieces: DraftPiece[]): Statement['kind'] {
  if (written === '}') return 'close'
  if (written.startsWith('#')) return 'tag'
  return pieces.some(({ role }) => role === 'prose') ? 'prose' : 'logic'
}

function prosePieces(text: string, isChoice: boolean, resolve: ResolveName): DraftPiece[] {
  const pieces: DraftPiece[] = []
  let role: 'prose' | 'label' = isChoice ? 'label' : 'prose'
  let from = 0
  for (const { 0: code, index, groups } of text.matchAll(IN_PROSE)) {
    if (groups!.escaped) continue
    pieces.push(...textPiece(role, text.slice(from, index)))
    pieces.push(codePiece(groups!.divert ? 'target' : 'logic', code, resolve))
    if (code === ']' || code === '#') role = 'prose'
    from = index + code.length
  }
  return [...pieces, ...textPiece(role, text.slice(from))]
}
