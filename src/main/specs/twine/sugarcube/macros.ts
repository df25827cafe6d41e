import {
  assign,
  call,
  literal,
  PAGE,
  sequence,
  textOf,
  variable,
  WHOLE_PAGE,
  widgetName,
  type TwineBlock,
  type TwineExpression,
} from '../tree/language'
import { blocksOf, statementsIn, writesOf } from '../tree/walk'
import { failure, mayFail } from '../guards'
import { Unreadable, type PassageLowering } from '../lowering'
import { names } from '../name-tables'
import { variablesIn } from '../scripts'
import type { PassageSource } from '../source'
import { SugarCubeArguments, type Argument } from './arguments'
import { clausesOf, type Clause } from './clauses'
import { SugarCubeControl } from './control'
import { FIELDS, SugarCubeFields } from './fields'
import type { MacroNode, SugarCubeMarkup } from './markup'
import { onlyWraps } from './own-macros'
import { SugarCubeValues } from './values'

/** What the passages of a story define for one another. */
export interface Definitions {
  widgets: ReadonlySet<string>
  /** The widgets that exist only once play has been to the passage that defines them. */
  lateWidgets: ReadonlySet<string>
  /** The code of the macros that the story's JavaScript defines. */
  ownMacros: ReadonlyMap<string, string>
  setupNames: ReadonlySet<string>
  /** The ids and classes whose elements a macro changes. */
  selectors: ReadonlySet<string>
}

const WITHOUT_EFFECT =
  names(`audio cacheaudio createaudiogroup createplaylist masteraudio playlist removeaudiogroup
  removeplaylist waitforaudio removeclass`)
const REMOVED = names('click display forget remember setplaylist stopallaudio')
const NEEDS_CLOSING =
  names(`if switch for link button linkappend linkprepend linkreplace nobr silent silently capture
  widget replace append prepend timed repeat type done do cycle listbox script`)
const CHILD_TAGS = names('else elseif case default next option optionsfrom track')

const ENGINE_ID =
  /^#(passage|story|ui-|menu|history|init|link|button|textbox|numberbox|textarea|checkbox|radiobutton|listbox|cycle)/
const SHOWS_PASSAGE = /\bStory\s*\.\s*get\b|\bwikiPassage\b/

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
    if (REMOVED.has(name) && passage.story.isFrom('2.37') && !passage.story.scripts.mentions(name)) {
      passage.do(failure(`<<${name}>>`, `SugarCube 2.37 no longer has <<${name}>>.`))
      this.inline(this.bodyOf(macro))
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
      case 'do':
        this.inline(this.bodyOf(macro))
        return
      case 'type':
      case 'done':
        this.afterDrawing(macro)
        return
      case 'capture':
        this.capture(macro)
        return
      case 'addclass':
      case 'toggleclass':
        if (
          args
            .match(/[\w-]+/g)
            ?.slice(1)
            .some((each) => passage.story.styles.hides(`.${each}`))
        )
          passage.unmodelled('What this class hides is not modelled.', { escapes: true })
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

  /** A link whose code fails is not followed, which is not modelled. */
  beforeLeaving(block: TwineBlock): TwineBlock {
    const { passage } = this
    return block.flatMap((each) => {
      if (each.kind !== 'do' || !mayFail(each.effect)) return [each]
      return passage.gather(() => {
        passage.site = each.site
        passage.guards.orEscape(sequence(each.effect, literal(true)))
      })
    })
  }

  private afterDrawing(macro: MacroNode): void {
    const body = this.bodyOf(macro)
    const isTyped = macro.name === 'type'
    if (isTyped && statementsIn([body]).every(({ kind }) => kind === 'text')) this.inline(body)
    else this.passage.link({ trigger: 'done', text: '', body: isTyped ? body : withoutOutput(body) })
  }

  /** What it sets at once is undone at its end. */
  private capture(macro: MacroNode): void {
    const { passage } = this
    const captured = macro.args.match(/[$_][\w$]+/g) ?? []
    const body = this.bodyOf(macro, captured)
    const written = statementsIn([body], (each) => (each.kind === 'link' ? [] : blocksOf(each))).flatMap(
      writesOf,
    )
    const kept = captured
      .filter((name) => written.includes(name))
      .map((name) => [name, passage.story.newName()] as const)
    for (const [name, copy] of kept) passage.do(assign(copy, variable(name)))
    this.inline(body)
    for (const [name, copy] of kept) passage.do(assign(name, variable(copy)))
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
    const silent = withoutOutput(body)
    passage.link({ ...label, target, repeats: true, body: target ? this.beforeLeaving(silent) : silent })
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
    const revision = passage.revision(how, region, this.bodyOf(macro))
    if (!this.isNowhere(region)) return passage.emit(...revision)
    passage.do(failure(region, `Nothing in the story is named "${region}".`))
    passage.when(literal(false), `${region} is on the page`, revision)
  }

  /** Whether an id is neither SugarCube's own nor written anywhere but as a selector. */
  private isNowhere(selector: string): boolean {
    const { passages, survey } = this.passage.story
    if (!/^#[\w-]+$/.test(selector) || ENGINE_ID.test(selector) || !survey.lacks(selector)) return false
    const name = selector.slice(1)
    const mayName = ({ text, tags }: PassageSource): boolean =>
      /@id\s*=|\bid\s*=\s*\\?["']*[\w-]*["']\s*\+/.test(text) ||
      (tags.includes('script') ? text : text.replaceAll(selector, '')).includes(name)
    return !passages.some(mayName)
  }

  private timed(macro: MacroNode): void {
    const { passage } = this
    const wait = ([clause, ...later]: Clause[], before: number | undefined): void => {
      const [, amount, unit] = /^([\d.]+)(m?s)\b/.exec(clause!.head.args) ?? []
      const milliseconds = amount
        ? Number(amount) * (unit === 's' ? 1000 : 1)
        : clause!.head.args
          ? undefined
          : before
      const block = passage.gather(() => {
        this.lowerBody(clause!.body)
        if (later.length > 0) wait(later, milliseconds)
      })
      passage.timer(milliseconds, block)
    }
    wait(clausesOf(macro, 'next'), undefined)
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
    if (this.definitions.lateWidgets.has(name))
      passage.unmodelled(
        `<<${name}>> exists only after play has been to its passage, which has no widget tag.`,
        { escapes: true },
      )
    const own = `${argumentsOf(name)}args`
    // A widget that calls itself gets its own arguments back afterwards.
    const outer = this.values.widgetArguments === argumentsOf(name) ? `${own} outer` : undefined
    if (outer) passage.do(assign(outer, call('list', variable(own), variable(outer))))
    passage.do(assign(own, call('list', ...values)))
    if (body) passage.do(assign(`${argumentsOf(name)}contents`, passage.printable(this.bodyOf(macro))))
    passage.emit({ kind: 'include', site: passage.site, name: literal(widgetName(name)) })
    if (!outer) return
    const kept = (index: number): TwineExpression => call('member', variable(outer), literal(index))
    passage.do(sequence(assign(own, kept(0)), assign(outer, kept(1))))
  }

  /** A macro that the story's JavaScript defines can do what that can, and set the variables that it is given. */
  private notModelled(macro: MacroNode): void {
    const { passage } = this
    const { scripts, names: passages } = passage.story
    const { name, args } = macro
    const isDefined = scripts.mentions(name)
    const code = this.definitions.ownMacros.get(name)
    const named = (args.match(/(?<=["'])[^"']+(?=["'])/g) ?? []).filter((each) => passages.has(each))
    const onlyShows = code !== undefined && SHOWS_PASSAGE.test(code) && !scripts.effectsOf(code).goesAnywhere
    const { sets: setByShown, goesAnywhere, shows } = scripts.effectsOfShowing(onlyShows ? named : [])
    for (const each of shows) passage.story.shownByScripts.add(each)
    const leads = goesAnywhere || args.includes('[[') || (named.length > 0 && !onlyShows)
    // What stands between its tags is taken to be shown.
    const content = this.bodyOf(macro)
    const mayHide = !(code && onlyWraps(code)) && statementsIn([content]).some(({ kind }) => kind !== 'text')
    const source = isDefined ? "is defined by the story's JavaScript, which is not run" : 'is not modelled'
    const sets = [...new Set([...variablesIn(args), ...setByShown])]
    passage.unmodelled(`<<${name}>> ${source}.`, { sets, escapes: !isDefined || leads || mayHide })
    this.inline(content)
  }
}

/** What a link's body prints is thrown away, but for what it puts elsewhere on the page. */
function withoutOutput(block: TwineBlock): TwineBlock {
  return block.flatMap((each): TwineBlock => {
    if (each.kind === 'text' || (each.kind === 'link' && each.trigger === 'click')) return []
    if (each.kind === 'print' || each.kind === 'include' || each.kind === 'region')
      return [{ kind: 'aside', site: each.site, links: false, body: [each] }]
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
