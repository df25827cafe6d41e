import type { Paragraph, TurnPart } from '#shared/model/kinds/story/playthrough'
import type { SourcePlace } from '../language/program'
import { Prose, type Piece } from '../machine/prose'

/** A loop without a choice may speak for ever. */
const MOST_RUNS_A_TURN = 2_000

/** A shorter line that stops in mid-sentence is a verse, an item or a link. */
const SHORTEST_WRAPPED_LINE = 60

const TAG = /<\/?[a-z][^<>]*>/gi

/** Keeps what the player reads, which the machine by itself only counts. */
export class Transcript extends Prose {
  private parts: TurnPart[] = []
  private paragraph: Paragraph | undefined
  private lastPlace: SourcePlace | undefined
  private gap = ''
  private runs = 0
  private readonly labels = new WeakSet<Paragraph['runs'][number]>()

  /** `placeNow` gives nothing while play is only being tried out. */
  constructor(private readonly placeNow: () => SourcePlace | undefined) {
    super()
  }

  override get needsText(): boolean {
    return true
  }

  override say(piece: Piece): void {
    const place = this.placeHeard()
    const { isGlued, isTrimming } = this.state
    if (place && !piece.isLineBreak && !piece.isSpace) this.write(piece.text, place)
    else if (place && (piece.isSpace || !(isGlued || isTrimming))) this.gap += piece.text
    super.say(piece)
  }

  override sayApart(piece: Piece): void {
    const place = this.placeHeard()
    if (place && !piece.isSpace) {
      this.gap = this.gapBefore(piece.text, place)
      this.write(piece.text, place)
    }
    super.sayApart(piece)
  }

  override glue(): void {
    if (this.placeHeard()) this.gap = this.gap.split('\n')[0]!
    super.glue()
  }

  override endInlineCall(gap: string, wasTrimming: boolean): void {
    if (this.placeHeard() && !this.state.isTrimming) this.gap = ''
    super.endInlineCall(gap, wasTrimming)
  }

  /** What was just said is the label of a link. Gives its text. */
  markLabel(): string | undefined {
    const run = this.placeHeard() && this.paragraph?.runs.at(-1)
    if (run) this.labels.add(run)
    return run?.text.trim()
  }

  /** Gives what `say` says, and keeps it out of the prose. */
  overhear(say: () => void): string {
    this.beginText(true)
    say()
    return this.endText().replace(TAG, '').trim()
  }

  /** It follows the paragraph that is being written, so that no sentence is cut in two. */
  add(part: TurnPart): void {
    this.parts.push(part)
  }

  /** Gives the turn's parts, without the paragraphs that only repeat what is on offer. */
  endTurn(offered: readonly string[]): TurnPart[] {
    const parts = this.parts.filter(
      (part) =>
        part.kind !== 'paragraph' ||
        !part.runs.every((run) => this.labels.has(run) && offered.includes(run.text.trim())),
    )
    ;[this.parts, this.paragraph, this.lastPlace, this.gap, this.runs] = [[], undefined, undefined, '', 0]
    return parts
  }

  private placeHeard(): SourcePlace | undefined {
    return this.state.use === 'counted' ? this.placeNow() : undefined
  }

  /** Pieces that stand apart come without the space between them, so it is told from where they are written. */
  private gapBefore(text: string, { file, line, node }: SourcePlace): string {
    const [last, before] = [this.lastPlace, this.paragraph?.runs.at(-1)?.text ?? '']
    if (last?.file !== file || last.line !== line || last.node !== node) {
      const isMidSentence = /[\p{L}\p{N},] $/u.test(before) || /^( \p{Ll}|[.,!?])/u.test(text)
      const isWrapped =
        before.length > SHORTEST_WRAPPED_LINE && /[\p{L},;]$/u.test(before) && /^\p{Ll}/u.test(text)
      if (last?.node === node && isWrapped) return ' '
      if (last?.node === node || !isMidSentence) return '\n'
    }
    return /[\p{L}\p{N}.,!?]$/u.test(before) && /^[\p{L}\p{N}]/u.test(text) ? ' ' : ''
  }

  private write(said: string, place: SourcePlace): void {
    if (++this.runs > MOST_RUNS_A_TURN) return
    if (!this.paragraph || this.gap.includes('\n')) {
      this.parts.push((this.paragraph = { kind: 'paragraph', runs: [] }))
      this.gap = ''
    }
    const text = this.runs === MOST_RUNS_A_TURN ? '…' : said.replace(TAG, '')
    this.paragraph.runs.push({ text: this.gap + text, file: place.file, line: place.line })
    ;[this.gap, this.lastPlace] = ['', place]
  }
}
