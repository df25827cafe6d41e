import { parseExpressionAt, tokenizer, tokTypes, type AnyNode, type Node, type Token } from 'acorn'
import { movePoint } from '#shared/model/decimal'
import { ProblemError, type Place } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'

/** Keeps the recursion of parsing and evaluating far from the end of the stack. */
const LONGEST_FORMULA = 1000
const OPTIONS = { ecmaVersion: 2022, preserveParens: true } as const
const ENDS_A_VALUE = [
  tokTypes.name,
  tokTypes.num,
  tokTypes.string,
  tokTypes.parenR,
  tokTypes.bracketR,
  tokTypes._true,
  tokTypes._false,
  tokTypes._null,
]
const STARTS_A_VALUE = [tokTypes.name, tokTypes.num, tokTypes.parenL, tokTypes.plusMin]
const WHAT_A_FORMULA_HOLDS =
  'A formula combines rate(test), mean(x), median(x), percentile(x, 90), stdev(x), params and numbers with + - * / % min max abs clamp. A test may use == != < > && || !.'

type Keyword = 'where' | 'by'

/** The nodes of a list, with what follows `where` and `by` set apart. */
export type Clauses = { plain: AnyNode[] } & Partial<Record<Keyword, AnyNode>>

/**
 * A formula is a JavaScript expression but for `where`, `by` and percentages. The two words are read as
 * commas and the percent signs as spaces, so that acorn can parse it with every position as it was.
 */
export class FormulaSyntax {
  private readonly keywords: { word: Keyword; start: number }[] = []
  private readonly percentEnds = new Set<number>()

  constructor(private readonly source: SourceText) {}

  parse(): Clauses {
    if (this.source.text.length > LONGEST_FORMULA) {
      this.refuse(
        { start: 0 },
        'formula-too-long',
        `A formula may have ${LONGEST_FORMULA} characters at most.`,
      )
    }
    let code: string, tree: AnyNode
    try {
      code = this.asJavaScript()
      tree = parseExpressionAt(code, 0, OPTIONS)
    } catch (error) {
      this.refuseSyntax((error as { pos?: number }).pos ?? 0)
    }
    const rest = code.slice(tree.end).search(/\S/)
    if (rest >= 0) this.refuseSyntax(tree.end + rest)
    return this.clausesOf(tree.type === 'SequenceExpression' ? tree.expressions : [tree])
  }

  clausesOf(nodes: readonly AnyNode[]): Clauses {
    const clauses: Clauses = { plain: [] }
    nodes.forEach((node, at) => {
      const before = nodes[at - 1]?.end ?? node.start
      const keyword = this.keywords.find(({ start }) => start >= before && start < node.start)
      if (!keyword) clauses.plain.push(node)
      else if (clauses[keyword.word]) this.refuseSyntax(keyword.start)
      else clauses[keyword.word] = node
    })
    return clauses
  }

  /** Undefined for any other node. */
  numberOf(node: AnyNode): number | undefined {
    if (node.type !== 'Literal' || typeof node.value !== 'number') return undefined
    // JavaScript would read 010 as eight.
    if (/^0\d/.test(this.textOf(node)) || !Number.isFinite(node.value)) this.refuseSyntax(node.start)
    return this.isPercentage(node) ? movePoint(node.value, -2) : node.value
  }

  isPercentage(node: Node): boolean {
    return this.percentEnds.has(node.end)
  }

  /** A row whose id is not one word is written in quotes: `cards["fire ball"].damage`. */
  pathOf(node: AnyNode): string {
    return node.type === 'MemberExpression'
      ? `${this.pathOf(node.object)}.${this.keyOf(node.property)}`
      : this.textOf(node)
  }

  keyOf(property: AnyNode): string {
    return property.type === 'Literal' ? String(property.value) : this.textOf(property)
  }

  /** `Math.max` is `max`. */
  calleeOf(callee: Node): string {
    return this.textOf(callee).replace(/^Math\./, '')
  }

  textOf(node: Node | Token): string {
    return this.source.text.slice(node.start, node.end)
  }

  placeOf({ start }: { start: number }): Place {
    return this.source.placeAt(start)
  }

  refuseSyntax(start: number): never {
    this.refuse({ start }, 'formula-syntax', 'The formula cannot be read from here on.', WHAT_A_FORMULA_HOLDS)
  }

  refuse(at: { start: number }, code: string, message: string, hint?: string): never {
    throw new ProblemError({ code, message, hint, ...this.placeOf(at) })
  }

  private asJavaScript(): string {
    const characters = this.source.text.split('')
    const tokens = [...tokenizer(this.source.text, OPTIONS)]
    let afterValue = false
    tokens.forEach((token, at) => {
      const word = this.keywordOf(token)
      const isPercentSign = this.isPercentSign(tokens[at - 1], token, tokens[at + 1])
      if (isPercentSign) {
        this.percentEnds.add(token.start)
        characters[token.start] = ' '
      } else if (word && afterValue) {
        this.keywords.push({ word, start: token.start })
        characters.fill(' ', token.start, token.end)[token.start] = ','
      }
      afterValue = isPercentSign || (ENDS_A_VALUE.includes(token.type) && !(word && afterValue))
    })
    return characters.join('')
  }

  private keywordOf(token: Token): Keyword | undefined {
    const text = this.textOf(token)
    return text === 'where' || text === 'by' ? text : undefined
  }

  private isPercentSign(before: Token | undefined, token: Token, after: Token | undefined): boolean {
    const isRemainder = after && STARTS_A_VALUE.includes(after.type) && !this.keywordOf(after)
    return (
      token.type === tokTypes.modulo &&
      before?.type === tokTypes.num &&
      before.end === token.start &&
      !isRemainder
    )
  }
}
