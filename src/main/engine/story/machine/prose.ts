import { countWords } from '#shared/model/kinds/story/count-words'
import { PlayLimitReached } from '../language/library'

const LONGEST_TEXT = 100_000

const MARKUP = /<\/?[a-z][^<>]*>|&#?\w+;/gi
const OPEN_MARKUP = /<\/?[a-z][^<>]*$/i

/** All that a count of words needs to remember of the text so far. */
const Tail = { outsideWord: '', inWord: 'x', inMarkup: '<x' } as const

/** A text, with what it does to a count of words after each tail. That is worked out once. */
export class Piece {
  readonly isLineBreak: boolean
  readonly isSpace: boolean
  private readonly effects: ({ words: number; tail: string } | undefined)[] = []

  constructor(
    readonly text: string,
    readonly words?: number,
  ) {
    this.isLineBreak = text === '\n'
    this.isSpace = /^[ \t]*$/.test(text)
  }

  after(tail: string): { words: number; tail: string } {
    return (this.effects[tail.length] ??= effectOf(tail, this.text))
  }
}

function effectOf(tail: string, text: string): { words: number; tail: string } {
  const closed = (tail + text).replace(MARKUP, ' ')
  const prose = closed.replace(OPEN_MARKUP, ' ')
  const words = countWords(prose)
  const endsInWord = countWords(`${prose}x`) === words
  return {
    words: words - Number(tail === Tail.inWord),
    tail: prose !== closed ? Tail.inMarkup : endsInWord ? Tail.inWord : Tail.outsideWord,
  }
}

export interface ProseState {
  use: 'counted' | 'dropped' | 'kept'
  /** All of it if it is kept, and otherwise only a tail. */
  text: string
  /** The space after the text, which glue or the end of a call may yet take back. If counted, only its first character. */
  gap: string
  isGlued: boolean
  /** In an inline call that has said nothing yet. */
  isTrimming: boolean
  outer: Readonly<ProseState> | undefined
}

export const BLANK_PAGE: Readonly<ProseState> = {
  use: 'counted',
  text: '',
  gap: '',
  isGlued: false,
  isTrimming: false,
  outer: undefined,
}

/** Counts the words that are said, and puts them together only where the story will read them. */
export class Prose {
  words = 0
  state: ProseState = { ...BLANK_PAGE }

  /** If not, one number reads as well as another. */
  get needsText(): boolean {
    return this.state.use === 'kept'
  }

  restore({ use, text, gap, isGlued, isTrimming, outer }: Readonly<ProseState>): void {
    this.state = { use, text, gap, isGlued, isTrimming, outer }
  }

  say(piece: Piece): void {
    const { state } = this
    if (state.use === 'dropped') return
    if (piece.isLineBreak) {
      if (!state.isGlued && !state.isTrimming) this.widenGap('\n')
      return
    }
    if (piece.isSpace) return this.widenGap(piece.text)
    if (state.use === 'kept') {
      state.text += state.gap + piece.text
      if (state.text.length > LONGEST_TEXT) throw new PlayLimitReached('This text keeps growing.')
    } else {
      const goesOn = state.gap === '' || (state.text === Tail.inMarkup && state.gap !== '\n')
      const { words, tail } = piece.after(goesOn ? state.text : Tail.outsideWord)
      this.words += words
      state.text = tail
    }
    state.gap = ''
    state.isGlued = state.isTrimming = false
  }

  sayApart(piece: Piece): void {
    if (this.state.use === 'counted') this.words += piece.words ?? piece.after(Tail.outsideWord).words
    else this.say(piece)
  }

  glue(): void {
    const { state } = this
    const lineBreak = state.gap.indexOf('\n')
    if (lineBreak >= 0) state.gap = state.gap.slice(0, lineBreak)
    state.isGlued = true
  }

  /** Given the gap, and whether a call was being trimmed, as they were before the call. */
  endInlineCall(gap: string, wasTrimming: boolean): void {
    const { state } = this
    const saidNothing = state.isTrimming
    state.gap = saidNothing && state.gap.startsWith(gap) ? gap : ''
    state.isTrimming = saidNothing && wasTrimming
  }

  beginText(isKept: boolean): void {
    this.restore({ ...BLANK_PAGE, use: isKept ? 'kept' : 'dropped', outer: this.state })
  }

  endText(): string {
    const { text, gap, outer = BLANK_PAGE } = this.state
    this.restore(outer)
    return text + gap
  }

  private widenGap(space: string): void {
    const { state } = this
    if (state.use === 'kept') {
      if (space !== '\n' || !state.gap.includes('\n')) state.gap += space
    } else if (state.gap === '' && state.text !== Tail.outsideWord && space !== '') {
      state.gap = space === '\n' ? space : ' '
    }
  }
}
