import type { Cursor } from './cursor'
import type { Token } from './tokens'

const TAB_WIDTH = 8

/**
 * Turns the layout of a node into tokens, by Yarn Spinner's rules. Indentation counts only under an option or a line
 * of a group. Blank lines and comments have their indentation too, so an empty line ends an option's lines.
 */
export class Layout {
  private readonly open: number[] = []
  private lastWidth = 0
  /** A blank line here ends a set of options. */
  private gapLine: number | undefined

  /** What comes between two lines. */
  between(line: Cursor, isItem: boolean, next: Cursor): Token[] {
    const { open } = this
    const tokens: Token[] = []
    const width = widthOf(next.text)
    if (/^[ \t]*$/.test(line.text)) {
      if (line.line === this.gapLine) tokens.push({ kind: 'gap', site: line.site })
      this.gapLine = undefined
    }
    if (isItem) {
      this.gapLine = next.line
      if (width > this.lastWidth) {
        open.push(width)
        tokens.push({ kind: 'indent', site: next.site })
      }
    }
    while (width < (open.at(-1) ?? 0)) {
      open.pop()
      tokens.push({ kind: 'dedent', site: next.site })
      if (open.length === 0) this.gapLine = next.line
    }
    this.lastWidth = width
    return tokens
  }
}

function widthOf(text: string): number {
  let width = 0
  for (const space of /^[ \t]*/.exec(text)![0]) width += space === '\t' ? TAB_WIDTH : 1
  return width
}
