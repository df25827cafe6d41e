const MOST_REREADINGS = 50

/** Thrown for a text with so many brackets left open that reading it would take too long. */
export class Unclosed extends Error {
  constructor(readonly offset: number) {
    super('Too many macros or links here are never closed.')
  }
}

/** Reads a text from left to right with sticky patterns. */
export class Scanner {
  private wasted = 0
  /** What is known not to come again, so that the rest of the text is searched for it only once. */
  private readonly absent = new Set<string>()

  constructor(
    readonly text: string,
    public at = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.text.length
  }

  /** Moves past the match, if there is one here. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at
    const match = pattern.exec(this.text)
    if (match) this.at = pattern.lastIndex
    return match ?? undefined
  }

  /** Moves past the next `end`, and gives what came before it. Stays put if there is none. */
  takeUntil(end: string): string | undefined {
    const index = this.absent.has(end) ? -1 : this.text.indexOf(end, this.at)
    if (index < 0) return void this.absent.add(end)
    const before = this.text.slice(this.at, index)
    this.at = index + end.length
    return before
  }

  /** Goes back to where something opened that never closed. Each such search may have read the whole text. */
  retreat(start: number): void {
    this.wasted += this.at - start
    this.at = start
    if (this.wasted > MOST_REREADINGS * this.text.length) throw new Unclosed(start)
  }

  takeCharacter(): string {
    return this.text.charAt(this.at++)
  }
}

/** Thrown for code that cannot be parsed. The macro that holds it is then not modelled. */
export class Unreadable extends Error {}
