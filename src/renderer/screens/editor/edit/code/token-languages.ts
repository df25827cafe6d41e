import { StreamLanguage, type Language } from '@codemirror/language'

/** A pattern for the rest of a line, and the name of its highlighting tag. */
type Token = [pattern: RegExp, tag: string | null]

interface Grammar {
  /** Tried first, and only where a line's text begins. */
  atLineStart?: Token[]
  anywhere: Token[]
  lineComment?: string
  blockComments?: [open: string, close: string][]
}

const NUMBER: Token = [/^\d+/, 'number']
const WORD: Token = [/^[\p{L}_][\p{L}\p{N}_]*/u, null]

/** Enough to colour a text. What it means is for the spec's reader to say. */
function tokenLanguage({ atLineStart = [], anywhere, lineComment, blockComments = [] }: Grammar): Language {
  return StreamLanguage.define<{ commentEnd?: string }>({
    languageData: { commentTokens: { line: lineComment } },
    startState: () => ({}),
    token(stream, state) {
      state.commentEnd ??= blockComments.find(([open]) => stream.match(open))?.[1]
      if (state.commentEnd !== undefined) {
        if (stream.skipTo(state.commentEnd) && stream.match(state.commentEnd)) state.commentEnd = undefined
        else stream.skipToEnd()
        return 'comment'
      }
      if (stream.eatSpace()) return null
      if (lineComment !== undefined && stream.match(lineComment)) {
        stream.skipToEnd()
        return 'comment'
      }
      const tokens = stream.pos === stream.string.search(/\S/) ? [...atLineStart, ...anywhere] : anywhere
      const token = tokens.find(([pattern]) => stream.match(pattern))
      if (!token) stream.next()
      return token?.[1] ?? null
    },
  })
}

export const inkLanguage = tokenLanguage({
  lineComment: '//',
  blockComments: [['/*', '*/']],
  atLineStart: [
    [/^=.*/, 'heading'],
    [/^(VAR|CONST|LIST|INCLUDE|EXTERNAL)\b|^~|^[*+][*+\s]*|^(-(?!>)\s*)+/, 'keyword'],
  ],
  anywhere: [
    [/^\\./, null],
    [/^(->|<-)+\s*[\p{L}\p{N}_.]*/u, 'link'],
    [/^#.*/, 'meta'],
    [/^\{[^{}:|]*:?|^[}|[\]]|^<>/, 'string'],
    WORD,
  ],
})

export const tweeLanguage = tokenLanguage({
  blockComments: [
    ['<!--', '-->'],
    ['/*', '*/'],
    ['/%', '%/'],
  ],
  atLineStart: [[/^::.*/, 'heading']],
  anywhere: [
    [/^\[\[(?!\[).*?\]\]/, 'link'],
    [/^<<\/?[\w=-]+|^>>|^\([\w-]+:/, 'keyword'],
    [/^\$[\p{L}_][\p{L}\p{N}_]*/u, 'propertyName'],
    WORD,
  ],
})

export const yarnLanguage = tokenLanguage({
  lineComment: '//',
  atLineStart: [
    [/^title\s*:[^/]*/, 'heading'],
    [/^(---|===)/, 'separator'],
    [/^(->|=>|(when|subtitle|tracking|tags|act|tension|position)\s*:)/, 'keyword'],
  ],
  anywhere: [
    [/^\\./, null],
    [/^<<\s*(jump|detour)\s+[\p{L}\p{N}_]+\s*>>/u, 'link'],
    [/^<<\s*[\p{L}\p{N}_]*|^>>/u, 'keyword'],
    [/^"[^"<>]*"(?=[^<]*>>)|^[{}]/, 'string'],
    [/^\$[\p{L}_][\p{L}\p{N}_]*/u, 'propertyName'],
    [/^#[^\s#]*|^\[[^[\]]*\]/, 'meta'],
    WORD,
  ],
})

export const csvLanguage = tokenLanguage({
  anywhere: [
    [/^[,;]/, 'separator'],
    [/^"([^"]|"")*"/, 'string'],
    [/^-?\d+(?=\s*([,;\t]|$))/, 'number'],
    [/^[^,;\t]+/, null],
  ],
})

export const pythonLanguage = tokenLanguage({
  lineComment: '#',
  blockComments: [['"""', '"""']],
  anywhere: [
    [
      /^(and|as|break|class|continue|def|elif|else|for|from|if|import|in|not|or|return|while|with)\b/,
      'keyword',
    ],
    [/^(["'])(\\.|(?!\1)[^\\])*\1/, 'string'],
    NUMBER,
    WORD,
  ],
})
