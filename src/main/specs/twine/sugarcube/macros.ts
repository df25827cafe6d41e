import {
  assign,
  call,
  literal,
  PAGE,
  textOf,
  variable,
  WHOLE_PAGE,
  widgetName,
  type TwineBlock,
  type TwineExpression,
} from '../tree/language'
import { UNKNOWN } from '../tree/values'
import { Unreadable, type PassageLowering } from '../lowering'
import { names } from '../name-tables'
import { variablesIn } from '../scripts'
import { SugarCubeArguments, type Argument } from './arguments'
import { clausesOf } from './clauses'
import { SugarCubeControl } from './control'
import { FIELDS, SugarCubeFields } from './fields'
import type { MacroNode, SugarCubeMarkup } from './markup'
import { SugarCubeValues } from './values'

/** What the passages of a story define for one another. */
export interface Definitions {
  widgets: ReadonlySet<string>
  setupNames: ReadonlySet<string>
  /** The ids and classes whose elements a macro changes. */
  selectors: ReadonlySet<string>
}

const WITHOUT_EFFECT =
  names(`audio cacheaudio createaudiogroup createplaylist masteraudio playlist removeaudiogroup
  removeplaylist waitforaudio addclass removeclass toggleclass`)
const NEEDS_CLOSING =
  names(`if switch for link button linkappend linkprepend linkreplace nobr silent silently capture
  widget replace append prepend timed repeat type done do cycle listbox script`)
const CHILD_TAGS = names('else elseif case default next option optionsfrom track')

const argumentsOf = (widget: string): string => `_${widget} `

export class SugarCubeMacros {
  readonly values: SugarCubeValues
  readonly args: SugarCubeArguments
  private readonly control: SugarCubeControl
  private readonly fields: SugarCubeFields
  /** Stops the `<<repeat>>` whose body is being lowered. */
  private stop: (() => void) | undefined

  constructor(
    private readonly passage: PassageLowering,
    private readonly definitions: Definitions,
    private readonly lowerBody: (nodes: readonly SugarCubeMarkup[]) => void,
  ) {
    this.values = new SugarCubeValues(passage, definitions.setupNames)
    this.args = new SugarCubeArguments(passage, this.values)
    this.control = new SugarCubeControl(passage, this.values, this.args, (body) => this.bodyOf({ body }))
    this.fields = new SugarCubeFields(passage, this.values, this.args)
  }

  lower(macro: MacroNode): void {
    const { passage, values } = this
    const { site } = passage
    const { name, args } = macro
    if (WITHOUT_EFFECT.has(name)) return
    if (this.definitions.widgets.has(name)) {
      this.callWidget(macro)
      return
    }
    if (CHILD_TAGS.has(name) || (NEEDS_CLOSING.has(name) && !macro.body)) {
      const fault = CHILD_TAGS.has(name)
        ? 'stands outside the macro that it belongs in'
        : `has no closing <</${name}>>`
      passage.badMarkup('error', `<<${name}>> ${fault}.`)
      return
    }
    if (FIELDS.has(name)) {
      this.fields.lower(macro)
      return
    }
    switch (name) {
      case 'set':
      case 'run':
        passage.do(values.lower(args), args)
        return
      case 'unset':
        for (const each of args.match(/[$_][\w$]+/g) ?? [])
          passage.do(assign(each, literal(undefined)), `unset ${each}`)
        return
      case 'print':
      case '=':
      case '-':
        passage.emit({ kind: 'print', site, value: values.lower(args) })
        return
      case 'if':
      case 'switch':
      case 'for':
        this.control[name](macro)
        return
      case 'break':
      case 'continue':
        passage.emit({ kind: name, site })
        return
      case 'include':
      case 'display':
        passage.emit({ kind: 'include', site, name: passageOf(this.args.lower(args)[0]) })
        return
      case 'goto':
        passage.emit({ kind: 'goto', site, target: passageOf(this.args.lower(args)[0]), halts: false })
        return
      case 'link':
      case 'button':
      case 'linkappend':
      case 'linkprepend':
      case 'linkreplace':
        this.link(macro)
        return
      case 'back':
      case 'return':
        this.wayBack(macro)
        return
      case 'choice':
      case 'actions':
        this.menu(macro)
        return
      case 'nobr':
      case 'type':
      case 'done':
      case 'do':
        this.inline(this.bodyOf(macro))
        return
      case 'capture':
        this.inline(this.bodyOf(macro, args.match(/[$_][\w$]+/g) ?? []))
        return
      case 'silent':
      case 'silently':
        passage.emit({ kind: 'aside', site, links: false, body: this.bodyOf(macro) })
        return
      case 'replace':
      case 'append':
      case 'prepend':
      case 'remove':
        this.revise(macro)
        return
      case 'timed':
        this.timed(macro)
        return
      case 'repeat':
        this.repeat(macro)
        return
      case 'stop':
        return this.stop?.()
      case 'widget':
        this.defineWidget(macro)
        return
      default:
        this.notModelled(macro)
    }
  }

  private bodyOf({ body = [] }: Pick<MacroNode, 'body'>, captures?: string[]): TwineBlock {
    return this.passage.gather(() => this.lowerBody(body), captures)
  }

  private inline(block: TwineBlock): void {
    for (const statement of block) this.passage.emit(statement)
  }

  private link(macro: MacroNode): void {
    const { passage } = this
    const [first, second] = this.args.lower(macro.args)
    if (!first) throw new Unreadable('it has no text')
    const body = this.bodyOf(macro)
    const label = { text: first.text, label: first.value }
    if (macro.name !== 'link' && macro.name !== 'button') {
      passage.link({ ...label, body })
      return
    }
    const target = first.link ? first.link.target : second && (second.link?.target ?? second.value)
    passage.link({ ...label, target, repeats: true, body: withoutOutput(body) })
  }

  private wayBack({ name, args }: MacroNode): void {
    const [first, second] = this.args.lower(args)
    const named = first?.link?.target ?? second?.value
    if (named && name === 'back') throw new Unreadable('going back to a named passage is not modelled')
    const text = first?.text ?? (name === 'back' ? 'Back' : 'Return')
    const target = name === 'back' ? 'undo' : (named ?? variable(PAGE.other))
    this.passage.link({ text, label: first?.value ?? literal(text), target })
  }

  /** Each of `<<actions>>` can be taken once, and only one `<<choice>>` in a passage. */
  private menu({ name, args }: MacroNode): void {
    const { passage } = this
    const all = this.args.lower(args)
    for (const arg of name === 'actions' ? all : all.slice(0, 1)) {
      const taken = `#${name}:${name === 'actions' ? arg.text : passage.source.name}`
      const { text, value: label } = name === 'choice' ? (all[1] ?? arg) : arg
      const body: TwineBlock = [
        { kind: 'do', site: passage.site, effect: assign(taken, literal(true)) },
        ...(arg.link?.setter ?? []),
      ]
      const link = passage.gather(() => passage.link({ text, label, target: passageOf(arg), body }))
      passage.when(call('not', variable(taken)), 'not yet taken', link)
    }
  }

  private revise(macro: MacroNode): void {
    const { passage } = this
    const selector = textOf(this.args.lower(macro.args)[0]?.value)?.trim()
    const how = macro.name === 'replace' || macro.name === 'remove' ? 'replace' : 'append'
    const region = selector === '#passages' || selector === '.passage' ? WHOLE_PAGE : (selector ?? '')
    if (how === 'replace' && region !== WHOLE_PAGE && !/^[#.][\w-]+$/.test(region)) {
      passage.story.notes.notModelled(
        passage.site,
        'What this takes off the page is not known, so it is taken to stay.',
      )
    }
    passage.emit({ kind: 'revise', site: passage.site, how, region, body: this.bodyOf(macro) })
  }

  private timed(macro: MacroNode): void {
    const { passage } = this
    const [clause, ...later] = clausesOf(macro, 'next')
    const wait = (body: SugarCubeMarkup[], rest: typeof later): void => {
      const block = passage.gather(() => {
        this.lowerBody(body)
        if (rest[0]) wait(rest[0].body, rest.slice(1))
      })
      passage.link({ trigger: 'timer', text: '(wait)', body: block })
    }
    wait(clause!.body, later)
  }

  private repeat({ body = [] }: MacroNode): void {
    const outer = this.stop
    this.passage.repeatingTimer((stop) => {
      this.stop = stop
      this.lowerBody(body)
    })
    this.stop = outer
  }

  private defineWidget(macro: MacroNode): void {
    const { passage, values } = this
    const name = textOf(this.args.lower(macro.args)[0]?.value)
    if (name === undefined) throw new Unreadable('it has no name')
    const outer = values.widgetArguments
    values.widgetArguments = argumentsOf(name)
    passage.story.widgets.set(widgetName(name), this.bodyOf(macro, [`${argumentsOf(name)}args`]))
    values.widgetArguments = outer
  }

  private callWidget(macro: MacroNode): void {
    const { passage } = this
    const { name, args, body } = macro
    const values = this.args
      .lower(args)
      .map(({ value, link, text }) =>
        link
          ? call('map', literal('link'), link.target ?? literal(''), literal('text'), literal(text))
          : value,
      )
    passage.do(assign(`${argumentsOf(name)}args`, call('list', ...values)))
    if (body) passage.do(assign(`${argumentsOf(name)}contents`, passage.printable(this.bodyOf(macro))))
    passage.emit({ kind: 'include', site: passage.site, name: literal(widgetName(name)) })
  }

  /** A macro that the story's JavaScript defines can do what that can, and set the variables that it is given. */
  private notModelled(macro: MacroNode): void {
    const { passage } = this
    const { scripts, names: passages } = passage.story
    const { name, args, body } = macro
    const isDefined = scripts.mentions(name)
    const sets = variablesIn(args)
    const namesPassage =
      args.includes('[[') || (args.match(/(?<=["'])[^"']+(?=["'])/g) ?? []).some((each) => passages.has(each))
    const source = isDefined ? "is defined by the story's JavaScript, which is not run" : 'is not modelled'
    passage.unmodelled(`<<${name}>> ${source}.`, { sets, escapes: !isDefined || namesPassage })
    if (body) passage.when(literal(UNKNOWN), `<<${name}>> shows it`, this.bodyOf(macro))
  }
}

/** What a link's body prints is thrown away, but for what it puts elsewhere on the page. */
function withoutOutput(block: TwineBlock): TwineBlock {
  return block.flatMap((each): TwineBlock => {
    if (each.kind === 'text' || (each.kind === 'link' && each.trigger === 'click')) return []
    if (each.kind === 'loop') return [{ ...each, body: withoutOutput(each.body) }]
    if (each.kind !== 'if') return [each]
    return [
      { ...each, branches: each.branches.map((branch) => ({ ...branch, body: withoutOutput(branch.body) })) },
    ]
  })
}

function passageOf(argument: Argument | undefined): TwineExpression {
  if (!argument) throw new Unreadable('it names no passage')
  return argument.link?.target ?? argument.value
}
