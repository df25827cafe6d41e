import type { CallExpression, MemberExpression } from 'acorn'
import { FUNCTIONS, LIST_MEMBERS, type Builtin } from '#shared/model/game/builtins'
import { orScript } from '../diagnostics'
import {
  isRandom,
  ITERATION_NAMES,
  type BuiltinName,
  type IterationName,
  type Routine,
  type RulesExpression,
} from '../tree'
import { BOOLEAN, INTEGER, listType, NAME, resolve, unknownType, type Type } from '../types'
import { lookUp, type CheckContext } from './context'
import { checkInteger, checkKept, checkValue, nameInMath } from './expressions'
import { checkItems, nameConstant } from './literals'
import { refuseMethod, refuseName } from './names'
import { checkArrow } from './routines'

type Signature = [takes: Type[], gives: Type, optional?: number]
type Callable = Omit<Builtin, 'doc'> & { doc?: string }
type FixedName = Exclude<BuiltinName, 'min' | 'max' | 'least' | 'greatest' | 'push'>

/** The built-ins with a fixed list of arguments, given the type of a list's items. A method's list is left out. */
const SIGNATURES: Record<FixedName, (item: Type, list: Type) => Signature> = {
  abs: () => [[INTEGER], INTEGER],
  clamp: () => [[INTEGER, INTEGER, INTEGER], INTEGER],
  sum: () => [[listType(INTEGER)], INTEGER],
  repeat: (item) => [[item, INTEGER], listType(item, 'made')],
  rand: () => [[INTEGER, NAME], INTEGER, 1],
  chance: () => [[INTEGER, INTEGER, NAME], BOOLEAN, 1],
  roll: () => [[INTEGER, INTEGER, NAME], INTEGER, 1],
  pick: (item, list) => [[list, NAME], item, 1],
  weighted: () => [[listType(INTEGER), NAME], INTEGER, 1],
  shuffle: (_, list) => [[list, NAME], list, 1],
  pop: (item) => [[], item],
  shift: (item) => [[], item],
  includes: (item) => [[item], BOOLEAN],
  indexOf: (item) => [[item], INTEGER],
  slice: (item) => [[INTEGER, INTEGER], listType(item, 'made'), 2],
  splice: (item) => [[INTEGER, INTEGER], listType(item, 'made'), 1],
  reverse: (_, list) => [[], list],
}

export function checkCall(context: CheckContext, call: CallExpression, used: boolean): RulesExpression {
  const { checker } = context
  const { callee, start: at } = call
  if (callee.type === 'MemberExpression' && !callee.computed) return checkMemberCall(context, call, callee)
  if (callee.type !== 'Identifier') {
    const hint = 'If a line starts with a bracket, end the line before it with a semicolon.'
    return checker.report(callee.end, 'not-a-function', 'What stands before this', hint)
  }

  const binding = lookUp(context, callee.name)
  if (binding?.kind === 'function') return checkFunctionCall(context, call, binding.routine, used)
  // A parameter of the spec may share its name with a built-in, but a variable hides one, as in JavaScript.
  const builtin = FUNCTIONS.find(({ name }) => name === callee.name)
  if (builtin && binding?.kind !== 'variable') return checkBuiltinCall(context, call, builtin, used)
  if (!binding) return refuseName(context, callee.name, at, true)
  const hint = builtin
    ? `A variable called ${builtin.name} hides the built-in function. Rename the variable.`
    : `To multiply, write ${callee.name} * (…). A function is declared as function name(a, b) { … }.`
  return checker.report(at, 'not-a-function', `"${callee.name}"`, hint)
}

function checkFunctionCall(
  context: CheckContext,
  call: CallExpression,
  callee: Routine,
  used: boolean,
): RulesExpression {
  const { checker } = context
  const { name, params } = callee
  const operands = call.arguments.map((argument) => checkKept(context, argument))
  if (operands.length !== params.length) {
    const signature = `${name}(${params.map((param) => param.name).join(', ')})`
    return refuseCount(context, call, { name, signature })
  }
  params.forEach((param, at) => {
    checker.expect(
      operands[at]!,
      param.type,
      orScript(`"${param.name}" has one type in every call of ${name}.`),
    )
  })
  if (used && checker.withoutResult.has(callee)) return checker.report(call.start, 'no-value', name)
  return { kind: 'call', callee, operands, type: callee.result, at: call.start }
}

function checkBuiltinCall(
  context: CheckContext,
  call: CallExpression,
  builtin: (typeof FUNCTIONS)[number],
  used: boolean,
): RulesExpression {
  switch (builtin.name) {
    case 'log':
    case 'track':
      if (used) return context.checker.report(call.start, 'no-value', builtin.name)
      return builtin.name === 'log' ? checkLog(context, call) : checkTrack(context, call, builtin)
    case 'min':
    case 'max':
      return checkExtreme(context, call, builtin)
    default:
      return checkFixed(context, call, builtin, unknownType())
  }
}

function checkMemberCall(
  context: CheckContext,
  call: CallExpression,
  callee: MemberExpression,
): RulesExpression {
  const { checker } = context
  const mathName = nameInMath(context, callee)
  if (mathName !== undefined) return checkMathCall(context, call, mathName)

  const reported = checker.diagnostics.length
  const list = checkValue(context, callee.object)
  const { property } = callee
  const { kind } = resolve(list.type)
  const prototype = kind === 'name' ? String.prototype : kind === 'integer' ? Number.prototype : {}
  const suitsScript = property.type === 'Identifier' && property.name in prototype
  const item = checker.itemOf(list, orScript('Only lists have methods.', suitsScript))
  if (checker.diagnostics.length > reported || property.type !== 'Identifier') {
    return { ...list, type: unknownType() }
  }
  const method = LIST_MEMBERS.find(({ name }) => name === property.name)
  if (!method) return refuseMethod(context, property.name, property.start)
  if (method.name === 'length')
    return checker.report(property.start, 'not-a-function', 'length', 'Leave out the brackets.')
  if (method.name === 'push') {
    if (call.arguments.length === 0) return refuseCount(context, call, method)
    const operands = [list, ...checkItems(context, call.arguments, item)]
    return { kind: 'builtin', name: 'push', operands, type: INTEGER, at: property.start }
  }
  const checked = isIteration(method)
    ? checkIteration(context, call, method, item, list)
    : checkFixed(context, call, method, item, list)
  // A chain of methods may run over several lines, and a fault should name the right one.
  return { ...checked, at: property.start }
}

function checkMathCall(context: CheckContext, call: CallExpression, name: string): RulesExpression {
  const builtin = FUNCTIONS.find((each) => each.name === name && ['min', 'max', 'abs'].includes(name))
  if (builtin) return checkBuiltinCall(context, call, builtin, true)
  if (name !== 'floor') return refuseName(context, `Math.${name}`, call.start)
  if (call.arguments.length !== 1)
    return refuseCount(context, call, { name: 'Math.floor', signature: 'Math.floor(x)' })
  const value = checkInteger(context, call.arguments[0]!)
  context.checker.floored.add(value)
  return value
}

function checkFixed(
  context: CheckContext,
  call: CallExpression,
  builtin: Builtin & { name: FixedName },
  item: Type,
  list?: RulesExpression,
): RulesExpression {
  const { name } = builtin
  const [takes, type, optional = 0] = SIGNATURES[name](item, list?.type ?? listType(item))
  const given = call.arguments.map((argument) => checkValue(context, argument))
  const suitsScript = isScriptCall(name, given)
  if (given.length > takes.length || given.length < takes.length - optional) {
    return refuseCount(context, call, builtin, suitsScript)
  }
  given.forEach((value, at) =>
    context.checker.expect(value, takes[at]!, orScript(usageOf(builtin), suitsScript)),
  )
  if (isRandom(name) && given.length < takes.length) given.push(nameConstant(context, '', call.start))
  return { kind: 'builtin', name, operands: list ? [list, ...given] : given, type, at: call.start }
}

/** The forms that scripts add: `chance(p)` and `roll("2d6")`, each with or without a stream, and a `splice` that inserts. */
function isScriptCall(name: FixedName, given: RulesExpression[]): boolean {
  if (name === 'splice') return given.length > 2
  const [first, ...rest] = given.map(({ type }) => resolve(type).kind)
  if (rest.length > 1 || rest.some((kind) => kind !== 'name')) return false
  if (name === 'roll') return first === 'name'
  // A whole number such as chance(25) is no probability.
  return name === 'chance' && first !== undefined && !(first === 'integer' && given[0]!.kind === 'constant')
}

function checkExtreme(
  context: CheckContext,
  call: CallExpression,
  builtin: Builtin & { name: 'min' | 'max' },
): RulesExpression {
  const { name } = builtin
  const at = call.start
  if (call.arguments.length === 0) return refuseCount(context, call, builtin)
  const operands = checkItems(context, call.arguments, INTEGER, `Write ${name}(a, b), or ${name}(...list).`)
  if (operands.every(({ kind }) => kind !== 'spread'))
    return { kind: 'builtin', name, operands, type: INTEGER, at }
  const list: RulesExpression = { kind: 'list', operands, type: listType(INTEGER, 'made'), at }
  return { kind: 'builtin', name: name === 'min' ? 'least' : 'greatest', operands: [list], type: INTEGER, at }
}

function isIteration(method: Builtin): method is Builtin & { name: IterationName } {
  return ITERATION_NAMES.some((name) => name === method.name)
}

function checkIteration(
  context: CheckContext,
  call: CallExpression,
  { name, signature }: Builtin & { name: IterationName },
  item: Type,
  list: RulesExpression,
): RulesExpression {
  const { checker } = context
  const [node, extra] = call.arguments
  if (node?.type !== 'ArrowFunctionExpression' || node.params.length > 2 || extra) {
    const isFunction =
      node?.type === 'Identifier'
        ? lookUp(context, node.name)?.kind === 'function' ||
          ['Boolean', 'Number', 'String'].includes(node.name)
        : node?.type === 'FunctionExpression' || node?.type === 'ArrowFunctionExpression'
    return checker.report((extra ?? node ?? call).start, 'arrow-expected', name, signature, isFunction)
  }
  const arrow = checkArrow(context, node, [item, name === 'sort' ? item : INTEGER])
  const result = { type: arrow.result, at: node.body.start }
  if (name === 'sort') checker.expect(result, INTEGER, 'Subtract: a - b sorts upwards, and b - a downwards.')
  else if (name !== 'map') checker.expectCondition(result)
  const types = {
    map: listType(arrow.result, 'made'),
    filter: listType(item, 'made'),
    some: BOOLEAN,
    every: BOOLEAN,
    findIndex: INTEGER,
    sort: list.type,
  }
  return { kind: 'iteration', name, arrow, operands: [list], type: types[name], at: call.start }
}

function checkLog(context: CheckContext, call: CallExpression): RulesExpression {
  const operands = call.arguments.map((argument) => checkValue(context, argument))
  return { kind: 'note', operands, type: unknownType(), at: call.start }
}

function checkTrack(context: CheckContext, call: CallExpression, builtin: Builtin): RulesExpression {
  const { checker } = context
  const [name, point, extra] = call.arguments
  if (!name || !point || extra) return refuseCount(context, call, builtin)
  if (name.type !== 'Literal' || typeof name.value !== 'string')
    return checker.report(name.start, 'series-name')
  const value = checkValue(context, point)
  checker.expectCondition(value, 'A series is drawn as a curve, so it holds numbers. log takes any value.')
  const series = checker.series.of(name.value)
  return { kind: 'note', series, operands: [value], type: unknownType(), at: call.start }
}

function refuseCount(
  { checker }: CheckContext,
  call: CallExpression,
  callee: Callable,
  suitsScript = false,
): RulesExpression {
  const hint = orScript(usageOf(callee), suitsScript)
  return checker.report(call.start, 'argument-count', callee.name, call.arguments.length, hint)
}

function usageOf({ signature, doc }: Callable): string {
  return doc ? `Write ${signature}. ${doc}` : `Write ${signature}.`
}
