import type * as Syntax from 'acorn'
import { misspeltName, suggestName } from '#shared/model/nearest-name'
import { own } from '#shared/model/records'
import { orScript } from '../diagnostics'
import type { ArithmeticOperator, RulesAssignment, ComparisonOperator, RulesExpression } from '../tree'
import { BOOLEAN, describeType, INTEGER, resolve, unknownType, type Type } from '../types'
import { checkCall } from './calls'
import { lookUp, type CheckContext } from './context'
import { checkList, checkLiteral, checkRecord, constant } from './literals'
import { checkName, refuseListField, refuseName } from './names'
import { refuseOperator, refuseSyntax } from './unsupported'

const ARITHMETIC: ArithmeticOperator[] = ['+', '-', '*', '/', '%']
const COMPARISONS: Record<string, ComparisonOperator> = {
  '===': '===',
  '==': '===',
  '!==': '!==',
  '!=': '!==',
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
}

export function checkValue(context: CheckContext, node: Syntax.AnyNode): RulesExpression {
  return check(context, node, true)
}

/** A value that is passed or stored as it is. */
export function checkKept(context: CheckContext, node: Syntax.AnyNode): RulesExpression {
  return node.type === 'Identifier' ? checkName(context, node, true) : checkValue(context, node)
}

/** An expression whose value is thrown away, so that it need not have one. */
export function checkEffect(context: CheckContext, node: Syntax.AnyNode): RulesExpression {
  return check(context, node, false)
}

export function checkCondition(context: CheckContext, node: Syntax.AnyNode): RulesExpression {
  const condition = checkValue(context, node)
  context.checker.expectCondition(condition)
  return condition
}

/** The operator only chooses the hint: a script can join and order names, but not multiply them. */
export function checkInteger(context: CheckContext, node: Syntax.AnyNode, operator = ''): RulesExpression {
  const value = checkValue(context, node)
  const takesNames = ['+', '<', '<=', '>', '>='].includes(operator)
  // In a script, a < x < b runs and gives the wrong answer.
  const isRange = takesNames && operator !== '+' && value.kind === 'comparison'
  const hints: Partial<Record<Type['kind'], string>> = {
    boolean: orScript(
      'To count a boolean, write (test ? 1 : 0). For a range, write a < x && x < b.',
      !isRange,
    ),
    name: orScript(
      'Names cannot be joined or ordered, only compared. log takes several values: log("hp", hp).',
      takesNames,
    ),
    list: 'Use one item, list.length or sum(list). For the greatest item, write max(...list).',
    record: 'Use one of its fields.',
  }
  context.checker.expect(value, INTEGER, hints[resolve(value.type).kind] ?? '')
  return value
}

function check(context: CheckContext, node: Syntax.AnyNode, used: boolean): RulesExpression {
  const at = node.start
  switch (node.type) {
    case 'Literal':
      return checkLiteral(context, node)
    case 'Identifier':
      return checkName(context, node)
    case 'ArrayExpression':
      return checkList(context, node)
    case 'ObjectExpression':
      return checkRecord(context, node)
    case 'MemberExpression':
      return checkMember(context, node)
    case 'CallExpression':
      return checkCall(context, node, used)
    case 'UnaryExpression':
      return checkUnary(context, node)
    case 'BinaryExpression':
      return checkBinary(context, node)
    case 'LogicalExpression': {
      if (node.operator === '??') return refuseOperator(context, at, node.operator)
      const left = checkCondition(context, node.left)
      const right = (used ? checkCondition : checkEffect)(context, node.right)
      return { kind: 'logic', operator: node.operator, operands: [left, right], type: BOOLEAN, at }
    }
    case 'ConditionalExpression': {
      const test = checkCondition(context, node.test)
      const yes = check(context, node.consequent, used)
      const no = check(context, node.alternate, used)
      if (used) context.checker.expect(no, yes.type, orScript('Both sides of ?: have one type.'))
      return { kind: 'choice', operands: [test, yes, no], type: yes.type, at }
    }
    case 'SequenceExpression': {
      const last = node.expressions.at(-1)
      const operands = node.expressions.map((each) => check(context, each, used && each === last))
      return { kind: 'sequence', operands, type: operands.at(-1)!.type, at }
    }
    case 'AssignmentExpression':
    case 'UpdateExpression':
      return checkAssignment(context, node)
    default:
      return refuseSyntax(context, node)
  }
}

function checkUnary(
  context: CheckContext,
  { operator, argument, start: at }: Syntax.UnaryExpression,
): RulesExpression {
  if (operator === '!')
    return { kind: 'not', operands: [checkCondition(context, argument)], type: BOOLEAN, at }
  if (operator !== '-' && operator !== '+') return refuseOperator(context, at, operator)
  const value = checkInteger(context, argument)
  if (operator === '-' && value.kind === 'constant') return constant(0 - value.value, at)
  return { kind: 'arithmetic', operator, operands: [constant(0, at), value], type: INTEGER, at }
}

function checkBinary(context: CheckContext, node: Syntax.BinaryExpression): RulesExpression {
  const at = node.start
  const arithmetic = ARITHMETIC.find((each) => each === node.operator)
  const comparison = own(COMPARISONS, node.operator)
  const isEquality = comparison === '===' || comparison === '!=='
  const checkSide = isEquality ? checkValue : checkInteger
  const sides = (): [RulesExpression, RulesExpression] => [
    checkSide(context, node.left, node.operator),
    checkSide(context, node.right, node.operator),
  ]
  if (arithmetic) return { kind: 'arithmetic', operator: arithmetic, operands: sides(), type: INTEGER, at }
  if (!comparison) return refuseOperator(context, at, node.operator)
  const operands = sides()
  if (isEquality)
    context.checker.expect(operands[1], operands[0].type, 'Only values of one type can be equal.')
  return { kind: 'comparison', operator: comparison, operands, type: BOOLEAN, at }
}

function checkMember(context: CheckContext, node: Syntax.MemberExpression, isSet = false): RulesExpression {
  const { checker } = context
  const { property } = node
  const mathName = nameInMath(context, node)
  if (mathName !== undefined) return refuseName(context, `Math.${mathName}`, node.start)
  const object = checkValue(context, node.object)
  if (property.type === 'Literal' && typeof property.value === 'string') {
    return checkField(context, object, property.value, property.start, isSet)
  }
  if (!node.computed && property.type === 'Identifier') {
    return checkField(context, object, property.name, property.start, isSet)
  }
  const known = resolve(object.type)
  const onlyLists = 'Only a list has indexes. A field is read with a dot, as in unit.hp.'
  const type = checker.itemOf(object, orScript(onlyLists, known.kind === 'record' || known.kind === 'name'))
  const index = checkValue(context, property)
  const isLookUp = resolve(index.type).kind === 'name' && (object.kind === 'input' || known.kind === 'record')
  checker.expect(
    index,
    INTEGER,
    orScript('To look a row up by name, use findIndex((row) => row.id === name).', isLookUp),
  )
  return { kind: 'index', operands: [object, index], type, at: node.start }
}

/** "floor" for `Math.floor`. */
export function nameInMath(
  context: CheckContext,
  { object, property, computed }: Syntax.MemberExpression,
): string | undefined {
  const isMath = object.type === 'Identifier' && object.name === 'Math' && !lookUp(context, 'Math')
  return isMath && !computed && property.type === 'Identifier' ? property.name : undefined
}

function checkField(
  context: CheckContext,
  object: RulesExpression,
  name: string,
  nameAt: number,
  isSet: boolean,
): RulesExpression {
  const { checker } = context
  const field: RulesExpression = {
    kind: 'field',
    name,
    operands: [object],
    type: unknownType(),
    at: object.at,
  }
  checker.whenKnown(object.type, (known) => {
    const fields = known.kind === 'record' ? known.fields : new Map<string, Type>()
    const type = known.kind === 'list' && name === 'length' ? INTEGER : fields.get(name)
    if (type)
      checker.expect(
        { type, at: nameAt },
        field.type,
        orScript('A field keeps the type that it was made with.'),
      )
    else if (known.kind === 'list')
      refuseListField(context, name, nameAt, resolve(known.item).kind === 'record')
    else {
      const suitsScript =
        known.kind === 'record'
          ? isSet && known.made && !misspeltName(name, fields.keys())
          : known.kind === 'name' && name === 'length'
      checker.report(
        nameAt,
        'unknown-field',
        describeType(known),
        name,
        suggestName(name, fields.keys()),
        suitsScript,
      )
    }
  })
  return field
}

function checkTarget(context: CheckContext, node: Syntax.AnyNode): RulesExpression {
  return node.type === 'MemberExpression' ? checkMember(context, node, true) : checkValue(context, node)
}

function checkAssignment(
  context: CheckContext,
  node: Syntax.AssignmentExpression | Syntax.UpdateExpression,
): RulesExpression {
  const { checker } = context
  const at = node.start
  const isStep = node.type === 'UpdateExpression'
  const operator = ARITHMETIC.find((each) => node.operator === (isStep ? each + each : `${each}=`))
  if (!operator && node.operator !== '=') return refuseOperator(context, at, node.operator)

  const left = isStep ? node.argument : node.left
  const target = operator ? checkInteger(context, left, operator) : checkTarget(context, left)
  const value = isStep
    ? constant(1, at)
    : (operator ? checkInteger : checkKept)(context, node.right, operator)
  if (left.type === 'Identifier') {
    const binding = lookUp(context, left.name)
    if (binding?.kind === 'input') return checker.report(at, 'read-only-parameter', left.name)
    if (binding?.kind === 'variable' && binding.constant) {
      return checker.report(at, 'constant-assignment', left.name)
    }
  }
  // Any other target has been reported already.
  if (target.kind !== 'variable' && target.kind !== 'field' && target.kind !== 'index') return target
  if (!operator)
    checker.expect(value, target.type, orScript('A variable, a field or an item keeps one type throughout.'))
  if (target.kind === 'field' && target.name === 'length') {
    checker.whenKnown(target.operands[0].type, ({ kind }) => {
      if (kind !== 'list') return
      checker.report(
        at,
        'unsupported',
        'assignment to length',
        orScript('To empty a list, write list.splice(0).'),
      )
    })
  }
  const postfix = isStep && !node.prefix
  const operands: RulesAssignment['operands'] = [target, value]
  const assignment: RulesAssignment = {
    kind: 'assignment',
    operator,
    postfix,
    operands,
    type: target.type,
    at,
  }
  if (target.kind === 'variable') target.variable.assignments.push(assignment)
  return assignment
}
