import type * as Syntax from 'acorn'
import { orScript } from '../diagnostics'
import type { Routine } from '../tree'
import { unknownType, type Type } from '../types'
import { bind, enterScope, newVariable, type CheckContext } from './context'
import { checkValue } from './expressions'
import { checkBlock } from './statements'
import { refuseSyntax } from './unsupported'

type FunctionSyntax = Syntax.FunctionDeclaration | Syntax.ArrowFunctionExpression

/** A routine whose body is not checked yet, so that calls above it can already refer to it. */
export function newRoutine(name: string, at: number, params: Syntax.Pattern[] = []): Routine {
  return {
    name,
    at,
    params: params.map((param) => newVariable(param.type === 'Identifier' ? param.name : '…')),
    body: { kind: 'block', variables: [], body: [] },
    result: unknownType(),
  }
}

export function checkArrow(
  context: CheckContext,
  node: Syntax.ArrowFunctionExpression,
  given: Type[],
): Routine {
  const arrow = newRoutine('This arrow function', node.start, node.params)
  arrow.params.forEach((param, at) => (param.type = given[at]!))
  checkRoutine(context, node, arrow)
  if (node.body.type === 'BlockStatement' && !returnsValue(node.body)) {
    context.checker.report(node.start, 'no-value', arrow.name)
  }
  return arrow
}

export function checkRoutine(outer: CheckContext, node: FunctionSyntax, routine: Routine): void {
  const context = { ...enterScope(outer), routine }
  if (node.async || node.generator) {
    context.checker.report(
      node.start,
      'unsupported',
      'async or generator functions',
      orScript('Use a plain function.', !node.async),
    )
  }
  const refused = node.params.find(({ type }) => type !== 'Identifier')
  if (refused) {
    // The body would only add an error for each use of what the pattern declares.
    refuseSyntax(context, refused)
    return
  }
  routine.params.forEach((variable, at) => {
    const binding = { kind: 'variable', variable, constant: false, owner: context.owner, readyAt: 0 } as const
    bind(context, variable.name, node.params[at]!.start, binding)
  })
  if (node.body.type === 'BlockStatement') {
    routine.body = checkBlock(context, node.body.body)
  } else {
    const value = checkValue(context, node.body)
    routine.result = value.type
    routine.body = { kind: 'return', value, at: value.at }
  }
}

/** Whether a `return` with a value stands anywhere in this statement. */
export function returnsValue(node: Syntax.AnyNode | null | undefined): boolean {
  switch (node?.type) {
    case 'ReturnStatement':
      return Boolean(node.argument)
    case 'Program':
    case 'BlockStatement':
      return node.body.some(returnsValue)
    case 'IfStatement':
      return returnsValue(node.consequent) || returnsValue(node.alternate)
    case 'SwitchStatement':
      return node.cases.some(({ consequent }) => consequent.some(returnsValue))
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
    case 'ForOfStatement':
      return returnsValue(node.body)
    default:
      return false
  }
}
