import {
  assign,
  call,
  literal,
  textOf,
  variable,
  WHOLE_PAGE,
  type TwineBlock,
  type TwineExpression,
  type TwineLink,
} from '../tree/language'
import { withoutTags } from '../link-markup'
import { Unreadable, type PassageLowering } from '../lowering'
import { STYLES, WITHOUT_EFFECT } from './macro-names'
import type { Macro, Syntax } from './syntax'
import { plainName } from './tokens'
import { HarloweValues } from './values'

const POINTER = /^(click|mouseover|mouseout)/

/** The region for the text that `(click: "door")` looks for. */
export const regionOfText = (text: string): string => `"${text}`

/** Lowers the Harlowe macros that stand alone, with no hook. */
export class HarloweCommands {
  readonly values: HarloweValues
  /** Stops the (live:) whose hook is being lowered. */
  stop: (() => void) | undefined

  constructor(
    private readonly passage: PassageLowering,
    /** The texts that can be told to be on the page or not. Any other is taken to be there. */
    private readonly soughtTexts: ReadonlySet<string>,
  ) {
    this.values = new HarloweValues(passage, (command) => this.lower(command))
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
        for (const arg of args) passage.do(values.assignment(arg), values.sourceOf(arg))
        return
      case 'print':
        this.print(values.lower(first))
        return
      case 'display':
        passage.emit({ kind: 'include', site, name: values.lower(first) })
        return
      case 'goto':
      case 'redirect':
        passage.emit({ kind: 'goto', site, target: values.lower(first), halts: true })
        return
      case 'undo':
        passage.emit({ kind: 'goto', site, target: 'undo', halts: true })
        return
      case 'linkgoto':
        passage.link({ ...this.labelled(first), target: values.lower(second ?? first) })
        return
      case 'linkundo':
        passage.link({ ...this.labelled(first), target: 'undo' })
        return
      case 'clickgoto':
        passage.link({ ...this.pointingAt(first), target: values.lower(second) })
        return
      case 'clickundo':
        passage.link({ ...this.pointingAt(first), target: 'undo' })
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
    if (this.soughtTexts.size === 0) {
      passage.emit({ kind: 'print', site, value })
      return
    }
    const name = passage.story.newName()
    const printed = variable(name)
    passage.do(assign(name, value))
    passage.emit({ kind: 'print', site, value: printed })
    for (const text of this.soughtTexts) {
      const mark: TwineBlock = [{ kind: 'region', site, name: regionOfText(text), body: [] }]
      passage.when(call('contains', call('text', printed), literal(text)), '', mark)
    }
  }

  labelled(syntax: Syntax | undefined): Pick<TwineLink, 'label' | 'text'> {
    if (syntax?.type === 'text')
      return { label: literal(withoutTags(syntax.value)), text: withoutTags(syntax.value) }
    return { label: this.values.lower(syntax), text: this.values.sourceOf(syntax!) }
  }

  pointingAt(syntax: Syntax | undefined): Pick<TwineLink, 'needs' | 'text'> {
    const needs = this.regionOf(syntax)
    return {
      needs,
      text: syntax?.type === 'text' ? syntax.value : this.values.sourceOf(syntax!).replace(/^\?/, ''),
    }
  }

  regionOf(syntax: Syntax | undefined): string {
    if (!syntax) throw new Unreadable('a hook or a text is missing')
    if (syntax.type === 'text' && this.soughtTexts.has(syntax.value)) return regionOfText(syntax.value)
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
    if (options && !bound.twoWay) {
      passage.do({ kind: 'assign', ...place, value: call('member', options, literal(0)), oneBased: true })
    }
    if (options && place.path.length === 0)
      passage.emit({ kind: 'input', site: passage.site, name, path: [], options })
    else {
      const path = place.path.map(textOf)
      passage.typedInto(name, path.every((key) => key !== undefined) ? path : [])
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
