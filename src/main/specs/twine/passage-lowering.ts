import type { Severity } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import { wholeFileSource, type SourceText } from '#shared/model/source-text'
import { formatInteger, listOf } from '#shared/model/words'
import { LIMITS } from '../limits'
import { EngineGuards } from './guards'
import { asRead, wordsIn } from './prose'
import { Unclosed, Unreadable } from './scanner'
import { variablesIn } from './scripts'
import type { PassageSource } from './source'
import type { StoryLowering } from './story-lowering'
import {
  assign,
  call,
  increment,
  literal,
  sequence,
  variable,
  visitsTo,
  type SourceSite,
  type TwineBlock,
  type TwineExpression,
  type TwineLink,
  type TwineStatement,
} from './tree/language'
import { UNKNOWN } from './tree/values'
import { partsOf, statementsIn } from './tree/walk'
import { describeEffects, type UnmodelledEffects } from './unmodelled-effects'
import { shorten } from './wording'

const LONGEST_EXCERPT = 160
/** In milliseconds. No player clicks before a timer this short goes off. */
const LONGEST_UNNOTICED_WAIT = 200
const LARGEST_SHARED_EXPRESSION = 100

/** The parts of lowering one passage that are the same in every story format. */
export class PassageLowering {
  excerpt = ''
  /** The macro or link that is being lowered. */
  site: SourceSite
  /** Variables that a link remembers from when it was shown. */
  captures: string[] = []
  readonly guards = new EngineGuards(this)
  private block: TwineBlock = []
  private depth = 0
  private readonly waits = new Map<TwineStatement, number>()
  private readonly lines: SourceText

  constructor(
    readonly story: StoryLowering,
    readonly source: PassageSource,
    /** It is a text from a passage's code, and runs wherever that is printed. */
    readonly isSnippet = false,
  ) {
    this.lines = wholeFileSource(source.file, source.text)
    this.site = this.siteAt(0)
  }

  siteAt(offset: number): SourceSite {
    const { file, name, textLine } = this.source
    return { file, line: textLine + this.lines.placeAt(offset).line! - 1, passage: name }
  }

  /** Starts on a macro, link or script, and counts it. */
  begin(offset: number): SourceSite {
    this.story.notes.parts++
    return (this.site = this.siteAt(offset))
  }

  lower(): TwineBlock {
    if (this.source.text.length > LIMITS.passageCharacters) {
      const message = `This passage has more than ${formatInteger(LIMITS.passageCharacters)} characters.`
      throw refusal('too-large', message, this.site)
    }
    try {
      return this.gather(() => this.story.dialect.lower(this))
    } catch (error) {
      throw error instanceof Unclosed ? refusal('syntax', error.message, this.siteAt(error.offset)) : error
    }
  }

  /** The statements that `lower` emits, as a block of their own. */
  gather(lower: () => void, captures: readonly string[] = []): TwineBlock {
    if (this.depth > 2 * LIMITS.nesting)
      throw refusal('too-deep', `Macros here are nested more than ${LIMITS.nesting} deep.`, this.site)
    const outer = { block: this.block, site: this.site, captures: this.captures, depth: this.depth }
    const block: TwineBlock = []
    this.block = block
    this.captures = [...outer.captures, ...captures]
    this.depth++
    try {
      lower()
    } finally {
      Object.assign(this, outer)
    }
    const timers = block
      .filter((each) => this.waits.has(each))
      .sort((a, b) => this.waits.get(a)! - this.waits.get(b)!)
    return block.map((each) => (this.waits.has(each) ? timers.shift()! : each))
  }

  emit(...statements: TwineBlock): void {
    this.story.statements += statements.length
    if (this.story.statements > LIMITS.storyStatements) {
      const message = `By here the story has more than ${formatInteger(LIMITS.storyStatements)} instructions.`
      throw refusal('too-large', message, this.site)
    }
    this.block.push(...statements)
  }

  do(effect: TwineExpression, source?: string): void {
    this.emit({ kind: 'do', site: this.site, effect, source })
  }

  when(test: TwineExpression, condition: string, body: TwineBlock): void {
    this.emit({ kind: 'if', site: this.site, branches: [{ test, condition, body }] })
  }

  /** `offset` is where it starts in the passage. */
  prose(written: string, offset?: number): void {
    const first = offset === undefined ? this.site : this.siteAt(offset)
    if (this.excerpt !== '' || wordsIn(written) > 0)
      this.quote(written.replace(/\\$|''|\/\/|\*\*|&#?\w+;|[{}]/gm, ''))
    written.split('\n').forEach((line, index) => {
      const text = asRead(line)
      if (text.trim() === '') return
      const site = { ...first, line: first.line + index }
      const words = wordsIn(index === 0 ? line : ` ${line}`)
      const last = this.block.at(-1)
      if (last?.kind !== 'text' || last.site.line !== site.line)
        this.emit({ kind: 'text', site, text, words })
      else Object.assign(last, { text: last.text + text, words: last.words + words })
    })
  }

  /** Adds to the passage's first words. */
  quote(text: string): void {
    if (this.excerpt.length >= LONGEST_EXCERPT) return
    const gap = /^['’.,:;!?]/.test(text) ? '' : ' '
    this.excerpt = shorten(this.excerpt + gap + text, LONGEST_EXCERPT)
  }

  link(link: Pick<TwineLink, 'text'> & Partial<TwineLink>): void {
    const { site, captures } = this
    const defaults = { trigger: 'click' as const, label: literal(''), body: [], repeats: false }
    this.emit({
      kind: 'link',
      site,
      captures,
      ...defaults,
      ...link,
      text: shorten(link.text, LONGEST_EXCERPT),
    })
  }

  /** A timer that goes off once. Those of one block go off in the order of their waits, where these are known. */
  timer(milliseconds: number | undefined, body: TwineBlock): void {
    const isAtOnce = milliseconds !== undefined && milliseconds <= LONGEST_UNNOTICED_WAIT
    this.link({ trigger: isAtOnce ? 'done' : 'timer', text: '(wait)', body })
    if (milliseconds !== undefined) this.waits.set(this.block.at(-1)!, milliseconds)
  }

  /** A change that the engine makes to each region of the name apart, which is modelled only if there is one. */
  revision(how: 'replace' | 'append', region: string, body: TwineBlock): TwineBlock {
    return this.gather(() => {
      if (
        this.story.survey.repeats(region) &&
        statementsIn([body]).some(({ kind }) => kind === 'link' || kind === 'do')
      )
        this.unmodelled('This changes several parts of the page, and only one is modelled.', {
          escapes: true,
        })
      this.emit({ kind: 'revise', site: this.site, how, region, body })
    })
  }

  /** A timer that goes off again and again, until its body calls what `lower` is given. */
  repeatingTimer(lower: (stop: () => void) => void): void {
    const { site } = this
    const [holder, running] = [this.story.newName(), this.story.newName()]
    this.emit({
      kind: 'region',
      site,
      name: holder,
      body: [{ kind: 'region', site, name: running, body: [] }],
    })
    const stop = (): void => this.emit({ kind: 'revise', site, how: 'replace', region: holder, body: [] })
    this.link({
      trigger: 'timer',
      text: '(wait)',
      repeats: true,
      needs: running,
      body: this.gather(() => lower(stop)),
    })
  }

  /** Content that a style keeps out of sight. Unless `isForGood`, something may bring it into view. */
  unseen(body: TwineBlock, isForGood: boolean): void {
    const { site } = this
    if (isForGood) return this.emit({ kind: 'aside', site, links: false, body })
    if (statementsIn([body]).some(({ kind }) => kind === 'link' || kind === 'include'))
      this.unmodelled('A style can hide this, and when it does is not modelled.', { escapes: true })
    for (const statement of body) this.emit(statement)
  }

  /** Runs `body` once for each of the `items`, after `take` has been given the item's index. */
  forEach(
    items: TwineExpression,
    take: (list: TwineExpression, index: TwineExpression) => TwineExpression[],
    body: TwineBlock,
  ): void {
    const [list, index] = [this.story.newName(), this.story.newName()]
    this.do(sequence(assign(list, items), assign(index, literal(-1))))
    const length = call('member', call('keys', variable(list)), literal('length'))
    const test = sequence(increment(index), call('<', variable(index), length))
    const next = sequence(...take(variable(list), variable(index)))
    this.emit({
      kind: 'loop',
      site: this.site,
      test,
      body: [{ kind: 'do', site: this.site, effect: next }, ...body],
    })
  }

  /** A text in the story's code. If it has markup in it, that runs when it is printed. */
  text(text: string): TwineExpression {
    const { dialect, markupTexts } = this.story
    if (dialect.hasMarkup(text) && !markupTexts.has(text)) markupTexts.set(text, this.site)
    return literal(text)
  }

  /** A value that runs `block` when it is printed. */
  printable(block: TwineBlock): TwineExpression {
    const name = this.story.newName()
    this.story.snippets.set(name, block)
    return literal(name)
  }

  /** Joins two values, which may be two halves of a link or a macro. */
  joined(left: TwineExpression, right: TwineExpression): TwineExpression {
    const opensMarkup = (side: TwineExpression): boolean =>
      side.kind === 'value' &&
      typeof side.value === 'string' &&
      /\[\[|<<[a-z]|\([a-z][\w-]*:/i.test(side.value)
    this.story.buildsMarkup ||= opensMarkup(left) || opensMarkup(right)
    return call('+', left, right)
  }

  /** Checks an expression that is used twice, since doubling again and again would never end. */
  shared(expression: TwineExpression): TwineExpression {
    if (partsOf(expression).length > LARGEST_SHARED_EXPRESSION) throw new Unreadable('it is too involved')
    return expression
  }

  /** How often play has been to passages that have all these tags. */
  visitsToTagged(tags: readonly string[]): TwineExpression {
    const tagged = this.story.passages.filter((each) => tags.every((tag) => each.tags.includes(tag)))
    return call('sum', ...tagged.map(({ name }) => variable(visitsTo(name))))
  }

  /** Writers leave spaces around the arrow in a link. */
  passageNamed(name: string): string {
    return this.story.names.has(name) ? name : name.trim()
  }

  badMarkup(severity: Severity, message: string, site = this.site): void {
    this.story.notes.add(site, 'bad-markup', severity, message, message)
  }

  unknown(what: string): TwineExpression {
    this.story.notes.notModelled(this.site, `${what} is not modelled, so its value counts as unknown.`)
    return literal(UNKNOWN)
  }

  /** What the player types into something. */
  playersText(into: string): TwineExpression {
    const message = `What the player types into ${into} is not known, so every test of it can go either way.`
    this.story.notes.notModelled(this.site, message, 'info')
    return literal(UNKNOWN)
  }

  /** A field that the player types into. */
  textField(name: string, path: string[] = []): void {
    this.playersText(name)
    this.emit({ kind: 'input', site: this.site, name, path })
  }

  /** Code that is not modelled, with all that it may do. */
  unmodelled(what: string, { sets = [], targets = [], escapes = false }: UnmodelledEffects): void {
    const { site } = this
    for (const name of sets) {
      this.do(assign(name, literal(UNKNOWN)))
      // It may also do so later, in answer to a click or a timer.
      this.emit({ kind: 'input', site, name, path: [] })
    }
    for (const name of targets) this.link({ trigger: 'script', text: name, target: literal(name) })
    if (escapes) this.emit({ kind: 'escape', site })
    const effects = describeEffects({ sets, targets, escapes })
    this.story.notes.notModelled(site, `${what}${effects}`, effects ? 'warning' : 'info')
  }

  /** Lowers one macro. If its code cannot be parsed, it may do anything with what it names. */
  guarded(code: string, lower: () => void): void {
    const { site } = this
    try {
      lower()
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      this.site = site
      const sets = variablesIn(code)
      this.unmodelled(`Playgauge cannot read "${shorten(code, 50)}": ${error.message}.`, {
        sets,
        escapes: true,
      })
    }
  }

  script(code: string, what = `The JavaScript "${shorten(code, 50)}" is not run.`): void {
    const { scripts, dialect, shownByScripts } = this.story
    const { sets, setsAny, targets, goesAnywhere, shows, missing } = scripts.effectsOf(code)
    for (const name of shows) shownByScripts.add(name)
    const isBlind = dialect.isScriptable && missing.length > 0
    const calls = isBlind ? ` It calls ${listOf(missing, 3)}, which the story's files do not define.` : ''
    this.unmodelled(what + calls, {
      sets: setsAny ? [...scripts.variables] : sets,
      targets,
      escapes: goesAnywhere || isBlind,
    })
  }
}

function refusal(code: string, message: string, { file, line }: SourceSite): ProblemError {
  return new ProblemError({ code, message, file, line })
}
