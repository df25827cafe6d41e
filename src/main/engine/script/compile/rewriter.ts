import { tokTypes, type Node, type Token } from 'acorn'
import type { ParsedScript } from './parse'

export type NodeSpan = Pick<Node, 'start' | 'end'>

/** Some code, and the offset in the source that an error in it should point at. */
type Piece = [text: string, origin: number]

/** Writes a script out again token by token, without comments, with text added and taken away. */
export class Rewriter {
  private readonly openings = new Map<number, Piece[]>()
  private readonly closings = new Map<number, Piece[]>()
  /** By the start of the first token that each replaces. */
  private readonly replacements = new Map<number, { end: number; text: string }>()

  constructor(private readonly script: ParsedScript) {}

  /** Of two wrappings that begin or end together, the later goes outside. */
  wrap({ start, end }: NodeSpan, opening: string, closing = '', origin = start): void {
    // The space keeps it apart from a keyword, as in `return(a)**2`.
    this.openings.set(start, [[` ${opening}`, origin], ...(this.openings.get(start) ?? [])])
    this.closings.set(end, [...(this.closings.get(end) ?? []), [closing, origin]])
  }

  /** Puts the text in place of the tokens in a span, of which there must be at least one. */
  replace({ start, end }: NodeSpan, text: string): void {
    this.replacements.set(this.firstTokenFrom(start).start, { end, text })
  }

  /** Adds text just inside the braces of a block, ahead of all else there. */
  begin(block: NodeSpan, text: string, origin = block.start): void {
    const afterBrace = block.start + 1
    this.closings.set(afterBrace, [[text, origin], ...(this.closings.get(afterBrace) ?? [])])
  }

  write(head: string, tail: string): { code: string; anchors: Int32Array } {
    let code = head
    const anchors: number[] = []
    for (const [text, origin] of this.pieces()) {
      if (text.trim()) {
        const { line = 1, column = 1 } = this.script.source.placeAt(origin)
        anchors.push(code.length, line, column)
      }
      code += text
    }
    return { code: code + tail, anchors: Int32Array.from(anchors) }
  }

  private *pieces(): Generator<Piece> {
    const { source, tokens } = this.script
    let [written, replacedUpTo] = [0, 0]
    for (const token of tokens) {
      const { start, end } = token
      if (start === end) continue
      // A line break can end a statement, even from inside a comment.
      if (start > written)
        yield [/[\r\n\u2028\u2029]/.test(source.text.slice(written, start)) ? '\n' : ' ', start]
      yield* this.openings.get(start) ?? []
      const replacement = this.replacements.get(start)
      if (replacement) replacedUpTo = replacement.end
      if (replacement) yield [disguise(replacement.text), start]
      else if (start >= replacedUpTo) yield [this.textOf(token), start]
      yield* this.closings.get(end) ?? []
      written = end
    }
  }

  private textOf({ type, start, end }: Token): string {
    const text = this.script.source.text.slice(start, end)
    // With the space, `n-->0` no longer looks like the end of an HTML comment.
    return type === tokTypes.incDec ? `${text} ` : disguise(text)
  }

  private firstTokenFrom(offset: number): Token {
    const { tokens } = this.script
    let [low, high] = [0, tokens.length - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if (tokens[middle]!.start < offset) low = middle + 1
      else high = middle
    }
    return tokens[low]!
  }
}

/**
 * ses refuses any text that looks like an import or an HTML comment, even inside a string. These escapes mean the
 * same in strings, templates, regular expressions and names. They are not allowed in the keyword `import`.
 */
function disguise(text: string): string {
  return text
    .replace(/\bimport(?=\s*([(/]|$))/g, 'i\\u006dport')
    .replaceAll('<!--', '<!\\u002d-')
    .replaceAll('-->', '--\\u003e')
}
