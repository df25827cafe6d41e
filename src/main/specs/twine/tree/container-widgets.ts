import { literal, textOf, type StatementOf, type TwineBlock, type TwineStatement } from './language'
import { blocksOf, statementsIn, writesOf } from './walk'

/** A call of a widget that wraps some markup, which the widget finds in a variable. */
export interface ContainerCall {
  include: StatementOf<'include'>
  variable: string
  /** The name of the snippet that it wraps. */
  contents: string
}

/**
 * Points each call at a copy of its widget that prints that call's contents. A story may wrap every line of its
 * dialogue in one widget, and each call would otherwise have to allow for the contents of all the others.
 */
export function specialiseContainers(
  calls: readonly ContainerCall[],
  widgets: Map<string, TwineBlock>,
): void {
  for (const { include, variable, contents } of calls) {
    const name = textOf(include.name)!
    const widget = widgets.get(name)
    if (!widget || statementsIn([widget]).flatMap(writesOf).includes(variable)) continue

    const isPrint = (each: TwineStatement): boolean =>
      each.kind === 'print' && each.value.kind === 'variable' && each.value.name === variable
    const copyOf = (each: TwineStatement): TwineStatement => {
      if (each.kind === 'print' && isPrint(each)) return { ...each, value: literal(contents) }
      if (!statementsIn(blocksOf(each)).some(isPrint)) return each
      if (each.kind === 'if')
        return { ...each, branches: each.branches.map((one) => ({ ...one, body: one.body.map(copyOf) })) }
      return 'body' in each ? { ...each, body: each.body.map(copyOf) } : each
    }
    widgets.set(name + contents, widget.map(copyOf))
    include.name = literal(name + contents)
  }
}
