import type { ProblemError } from '#shared/model/problem'
import { LIMITS } from '../../limits'
import { syntaxError } from './cursor'
import type { Token } from './tokens'
import type { Clause, EnumCase, Item, Statement } from './tree'

type TokenOf<Kind extends Token['kind']> = Token & { kind: Kind }

const OPENERS: Partial<Record<Token['kind'], string>> = {
  elseif: 'if',
  else: 'if',
  endif: 'if',
  endonce: 'once',
  case: 'enum',
  endenum: 'enum',
}

/** Puts the tokens of a node's body together into statements. */
export function readBody(tokens: readonly Token[]): Statement[] {
  return new BlockReader(tokens).all()
}

class BlockReader {
  private at = 0
  private depth = 0

  constructor(private readonly tokens: readonly Token[]) {}

  all(): Statement[] {
    const body = this.block()
    if (this.at < this.tokens.length) throw stray(this.tokens[this.at]!)
    return body
  }

  private take<Kind extends Token['kind']>(kind: Kind): TokenOf<Kind> | undefined {
    return this.tokens[this.at]?.kind === kind ? (this.tokens[this.at++] as TokenOf<Kind>) : undefined
  }

  /** Up to the first token that cannot begin a statement. */
  private block(): Statement[] {
    if (++this.depth > LIMITS.nesting)
      throw syntaxError(this.tokens[this.at - 1]!.site, `This is nested more than ${LIMITS.nesting} deep.`)
    const body: Statement[] = []
    for (let statement; (statement = this.statement());) body.push(statement)
    this.depth--
    return body
  }

  private statement(): Statement | undefined {
    const token = this.tokens[this.at]
    switch (token?.kind) {
      case 'option':
      case 'variant':
        return {
          kind: token.kind === 'option' ? 'options' : 'group',
          items: this.items(token.kind),
          site: token.site,
        }
      case 'if':
      case 'once':
        return { kind: 'if', clauses: this.clauses(token), site: token.site }
      case 'enum':
        return { ...token, cases: this.cases(token) }
      case 'line':
      case 'set':
      case 'declare':
      case 'call':
      case 'command':
      case 'jump':
      case 'detour':
      case 'return':
      case 'stop':
        this.at++
        return token
      default:
        return undefined
    }
  }

  private items(kind: 'option' | 'variant'): Item[] {
    const items: Item[] = []
    for (let token; (token = this.take(kind));) {
      const isIndented = this.take('indent')
      items.push({ line: token.line, body: isIndented ? this.block() : [] })
      if (isIndented && !this.take('dedent') && this.at < this.tokens.length)
        throw stray(this.tokens[this.at]!)
    }
    this.take('gap')
    return items
  }

  private clauses(opening: TokenOf<'if' | 'elseif' | 'once'>): Clause[] {
    this.at++
    const clauses: Clause[] = [{ site: opening.site, condition: opening.condition, body: this.block() }]
    for (let token; opening.kind === 'if' && (token = this.take('elseif'));)
      clauses.push({ site: token.site, condition: token.condition, body: this.block() })
    const otherwise = this.take('else')
    if (otherwise) clauses.push({ site: otherwise.site, body: this.block() })
    this.close(opening, opening.kind === 'if' ? 'endif' : 'endonce')
    return clauses
  }

  private cases(opening: Token): EnumCase[] {
    this.at++
    const cases: EnumCase[] = []
    for (let token; (token = this.take('case'));) cases.push(token)
    this.close(opening, 'endenum')
    if (cases.length === 0) throw syntaxError(opening.site, 'An enum needs at least one <<case>>.')
    return cases
  }

  private close(opening: Token, closing: Token['kind']): void {
    if (this.take(closing)) return
    const next = this.tokens[this.at]
    if (next?.kind === 'gap') throw stray(next)
    const where = next ? ` before line ${next.site.line}` : ''
    const hint =
      next?.kind === 'dedent'
        ? 'The lines of an option end at an empty line, or at one that is indented less.'
        : undefined
    throw syntaxError(opening.site, `This <<${opening.kind}>> has no <<${closing}>>${where}.`, hint)
  }
}

function stray({ kind, site }: Token): ProblemError {
  const opener = OPENERS[kind]
  if (opener === undefined)
    return syntaxError(
      site,
      'This line is indented under an option, but holds nothing.',
      'Take out its spaces.',
    )
  const hint = `Check that its <<${opener}>> is spelt with a space after the word, and stands under the same option.`
  return syntaxError(site, `This <<${kind}>> belongs to no <<${opener}>>.`, hint)
}
