import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import { call, choose, literal, textOf, variable, type TwineExpression } from '../tree/language'
import type { Argument, SugarCubeArguments } from './arguments'
import { clausesOf } from './clauses'
import type { MacroNode } from './markup'
import type { SugarCubeValues } from './values'

export const FIELDS = new Set([
  'checkbox',
  'radiobutton',
  'cycle',
  'listbox',
  'textbox',
  'numberbox',
  'textarea',
])

/** Lowers SugarCube's form fields. */
export class SugarCubeFields {
  constructor(
    private readonly passage: PassageLowering,
    private readonly values: SugarCubeValues,
    private readonly args: SugarCubeArguments,
  ) {}

  lower(macro: MacroNode): void {
    const { passage } = this
    const [receiver, ...args] = this.args.lower(macro.args)
    const written = textOf(receiver?.value) ?? ''
    const [name, ...path] = written.trim().split('.') as [string, ...string[]]
    if (!/^[$_][\w$]+(\.\w+)*$/.test(written.trim()))
      throw new Unreadable('it names no plain variable in quotes')
    const has = (keyword: string): boolean => args.some(({ text }) => text === keyword)
    const [first = literal(''), second = literal(true)] = args.map(({ value }) => value)
    const current = this.values.lower(written)
    const start = (value: TwineExpression): void =>
      passage.do({ kind: 'assign', name, path: path.map(literal), value })
    const offer = (options: TwineExpression): void => {
      if (path.length > 0) passage.textField(name, path)
      else passage.emit({ kind: 'input', site: passage.site, name, path, options })
    }

    switch (macro.name) {
      case 'checkbox':
        if (has('autocheck')) start(choose(call('is', current, second), second, first))
        else start(has('checked') ? second : first)
        offer(call('list', first, second))
        return
      case 'radiobutton':
        if (has('checked')) start(first)
        offer(call('list', first, ...(this.hasDefault(written) ? [] : [variable(name)])))
        return
      case 'cycle':
      case 'listbox': {
        const { options, selected } = this.optionsOf(macro)
        const initial = selected ?? call('member', options, literal(0))
        start(has('autoselect') ? choose(call('contains', options, current), current, initial) : initial)
        offer(options)
        return
      }
      default:
        start(first)
        passage.textField(name, path)
        this.onEnter(args[1])
    }
  }

  /** Without one that is checked from the start, a group of radio buttons can be left alone. */
  private hasDefault(receiver: string): boolean {
    const buttons = this.passage.source.text.match(/<<radiobutton[^>]*\schecked\b/g) ?? []
    return buttons.some((button) => button.includes(`"${receiver}"`) || button.includes(`'${receiver}'`))
  }

  private optionsOf(macro: MacroNode): { options: TwineExpression; selected: TwineExpression | undefined } {
    let selected: TwineExpression | undefined
    const options = clausesOf(macro, 'option', 'optionsfrom')
      .slice(1)
      .map(({ head }): TwineExpression => {
        if (head.name === 'optionsfrom') return { kind: 'spread', list: this.values.lower(head.args) }
        const args = this.args.lower(head.args)
        const isSelected = args.length > 1 && args.at(-1)!.text === 'selected'
        const value = args.at(isSelected ? -2 : -1)?.value ?? literal('')
        if (isSelected) selected = value
        return value
      })
    return { options: call('list', ...options), selected }
  }

  private onEnter(destination: Argument | undefined): void {
    if (!destination || destination.text === 'autofocus') return
    this.passage.link({ text: '(press Enter)', target: destination.link?.target ?? destination.value })
  }
}
