import { failure } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { names } from '../name-tables'
import { variablesIn } from '../scripts'
import { assign, call, literal, variable } from '../tree/language'
import { TYPE } from '../tree/types'
import { blocksOf, statementsIn, writesOf } from '../tree/walk'
import { passageOf, SugarCubeArguments } from './arguments'
import { MacroBodies } from './bodies'
import { clausesOf } from './clauses'
import { SugarCubeControl } from './control'
import { FIELDS, SugarCubeFields } from './fields'
import { SugarCubeLinks } from './links'
import type { MacroNode, SugarCubeMarkup } from './markup'
import { onlyWraps } from './own-macros'
import { SugarCubeRevisions } from './revisions'
import { SugarCubeTimers } from './timers'
import { SugarCubeValues } from './values'
import { SugarCubeWidgets } from './widgets'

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

const VARIABLES = /[$_][\w$]+/g
const VARIABLES_AND_PROPERTIES = /[$_][\w$]+(?:\.[\w$]+|\[[^[\]]*\])*/g
const SHOWS_PASSAGE = /\bStory\s*\.\s*get\b|\bwikiPassage\b/

/** Hands each macro to whatever lowers its kind. */
export class SugarCubeMacros {
  readonly values: SugarCubeValues
  readonly args: SugarCubeArguments
  readonly links: SugarCubeLinks
  private readonly bodies: MacroBodies
  private readonly control: SugarCubeControl
  private readonly fields: SugarCubeFields
  private readonly revisions: SugarCubeRevisions
  private readonly timers: SugarCubeTimers
  private readonly widgets: SugarCubeWidgets

  constructor(
    private readonly passage: PassageLowering,
    private readonly definitions: Definitions,
    lowerBody: (nodes: readonly SugarCubeMarkup[]) => void,
  ) {
    const values = (this.values = new SugarCubeValues(passage, definitions.setupNames))
    const args = (this.args = new SugarCubeArguments(passage, values))
    const bodies = (this.bodies = new MacroBodies(passage, lowerBody))
    this.control = new SugarCubeControl(passage, values, args, (body) => bodies.of({ body }))
    this.fields = new SugarCubeFields(passage, values, args)
    this.links = new SugarCubeLinks(passage, args, bodies)
    this.revisions = new SugarCubeRevisions(passage, args, bodies)
    this.timers = new SugarCubeTimers(passage, bodies)
    this.widgets = new SugarCubeWidgets(passage, values, args, bodies, definitions.lateWidgets)
  }

  lower(macro: MacroNode): void {
    const { passage, values } = this
    const { site } = passage
    const { name, args } = macro
    if (WITHOUT_EFFECT.has(name)) return
    if (this.definitions.widgets.has(name)) {
      this.widgets.call(macro)
      return
    }
    if (REMOVED.has(name) && passage.story.isFrom('2.37') && !passage.story.scripts.mentions(name)) {
      passage.do(failure(`<<${name}>>`, `SugarCube 2.37 no longer has <<${name}>>.`))
      this.bodies.inline(this.bodies.of(macro))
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
        this.unset(args)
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
        this.include(args)
        return
      case 'goto':
        passage.emit({ kind: 'goto', site, target: passageOf(this.args.lower(args)[0]), halts: false })
        return
      case 'link':
      case 'button':
      case 'linkappend':
      case 'linkprepend':
      case 'linkreplace':
        this.links.link(macro)
        return
      case 'back':
      case 'return':
        this.links.wayBack(macro)
        return
      case 'choice':
      case 'actions':
        this.links.menu(macro)
        return
      case 'nobr':
      case 'do':
        this.bodies.inline(this.bodies.of(macro))
        return
      case 'type':
      case 'done':
        this.timers.afterDrawing(macro)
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
        passage.emit({ kind: 'aside', site, links: false, body: this.bodies.of(macro) })
        return
      case 'replace':
      case 'append':
      case 'prepend':
      case 'remove':
        this.revisions.lower(macro)
        return
      case 'timed':
        this.timers.timed(macro)
        return
      case 'repeat':
        this.timers.repeat(macro)
        return
      case 'stop':
        this.timers.stop()
        return
      case 'widget':
        this.widgets.define(macro)
        return
      default:
        this.notModelled(macro)
    }
  }

  /** Before 2.37, to unset a property was to unset its whole variable. */
  private unset(args: string): void {
    const { passage, values } = this
    for (const each of args.match(passage.story.isBefore('2.37') ? VARIABLES : VARIABLES_AND_PROPERTIES) ??
      []) {
      const isProperty = /[.[]/.test(each)
      passage.do(
        isProperty ? values.lower(`delete ${each}`) : assign(each, literal(undefined)),
        `unset ${each}`,
      )
    }
  }

  /** A number names the passage that is called by its digits. */
  private include(args: string): void {
    const { passage } = this
    const { site, guards } = passage
    const name = passageOf(this.args.lower(args)[0])
    const isNumber = guards.canBe(name, TYPE.number) && !guards.canBe(name, TYPE.string)
    passage.emit({ kind: 'include', site, name: isNumber ? call('text', name) : name })
  }

  /** What it sets at once is undone at its end. */
  private capture(macro: MacroNode): void {
    const { passage } = this
    const captured = macro.args.match(VARIABLES) ?? []
    const body = this.bodies.of(macro, captured)
    const written = statementsIn([body], (each) => (each.kind === 'link' ? [] : blocksOf(each))).flatMap(
      writesOf,
    )
    const kept = captured
      .filter((name) => written.includes(name))
      .map((name) => [name, passage.story.newName()] as const)
    for (const [name, copy] of kept) passage.do(assign(copy, variable(name)))
    this.bodies.inline(body)
    for (const [name, copy] of kept) passage.do(assign(name, variable(copy)))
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
    // What stands between its tags is taken to be shown. It may have clauses of its own, such as an <<else>>.
    const content = this.bodies.of({ body: clausesOf(macro, ...CHILD_TAGS).flatMap(({ body }) => body) })
    const mayHide = !(code && onlyWraps(code)) && statementsIn([content]).some(({ kind }) => kind !== 'text')
    const source = isDefined ? "is defined by the story's JavaScript, which is not run" : 'is not modelled'
    const sets = [...new Set([...variablesIn(args), ...setByShown])]
    passage.unmodelled(`<<${name}>> ${source}.`, { sets, escapes: !isDefined || leads || mayHide })
    this.bodies.inline(content)
  }
}
