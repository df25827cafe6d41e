import type { MacroNode, SugarCubeMarkup } from './markup'

export interface Clause {
  head: MacroNode
  body: SugarCubeMarkup[]
}

/** Cuts a macro's body at its child tags, such as `<<else>>`. The first clause is the macro's own. */
export function clausesOf(macro: MacroNode, ...childTags: string[]): Clause[] {
  const clauses: Clause[] = [{ head: macro, body: [] }]
  for (const node of macro.body ?? []) {
    if (node.type === 'macro' && childTags.includes(node.name)) clauses.push({ head: node, body: [] })
    else clauses.at(-1)!.body.push(node)
  }
  return clauses
}
