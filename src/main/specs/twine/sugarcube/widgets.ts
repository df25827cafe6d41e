import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import {
  assign,
  call,
  literal,
  sequence,
  textOf,
  variable,
  widgetName,
  type TwineExpression,
} from '../tree/language'
import { SugarCubeArguments } from './arguments'
import { MacroBodies } from './bodies'
import type { MacroNode } from './markup'
import { SugarCubeValues } from './values'

const argumentsOf = (widget: string): string => `_${widget} `

/** Lowers the macros that a story defines in its own markup. */
export class SugarCubeWidgets {
  constructor(
    private readonly passage: PassageLowering,
    private readonly values: SugarCubeValues,
    private readonly args: SugarCubeArguments,
    private readonly bodies: MacroBodies,
    private readonly lateWidgets: ReadonlySet<string>,
  ) {}

  define(macro: MacroNode): void {
    const { passage, values } = this
    const name = textOf(this.args.lower(macro.args)[0]?.value)
    if (name === undefined) throw new Unreadable('it has no name')
    const outer = values.widgetArguments
    values.widgetArguments = argumentsOf(name)
    passage.story.widgets.set(widgetName(name), this.bodies.of(macro, [`${argumentsOf(name)}args`]))
    values.widgetArguments = outer
  }

  call(macro: MacroNode): void {
    const { passage } = this
    const { name, args, body } = macro
    const values = this.args
      .lower(args)
      .map(({ value, link, text }) =>
        link
          ? call('map', literal('link'), link.target ?? literal(''), literal('text'), literal(text))
          : value,
      )
    if (this.lateWidgets.has(name))
      passage.unmodelled(
        `<<${name}>> exists only after play has been to its passage, which has no widget tag.`,
        { escapes: true },
      )
    const own = `${argumentsOf(name)}args`
    // A widget that calls itself gets its own arguments back afterwards.
    const outer = this.values.widgetArguments === argumentsOf(name) ? `${own} outer` : undefined
    if (outer) passage.do(assign(outer, call('list', variable(own), variable(outer))))
    passage.do(assign(own, call('list', ...values)))
    const include = { kind: 'include' as const, site: passage.site, name: literal(widgetName(name)) }
    if (body) {
      const [holder, contents] = [`${argumentsOf(name)}contents`, passage.printable(this.bodies.of(macro))]
      passage.do(assign(holder, contents))
      passage.story.containerCalls.push({ include, variable: holder, contents: textOf(contents)! })
    }
    passage.emit(include)
    if (!outer) return
    const kept = (index: number): TwineExpression => call('member', variable(outer), literal(index))
    passage.do(sequence(assign(own, kept(0)), assign(outer, kept(1))))
  }
}
