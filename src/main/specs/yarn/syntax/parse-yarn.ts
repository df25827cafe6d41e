import { ProblemError } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import { LIMITS } from '../../limits'
import { ProblemList } from '../../validation/problem-list'
import { readBody } from './blocks'
import { Cursor, NAME, syntaxError } from './cursor'
import { readCode, takeWord } from './formulas'
import { Layout } from './layout'
import { readOnce, readToken, type Token } from './tokens'
import type { Condition, Site, WrittenNode } from './tree'

/** Version 3 wants a name, but version 2 took any title without these. */
const NOT_IN_TITLE = /[[\]<>{}|:#$\s]/

/** The nodes of all files, by path. Throws the errors of all at once. */
export function parseYarn(texts: ReadonlyMap<string, string>): WrittenNode[] {
  const problems = new ProblemList()
  const budget = new Budget()
  const nodes = [...texts].flatMap(
    ([file, text]) => problems.from(() => new FileReader(file, text, problems, budget).nodes()) ?? [],
  )
  problems.throwIfAny()
  return nodes
}

class Budget {
  private readonly used = { nodes: 0, statements: 0 }

  spend(what: 'nodes' | 'statements', site: Site): void {
    const most = what === 'nodes' ? LIMITS.passages : LIMITS.storyStatements
    if (++this.used[what] <= most) return
    throw new ProblemError({
      code: 'too-large',
      message: `The story has more than ${formatInteger(most)} ${what}.`,
      ...site,
    })
  }
}

class FileReader {
  private readonly lines: string[]
  private cursor: Cursor

  constructor(
    private readonly file: string,
    text: string,
    private readonly problems: ProblemList,
    private readonly budget: Budget,
  ) {
    this.lines = text.split(/\r\n?|\n/)
    this.cursor = new Cursor(file, 1, this.lines[0]!)
  }

  nodes(): WrittenNode[] {
    const nodes: WrittenNode[] = []
    // Tags at the top are the whole file's.
    while (this.skipBlanks() && this.cursor.take('#')) this.cursor.take(/.*/sy)
    while (this.skipBlanks()) {
      this.budget.spend('nodes', this.cursor.site)
      const head = this.head()
      const tokens = this.tokens(head.site)
      const body = tokens && this.problems.from(() => readBody(tokens))
      if (body) nodes.push({ ...head, body, lastLine: this.cursor.line })
    }
    return nodes
  }

  private nextLine(): boolean {
    const { line } = this.cursor
    if (line === this.lines.length) return false
    this.cursor = new Cursor(this.file, line + 1, this.lines[line]!)
    return true
  }

  /** False at the end of the file. */
  private skipBlanks(): boolean {
    while (this.cursor.isDone()) if (!this.nextLine()) return false
    return true
  }

  private head(): Omit<WrittenNode, 'body' | 'lastLine'> {
    const start = this.cursor.site
    const [headers, when] = [new Map<string, string>(), [] as Condition[]]
    let titled: { title: string; site: Site } | undefined
    while (!this.cursor.take('---')) {
      const { cursor } = this
      const { site } = cursor
      const key = cursor.take(NAME)
      if (key === undefined || !cursor.next(':')) {
        const hint = 'A node is its headers, a line "---", its text, and a line "===".'
        throw syntaxError(
          site,
          `Yarn expects ${titled ? 'a header or "---"' : 'a header such as "title: Start"'} here.`,
          hint,
        )
      }
      if (key === 'when') when.push(readWhen(cursor))
      else if (key !== 'title') headers.set(key, readValue(cursor))
      else if (titled) throw syntaxError(site, 'This node has a title already.')
      else titled = { title: readTitle(cursor), site }
      if (!this.skipBlanks()) throw syntaxError(start, 'This node has no "---" after its headers.')
    }
    if (!titled) throw syntaxError(start, 'This node has no title.', 'Add a header such as "title: Start".')
    return { ...titled, headers, when }
  }

  /** Up to the end of the node. Undefined if a line is miswritten, since the blocks would then only echo that. */
  private tokens(site: Site): Token[] | undefined {
    const layout = new Layout()
    const tokens: Token[] = []
    let isSound = true
    for (;;) {
      const { cursor } = this
      let token: Token | undefined
      while (!cursor.isDone()) {
        if (cursor.take('===')) return isSound ? tokens : undefined
        this.budget.spend('statements', cursor.site)
        token = this.problems.from(() => readToken(cursor))
        if (token) tokens.push(token)
        else [isSound, cursor.at] = [false, cursor.text.length]
      }
      if (!this.nextLine()) throw syntaxError(site, 'This node has no "===" at its end.')
      tokens.push(
        ...layout.between(cursor, token?.kind === 'option' || token?.kind === 'variant', this.cursor),
      )
    }
  }
}

function readValue(cursor: Cursor): string {
  return cursor.next(/.*?(?=\/\/|$)/sy)!
}

function readTitle(cursor: Cursor): string {
  cursor.skipSpace()
  const { site } = cursor
  const title = readValue(cursor).trim()
  if (title !== '' && !NOT_IN_TITLE.test(title)) return title
  throw syntaxError(site, 'A title is one word, of letters, digits and "_".')
}

function readWhen(cursor: Cursor): Condition {
  const condition = takeWord(cursor, 'once')
    ? readOnce(cursor)
    : { isOnce: false, ...(!takeWord(cursor, 'always') && { test: readCode(cursor) }) }
  if (!cursor.isDone()) throw cursor.missing('the end of the line')
  return condition
}
