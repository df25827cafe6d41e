import { ProblemError } from '#shared/model/problem'
import type { Site } from './tree'

/** Yarn takes almost any character beyond ASCII for a letter. */
export const NAME =
  /[A-Za-z_\u00a8-\u167f\u1681-\u1fff\u200b-\u200d\u2030-\u2fff\u3004-\uffff][\w\u00a8-\u167f\u1681-\u1fff\u200b-\u200d\u2030-\u2fff\u3004-\uffff]*/y

const SPACE = /[ \t]*/y
const REST = /(\/\/|$)/y

export function syntaxError(site: Site, message: string, hint?: string): ProblemError {
  return new ProblemError({ code: 'yarn-syntax', message, ...(hint && { hint }), ...site })
}

/** Reads along one line. Nothing in Yarn goes on past the end of its line. */
export class Cursor {
  at = 0

  constructor(
    private readonly file: string,
    readonly line: number,
    readonly text: string,
  ) {}

  get site(): Site {
    return { file: this.file, line: this.line, column: this.at + 1 }
  }

  /** Passes over a text, or a match of a sticky pattern, if that comes next. */
  take(wanted: string | RegExp): string | undefined {
    let found: string | undefined
    if (typeof wanted === 'string') found = this.text.startsWith(wanted, this.at) ? wanted : undefined
    else {
      wanted.lastIndex = this.at
      found = wanted.exec(this.text)?.[0]
    }
    this.at += found?.length ?? 0
    return found
  }

  /** As `take`, after any space. */
  next(wanted: string | RegExp): string | undefined {
    this.skipSpace()
    return this.take(wanted)
  }

  expect(wanted: string | RegExp, description: string, hint?: string): string {
    const found = this.next(wanted)
    if (found === undefined) throw this.missing(description, hint)
    return found
  }

  skipSpace(): void {
    this.take(SPACE)
  }

  /** Whether only space or a comment is left. */
  isDone(): boolean {
    this.skipSpace()
    REST.lastIndex = this.at
    return REST.test(this.text)
  }

  missing(description: string, hint?: string): ProblemError {
    const found = /^\s*(>>|[^\s>]{1,20}|>)/.exec(this.text.slice(this.at))?.[1]
    const instead = found === undefined ? 'the line ends' : `there is "${found}"`
    return syntaxError(this.site, `Yarn expects ${description} here, but ${instead}.`, hint)
  }
}
