import type * as Syntax from 'acorn'
import { orScript } from '../diagnostics'
import type { RulesStatement, RulesVariable } from '../tree'
import { bind, enterScope, lookUp, newVariable, type CheckContext } from './context'
import { checkCondition, checkEffect, checkKept, checkValue } from './expressions'
import { refuseSyntax } from './unsupported'

const NOTHING: RulesStatement = { kind: 'block', variables: [], body: [] }

export function checkBlock(outer: CheckContext, nodes: Syntax.AnyNode[]): RulesStatement {
  const context = enterScope(outer)
  const variables = declareVariables(context, nodes)
  return { kind: 'block', variables, body: nodes.flatMap((node) => checkStatements(context, node)) }
}

/** A variable is in scope from the top of its block, though it has no value before `readyAt`. */
export function declareVariables(
  context: CheckContext,
  nodes: Syntax.AnyNode[],
  readyAt?: number,
): RulesVariable[] {
  return nodes
    .filter((node) => node.type === 'VariableDeclaration')
    .flatMap(({ kind, declarations, start }) => {
      if (kind === 'var') context.checker.report(start, 'unsupported', '"var"', orScript('Use let or const.'))
      return declarations.flatMap(({ id, end }) => {
        if (id.type !== 'Identifier') refuseSyntax(context, id)
        return namesIn(id).map(({ name, start: at }) => {
          const variable = newVariable(name)
          const facts = { constant: kind === 'const', owner: context.owner, readyAt: readyAt ?? end }
          bind(context, name, at, { kind: 'variable', variable, ...facts })
          return variable
        })
      })
    })
}

/** Patterns are refused, but their names are declared, so that their uses are not reported too. */
function namesIn(node: Syntax.AnyNode | null): Syntax.Identifier[] {
  if (node?.type === 'Identifier') return [node]
  if (node?.type === 'ArrayPattern') return node.elements.flatMap(namesIn)
  if (node?.type === 'ObjectPattern') return node.properties.flatMap(namesIn)
  return node?.type === 'Property' ? namesIn(node.value) : []
}

/** One statement of a block, which is several if it declares several variables. */
export function checkStatements(context: CheckContext, node: Syntax.AnyNode): RulesStatement[] {
  if (node.type !== 'VariableDeclaration') return [checkStatement(context, node)]
  return node.declarations.flatMap(({ id, init }): RulesStatement[] => {
    const value = init ? checkKept(context, init) : undefined
    const binding = id.type === 'Identifier' ? lookUp(context, id.name) : undefined
    if (binding?.kind !== 'variable') return []
    const { variable } = binding
    if (value)
      context.checker.expect(
        value,
        variable.type,
        orScript(`"${variable.name}" has one type wherever it is used.`),
      )
    else variable.guarded = true
    return [{ kind: 'declaration', variable, value }]
  })
}

function checkStatement(context: CheckContext, node: Syntax.AnyNode): RulesStatement {
  switch (node.type) {
    case 'EmptyStatement':
      return NOTHING
    case 'BlockStatement':
      return checkBlock(context, node.body)
    case 'VariableDeclaration':
      return checkBlock(context, [node])
    case 'ExpressionStatement':
      return { kind: 'evaluation', value: checkEffect(context, node.expression) }
    case 'IfStatement':
      return {
        kind: 'if',
        test: checkCondition(context, node.test),
        yes: checkStatement(context, node.consequent),
        no: node.alternate ? checkStatement(context, node.alternate) : undefined,
      }
    case 'WhileStatement':
    case 'DoWhileStatement':
      return {
        kind: 'loop',
        at: node.start,
        testsFirst: node.type === 'WhileStatement',
        test: checkCondition(context, node.test),
        body: checkStatement(context, node.body),
      }
    case 'ForStatement':
      return checkFor(enterScope(context), node)
    case 'ForOfStatement':
      return checkForOf(enterScope(context), node)
    case 'SwitchStatement':
      return checkSwitch(context, node)
    case 'BreakStatement':
      return { kind: 'break' }
    case 'ContinueStatement':
      return { kind: 'continue' }
    case 'ReturnStatement':
      return checkReturn(context, node)
    default:
      refuseSyntax(context, node)
      return NOTHING
  }
}

/** No function outlives the turn that made it, so one variable serves where JavaScript has one a turn. */
function checkFor(
  context: CheckContext,
  { init, test, update, body, start }: Syntax.ForStatement,
): RulesStatement {
  const variables = declareVariables(context, init ? [init] : [])
  let setUp: RulesStatement[] = []
  if (init?.type === 'VariableDeclaration') setUp = checkStatements(context, init)
  else if (init) setUp = [{ kind: 'evaluation', value: checkEffect(context, init) }]
  const loop: RulesStatement = {
    kind: 'loop',
    at: start,
    testsFirst: true,
    test: test ? checkCondition(context, test) : undefined,
    update: update ? checkEffect(context, update) : undefined,
    body: checkStatement(context, body),
  }
  return { kind: 'block', variables, body: [...setUp, loop] }
}

function checkForOf(
  context: CheckContext,
  { left, right, body, start }: Syntax.ForOfStatement,
): RulesStatement {
  const { checker } = context
  const [variable] = declareVariables(context, [left], right.end)
  if (left.type !== 'VariableDeclaration') {
    checker.report(
      left.start,
      'unsupported',
      'for…of without a declaration',
      'Write for (const item of list).',
    )
  }
  if (!variable) return NOTHING
  const list = checkValue(context, right)
  variable.type = checker.itemOf(list, 'for…of walks a list. To count, write for (let i = 0; i < n; i++).')
  return { kind: 'for-of', at: start, variable, list, body: checkStatement(context, body) }
}

function checkSwitch(outer: CheckContext, node: Syntax.SwitchStatement): RulesStatement {
  const subject = checkValue(outer, node.discriminant)
  const context = enterScope(outer)
  const variables = declareVariables(
    context,
    node.cases.flatMap(({ consequent }) => consequent),
  )
  // The cases share one scope, and the jump to a case can skip a declaration.
  for (const variable of variables) variable.guarded = true
  const cases = node.cases.map(({ test, consequent }) => {
    const match = test ? checkValue(context, test) : undefined
    if (match) context.checker.expect(match, subject.type, 'A case has the type of what is switched on.')
    return { match, body: consequent.flatMap((each) => checkStatements(context, each)) }
  })
  return { kind: 'switch', subject, variables, cases }
}

function checkReturn(context: CheckContext, { argument, start: at }: Syntax.ReturnStatement): RulesStatement {
  if (!argument) return { kind: 'return', at }
  const value = checkValue(context, argument)
  context.checker.expect(
    value,
    context.routine.result,
    orScript('Every return here must give the same type.'),
  )
  return { kind: 'return', at, value }
}
