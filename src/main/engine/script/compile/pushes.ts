import { tokTypes, type ExpressionStatement, type Token } from 'acorn'
import type { Rewriter } from './rewriter'
import { withoutBrackets, wordOf } from './tree'

const WITHOUT_BRANCHES = new Set(['Identifier', 'Literal', 'SpreadElement'])

/** Whether the script only ever calls `push`. If it has its own, or a proxy, it can tell when one is looked up. */
export function onlyCallsPush(tokens: readonly Token[]): boolean {
  const isCalled = (at: number): boolean =>
    tokens[at - 1]?.type === tokTypes.dot && tokens[at + 1]?.type === tokTypes.parenL
  return tokens.map(wordOf).every((word, at) => word !== 'Proxy' && (word !== 'push' || isCalled(at)))
}

/**
 * Makes `hand.push(deck.pop())` work out its item before it looks up `push`. V8 inlines the method only if nothing
 * branches between the lookup and the call. The list is still read first, and keeps its name in an error.
 */
export function evaluateItemFirst(text: Rewriter, statement: ExpressionStatement, $: string): void {
  const call = statement.expression
  if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression') return
  const { object, property, computed } = call.callee
  if (computed || property.type !== 'Identifier' || property.name !== 'push') return
  if (object.type !== 'Identifier' || object.name === 'arguments') return
  if (call.arguments.length !== 1 || WITHOUT_BRANCHES.has(withoutBrackets(call.arguments[0]!).type)) return

  const { name } = object
  // On null or undefined, the lookup that is left in place fails before the item is worked out, as it should.
  text.wrap(call.callee, '', `,${$}item=${$}same`)
  text.wrap(statement, `{const ${$}list=${name}??`)
  text.wrap(statement, '', `;{const ${name}=${$}list;${name}.push(${$}item)}}`, property.start)
}
