import { failure } from '../guards'
import { withoutTags } from '../link-markup'
import type { PassageLowering } from '../passage-lowering'
import { asRead } from '../prose'
import { Unreadable } from '../scanner'
import {
  assign,
  call,
  choose,
  increment,
  literal,
  sequence,
  textOf,
  TURNS,
  variable,
  WHOLE_PAGE,
  type TwineBlock,
  type TwineExpression,
  type TwineLink,
} from '../tree/language'
import { TYPE } from '../tree/types'
import { STYLES, WITHOUT_EFFECT } from './macro-names'
import { parseMarkup } from './markup'
import { HarloweSetters } from './setters'
import { surroundingsOf, type SoughtTexts } from './surroundings'
import type { Macro, Syntax } from './syntax'
import { plainName } from './tokens'
import { HarloweValues, REDIRECTS } from './values'

const POINTER = /^(click|mouseover|mouseout)/

export const EMPTY_LINK = failure('empty link', 'This link has no text.')

/** The region for the text that `(click: "door")` looks for. */
export const regionOfText = (text: string): string => `"${text}`

/** Lowers the Harlowe macros that stand alone, with no hook. */
export class HarloweCommands {
  readonly values: HarloweValues
  private readonly setters: HarloweSetters
  /** Stops the (live:) whose hook is being lowered. */
  stop: (() => void) | undefined

  constructor(
    private readonly passage: PassageLowering,
    readonly sought: SoughtTexts,
  ) {
    this.values = new HarloweValues(passage, (command) => this.lower(command))
    this.setters = new HarloweSetters(passage, this.values, surroundingsOf(passage.story).restrictions)
  }

  lower(macro: Macro): void {
    const { passage, values } = this
    const { site } = passage
    const { name, args } = macro
    const [first, second] = args
    if (WITHOUT_EFFECT.has(name) || STYLES.has(name)) return
    switch (name.replace(POINTER, 'click')) {
      case 'set':
      case 'put':
        this.setters.lower(args)
        return
      case 'print':
        this.print(values.lower(first))
        return
      case 'display':
        passage.emit({ kind: 'include', site, name: values.lower(first) })
        return
      case 'goto':
      case 'redirect':
        if (name === 'redirect' && passage.story.survey.reads(TURNS))
          passage.do(sequence(assign(TURNS, call('-', variable(TURNS), literal(1))), increment(REDIRECTS)))
        passage.emit({ kind: 'goto', site, target: values.lower(first), halts: true })
        return
      case 'undo':
        passage.emit({ kind: 'goto', site, target: 'undo', halts: true })
        return
      case 'linkgoto':
        if (first?.type === 'text' && first.value === '') passage.do(EMPTY_LINK)
        else passage.link({ ...this.labelled(first), target: this.targetOf(second ?? first) })
        return
      case 'linkundo':
        passage.link({ ...this.labelled(first), target: 'undo' })
        return
      case 'clickgoto':
        this.click(first, { target: values.lower(second) })
        return
      case 'clickundo':
        this.click(first, { target: 'undo' })
        return
      case 'linkshow':
        passage.link({ ...this.labelled(first), body: this.revisions('show', args.slice(1)) })
        return
      case 'show':
        passage.emit(...this.revisions('show', args))
        return
      case 'hide':
        passage.emit(...this.revisions('hide', args))
        return
      case 'stop':
        return this.stop?.()
      case 'cyclinglink':
      case 'seqlink':
      case 'sequencelink':
      case 'dropdown':
        this.menu(args)
        return
      case 'checkbox':
        this.field(first, [literal(false), literal(true)])
        return
      case 'input':
      case 'inputbox':
      case 'forceinput':
      case 'forceinputbox':
        this.field(first)
        return
      case 'dialog':
      case 'alert':
        this.dialog(args)
        return
      default:
        this.print(values.lower(macro))
    }
  }

  print(value: TwineExpression): void {
    const { passage } = this
    const { site } = passage
    if (this.sought.followed.size === 0) {
      passage.emit({ kind: 'print', site, value })
      return
    }
    const name = passage.story.newName()
    const printed = variable(name)
    passage.do(assign(name, value))
    passage.emit({ kind: 'print', site, value: printed })
    for (const text of this.sought.followed) {
      const mark: TwineBlock = [{ kind: 'region', site, name: regionOfText(text), body: [] }]
      passage.when(call('contains', call('text', printed), literal(text)), '', mark)
    }
  }

  labelled(syntax: Syntax | undefined): Pick<TwineLink, 'label' | 'text'> {
    if (syntax?.type === 'text')
      return { label: literal(withoutTags(syntax.value)), text: withoutTags(syntax.value) }
    return {
      label: this.passage.guards.orEscape(
        this.values.typed(syntax, TYPE.string, "a link's text must be a string"),
      ),
      text: this.values.sourceOf(syntax!),
    }
  }

  /** A link that is made of a hook or a text on the page. */
  click(syntax: Syntax | undefined, link: Partial<TwineLink>): void {
    const { passage } = this
    const needs = this.regionOf(syntax)
    const text = syntax?.type === 'text' ? syntax.value : this.values.sourceOf(syntax!).replace(/^\?/, '')
    const offer = (): void => passage.link({ ...link, needs, text })
    if (syntax?.type !== 'text' || !this.sought.isNowhere(text)) offer()
    else passage.when(literal(false), `"${text}" is on the page`, passage.gather(offer))
  }

  targetOf(syntax: Syntax | undefined): TwineExpression {
    const isAsWritten = syntax?.type === 'text' && syntax.end - syntax.start === syntax.value.length + 2
    return isAsWritten ? this.passageAt(syntax.start + 1, syntax.end - 1) : this.values.lower(syntax)
  }

  /** The passage that a link names between these offsets. The name is markup, and its spaces count. */
  passageAt(start: number, end: number): TwineExpression {
    const { story, source } = this.passage
    const written = source.text.slice(start, end)
    if (story.names.has(written)) return literal(written)
    const pieces = parseMarkup(source.text.slice(0, end), start).map((node) =>
      node.type === 'value'
        ? this.values.lower(node.syntax)
        : literal(node.type === 'text' ? asRead(node.text) : written),
    )
    if (pieces.length === 1) return pieces[0]!
    return pieces.every((each) => textOf(each) !== undefined) ? literal(written) : call('text', ...pieces)
  }

  regionOf(syntax: Syntax | undefined): string {
    if (!syntax) throw new Unreadable('a hook or a text is missing')
    if (syntax.type === 'text' && this.sought.followed.has(syntax.value)) return regionOfText(syntax.value)
    if (syntax.type !== 'hook-name') return this.passage.story.newName()
    const name = plainName(syntax.value)
    return name === '?passage' || name === '?page' ? WHOLE_PAGE : name
  }

  private revisions(how: 'show' | 'hide', hooks: Syntax[]): TwineBlock {
    return hooks.map((hook) => ({
      kind: 'revise',
      site: this.passage.site,
      how,
      region: this.regionOf(hook),
      body: [],
    }))
  }

  private menu(args: Syntax[]): void {
    const options = this.values
      .all(args.filter((arg) => !boundBy(arg)))
      .filter((option) => textOf(option) !== '')
    this.field(args[0], options)
    this.print(call('member', call('list', ...options), literal(0)))
  }

  /** With no options, the player can type anything. */
  private field(binding: Syntax | undefined, choices?: TwineExpression[]): void {
    const { passage } = this
    const bound = boundBy(binding)
    if (!bound) return
    const place = this.values.placeOf(bound.target)
    const { name } = place
    const options = choices && call('list', ...choices)
    if (options) {
      const initial = call('member', options, literal(0))
      const current = bound.twoWay && this.values.lower(bound.target)
      const value = current ? choose(call('contains', options, current), current, initial) : initial
      passage.do({ kind: 'assign', ...place, value, oneBased: true })
    }
    if (options && place.path.length === 0)
      passage.emit({ kind: 'input', site: passage.site, name, path: [], options })
    else {
      const path = place.path.map(textOf)
      passage.textField(name, path.every((key) => key !== undefined) ? path : [])
    }
  }

  private dialog(args: Syntax[]): void {
    const bound = boundBy(args[0])
    const [message, ...buttons] = this.values.all(
      args.slice(bound ? 1 : 0).filter(({ type }) => type !== 'code'),
    )
    if (message) this.print(message)
    if (!bound) return
    const value = call('either', ...(buttons.length > 0 ? buttons : [literal('OK')]))
    this.passage.do({ kind: 'assign', ...this.values.placeOf(bound.target), value, oneBased: true })
  }
}

function boundBy(syntax: Syntax | undefined): { target: Syntax; twoWay: boolean } | undefined {
  if (syntax?.type !== 'prefix' || !syntax.operator.endsWith('bind')) return undefined
  return { target: syntax.operand, twoWay: syntax.operator === '2bind' }
}
