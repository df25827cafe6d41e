import type { AnyNode, Expression, Program, ReturnStatement, Token } from 'acorn'
import { recursive } from 'acorn-walk'

/** A name or a string with its escapes resolved, as the source text does not have them. */
export function wordOf(token: Token): string {
  return 'value' in token ? String(token.value) : ''
}

export function withoutBrackets(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' ? withoutBrackets(node.expression) : node
}

/** The `return` statements that end the play, as opposed to one of its functions. */
export function topLevelReturns(program: Program): ReturnStatement[] {
  const found: ReturnStatement[] = []
  recursive(program, undefined, { Function: () => undefined, ReturnStatement: (node) => found.push(node) })
  return found
}

/** Null unless the text spells out every key. */
export function keysOf(expression: Expression): string[] | null {
  const node = withoutBrackets(expression)
  if (node.type === 'ConditionalExpression') return joined([keysOf(node.consequent), keysOf(node.alternate)])
  if (node.type !== 'ObjectExpression') return null
  return joined(
    node.properties.map((property) => {
      if (property.type === 'SpreadElement') return keysOf(property.argument)
      const { key, computed } = property
      if (key.type === 'Literal') return [String(key.value)]
      return key.type === 'Identifier' && !computed ? [key.name] : null
    }),
  )
}

export function joined(lists: (string[] | null)[]): string[] | null {
  return lists.every((list) => list !== null) ? [...new Set(lists.flat())] : null
}
