import { LIMITS } from '../../limits'
import { Unreadable } from '../scanner'
import { plainName, tokenizeCall, type Token } from './tokens'

export type Syntax = {
  start: number
  end: number
  /** It stands in brackets. */
  isGrouped?: boolean
  /** It comes after a type, as in `num-type $gold`. */
  isTyped?: boolean
} & (
  | { type: 'macro'; name: string; written: string; args: Syntax[] }
  | { type: 'number'; value: number }
  | { type: 'text' | 'variable' | 'hook-name' | 'word' | 'code'; value: string }
  | { type: 'prefix'; operator: string; operand: Syntax; written: string }
  | { type: 'infix'; operator: string; left: Syntax; right: Syntax; written?: string }
  /** A JavaScript method or index, which older versions of Harlowe let through. */
  | { type: 'method'; owner: Syntax; name: string; args: Syntax[] }
)

export type Macro = Extract<Syntax, { type: 'macro' }>
export type Infix = Extract<Syntax, { type: 'infix' }>

export const isBareMacro = (syntax: Syntax, name: string): boolean =>
  syntax.type === 'macro' && syntax.name === name && syntax.args.length === 0

export function accessOf(syntax: Syntax): { owner: Syntax; key: Syntax } | undefined {
  if (syntax.type !== 'infix') return undefined
  if (syntax.operator === "'s") return { owner: syntax.left, key: syntax.right }
  return syntax.operator === 'of' ? { owner: syntax.right, key: syntax.left } : undefined
}

/** From the loosest to the tightest. */
const LEVELS = [
  ['to', 'into', '=', '+=', '-=', '*=', '/='],
  ['where', 'via', 'making'],
  ['and', 'or'],
  ['is', 'is not'],
  ['contains', 'does not contain', 'is in', 'is not in'],
  ['is a', 'is not a', 'matches', 'does not match'],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['not'],
  ['of'],
  ["'s"],
]

const LEVEL = new Map(LEVELS.flatMap((operators, level) => operators.map((each) => [each, level] as const)))
const levelOf = (operator: string): number => LEVEL.get(operator)!

const SPELLINGS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['==', 'is'],
  ['===', 'is'],
  ['!=', 'is not'],
  ['!==', 'is not'],
  ['is an', 'is a'],
  ['is not an', 'is not a'],
  ['!', 'not'],
  ...(['<', '<=', '>', '>='] as const).flatMap((operator, index, all): [string, string][] => [
    [`is ${operator}`, operator],
    [`is not ${operator}`, all[3 - index]!],
  ]),
])

const LOOSE_PREFIXES = new Set(['...', 'bind', '2bind', 'each', 'when', 'where', 'via'])

export const isComparison = (operator: string): boolean =>
  levelOf(operator) >= levelOf('is') && levelOf(operator) <= levelOf('<')

export function parseCall(tokens: readonly Token[]): Macro {
  return new Parser(tokens).parse(0) as Macro
}

class Parser {
  private index = 0

  constructor(
    private readonly tokens: readonly Token[],
    private depth = 0,
  ) {}

  parse(loosest: number): Syntax {
    const outer = this.depth
    this.deepen()
    let left = this.operand()
    for (;;) {
      const found = this.operator()
      const next = this.tokens[this.index]
      if (this.isAt('.')) left = this.method(left)
      else if (next?.type === 'code' && next.start === left.end) left = this.element(left, next)
      else if (!found || found.operator === 'not' || levelOf(found.operator) < loosest) break
      else {
        const { operator, length, written } = found
        this.index += length
        const right =
          operator === "'s" ? this.operand() : this.parse(levelOf(operator) + (operator === 'of' ? 0 : 1))
        left = { type: 'infix', operator, written, left, right, start: left.start, end: right.end }
      }
      this.deepen()
    }
    this.depth = outer
    return left
  }

  private deepen(): void {
    if (++this.depth > 2 * LIMITS.nesting) throw new Unreadable('it is too involved')
  }

  /** The longest operator that starts here, such as "is not in". */
  private operator(): { operator: string; written: string; length: number } | undefined {
    const isSeveralWords = /^(is|does)$/i.test(this.tokens[this.index]?.value ?? '')
    for (const length of isSeveralWords ? [3, 2, 1] : [1]) {
      const tokens = this.tokens.slice(this.index, this.index + length)
      if (tokens.length < length || tokens.some(({ type }) => type !== 'word' && type !== 'symbol')) continue
      const written = tokens.map(({ value }) => value.toLowerCase()).join(' ')
      const operator = SPELLINGS.get(written) ?? written
      if (LEVEL.has(operator)) return { operator, written, length }
    }
    return undefined
  }

  private operand(): Syntax {
    const token = this.tokens[this.index]
    if (!token) throw new Unreadable('it ends too soon')
    const { type, value, start, end } = token
    const found = this.operator()
    // In `$a > 1 and < 5`, the second comparison has no left side.
    if (found && isComparison(found.operator)) return { type: 'word', value: 'it', start, end: start }
    this.index++
    if (type === 'macro') {
      const args = this.list()
      const name = /^[$_]/.test(value) ? value : plainName(value)
      return { type, name, written: value, args, start, end: this.tokens[this.index - 1]!.end }
    }
    if (type === 'number')
      return { type, value: parseFloat(value) * (/\ds$/.test(value) ? 1000 : 1), start, end }
    if (type !== 'word' && type !== 'symbol') return { type, value, start, end }

    const word = found?.operator === 'not' ? 'not' : value.toLowerCase()
    if (word.endsWith('-type')) return { ...this.parse(levelOf("'s")), isTyped: true }
    if (word === 'its') return this.its(token)
    if (LOOSE_PREFIXES.has(word)) return this.prefix(word, token, levelOf(word === 'each' ? 'not' : 'and'))
    if (word === 'not' || word === '-' || word === '+') return this.prefix(word, token, levelOf('not'))
    if (type === 'word') return { type, value, start, end }
    if (value !== '(') throw new Unreadable(`"${value}" is out of place`)
    const inner = this.parse(0)
    this.expect(')')
    return { ...inner, isGrouped: true, start, end: this.tokens[this.index - 1]!.end }
  }

  private prefix(operator: string, { value: written, start }: Token, level: number): Syntax {
    const operand = this.parse(level)
    return { type: 'prefix', operator, written, operand, start, end: operand.end }
  }

  private its({ start, end }: Token): Syntax {
    this.deepen()
    const right = this.operand()
    return {
      type: 'infix',
      operator: "'s",
      left: { type: 'word', value: 'it', start, end },
      right,
      start,
      end: right.end,
    }
  }

  private method(owner: Syntax): Syntax {
    const name = this.tokens[this.index + 1]
    if (name?.type !== 'word') throw new Unreadable('"." is out of place')
    this.index += 2
    const args = this.isAt('(') && ++this.index ? this.list() : []
    return {
      type: 'method',
      owner,
      name: name.value,
      args,
      start: owner.start,
      end: this.tokens[this.index - 1]!.end,
    }
  }

  private element(owner: Syntax, { value, start, end }: Token): Syntax {
    const inside = tokenizeCall(`(${value.slice(1, -1)})`, 0)
    if (!inside) throw new Unreadable('"]" is missing')
    this.index++
    const placed = inside.map((token) => ({ ...token, start: token.start + start, end: token.end + start }))
    const index = new Parser(placed, this.depth).parse(0)
    return { type: 'method', owner, name: '[]', args: [index], start: owner.start, end }
  }

  /** Values with commas between them, up to a closing bracket. */
  private list(): Syntax[] {
    const values: Syntax[] = []
    while (!this.isAt(')')) {
      values.push(this.parse(0))
      if (!this.isAt(')')) this.expect(',')
    }
    this.index++
    return values
  }

  private isAt(symbol: string): boolean {
    const token = this.tokens[this.index]
    return token?.type === 'symbol' && token.value === symbol
  }

  private expect(symbol: string): void {
    if (!this.isAt(symbol)) throw new Unreadable(`"${symbol}" is missing`)
    this.index++
  }
}
