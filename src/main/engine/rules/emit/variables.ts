import { MOST_TURNS } from '../limits'
import type { RulesAssignment, NodeOf, RulesVariable } from '../tree'
import { add, arithmetic, subtract } from './arithmetic'
import { emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { SAFE, UNDECLARED, UNSET, span, within, type EmittedRange, type EmittedValue } from './values'

/** Nothing runs more often in a play: a loop's test runs once for each turn and once for each time it is reached. */
const MOST_RUNS = 3 * MOST_TURNS

export function sharedVariable(builder: FunctionBuilder, variable: RulesVariable): EmittedValue {
  const code = `(global.get $shared${builder.assembly.plan.shared.get(variable)!})`
  return { code, form: 'variable', ...builder.storedRange(variable.type), type: variable.type }
}

/** Gives a guarded variable its place at the top of its block, where it has no value yet. */
export function reserveVariable(builder: FunctionBuilder, variable: RulesVariable): void {
  const isShared = builder.assembly.plan.shared.has(variable)
  if (!variable.guarded && !isShared) return
  const range = builder.storedRange(variable.type)
  const place = isShared
    ? sharedVariable(builder, variable)
    : { ...builder.local(range), type: variable.type }
  builder.set(place, UNDECLARED)
  if (!isShared) builder.root(place)
  builder.version.variables.set(variable, place)
}

export function declareVariable(
  builder: FunctionBuilder,
  variable: RulesVariable,
  value: EmittedValue | undefined,
): void {
  const { variables } = builder.version
  if (!value || variable.guarded) {
    builder.set(variables.get(variable)!, value ? builder.storable(value).code : UNSET)
    return
  }
  const isConstant = variable.assignments.length === 0
  const ownRange = isConstant ? value : counterRange(variable, value)
  const first = { ...(ownRange ? value : builder.storable(value)), type: variable.type }
  const { low, high } = ownRange ?? builder.storedRange(variable.type)
  if (!builder.assembly.plan.shared.has(variable) || (isConstant && first.code.startsWith('(i64.const'))) {
    variables.set(variable, isConstant ? builder.hold(first) : builder.variable(first, { low, high }))
    return
  }
  const place = sharedVariable(builder, variable)
  builder.set(place, first.code)
  variables.set(variable, { ...place, low, high, form: isConstant ? 'fixed' : 'variable' })
}

/** A variable that is only set to constants and stepped by them cannot get far before the turns run out. */
function counterRange({ assignments }: RulesVariable, first: EmittedRange): EmittedRange | undefined {
  const starts = [first.low, first.high]
  let [down, up] = [0, 0]
  for (const { operator, operands } of assignments) {
    const [, value] = operands
    if (value.kind !== 'constant' || (operator && operator !== '+' && operator !== '-')) return undefined
    const step = operator === '-' ? -value.value : value.value
    if (!operator) starts.push(step)
    else if (step < 0) down += step
    else up += step
  }
  const { low, high } = span(starts)
  const range = { low: low + down * MOST_RUNS, high: high + up * MOST_RUNS }
  return within(range, SAFE) ? range : undefined
}

export function readVariable(
  builder: FunctionBuilder,
  { variable, at }: Pick<NodeOf<'variable'>, 'variable' | 'at'>,
): EmittedValue {
  const value = builder.version.variables.get(variable)!
  if (variable.guarded) builder.guard(`(i64.le_s ${value.code} ${UNSET})`, 'no-value-yet', at)
  return value
}

export function assignVariable(
  builder: FunctionBuilder,
  node: RulesAssignment,
  variable: RulesVariable,
  used: boolean,
): EmittedValue {
  const { operator, postfix, operands, at } = node
  const place = builder.version.variables.get(variable)!
  // A range of its own is that of a counter, which no assignment can leave.
  const stored = builder.storedRange(variable.type)
  const isCounter = place.low !== stored.low || place.high !== stored.high

  let old = operator ? readVariable(builder, { variable, at }) : place
  if (operator && ((postfix && used) || !builder.assembly.plan.isInert(operands[1]))) old = builder.hold(old)
  let value = emitValue(builder, operands[1])
  if (operator && isCounter) value = (operator === '+' ? add : subtract)(old, value)
  else if (operator) value = arithmetic(builder, operator, old, value, at)
  else if (variable.guarded) builder.guard(`(i64.eq ${place.code} ${UNDECLARED})`, 'no-value-yet', at)
  builder.set(place, (isCounter ? value : builder.storable(value)).code)
  return postfix ? old : place
}
