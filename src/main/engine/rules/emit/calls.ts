import { MOST_NESTED_CALLS } from '../limits'
import { descendants, type NodeOf, type Routine, type RulesStatement } from '../tree'
import { add, compare } from './arithmetic'
import { emitOperands, emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { emitStatement } from './statements'
import { spendTurns } from './turns'
import { UNSET, computed, integer, union, type EmittedRange, type EmittedValue } from './values'
import { declareVariable } from './variables'

export function emitCall(
  builder: FunctionBuilder,
  { callee, operands, type, at }: NodeOf<'call'>,
  used: boolean,
): EmittedValue {
  const args = emitOperands(builder, operands)
  const depth = add(builder.depth, integer(builder.exits.depth + 1))
  if (depth.high > MOST_NESTED_CALLS) {
    builder.guard(compare('>', depth, integer(MOST_NESTED_CALLS)).test!, 'too-many-nested-calls', at)
  }
  if (builder.assembly.plan.inlined.has(callee)) {
    spendTurns(builder)
    builder.exits.depth++
    const result = emitInline(builder, callee, args, used)
    builder.exits.depth--
    return result
  }

  const { called, name } = builder.version
  if (!called.has(callee)) called.set(callee, `$${name}${called.size}`)
  const passed = args.map((arg) => builder.storable(arg).code).join(' ')
  const kept = builder.keepRoots()
  const call = `(call ${called.get(callee)!} ${depth.code} (local.get $turns) ${passed}) (local.set $turns)`
  const result = builder.hold({ ...computed(call, builder.storedRange(type)), type })
  if (kept > 0) builder.add(`(call $release (i32.const ${kept}))`)
  if (used) guardResult(builder, callee, result)
  return result
}

/** Writes a function's or an arrow function's body in the place of its call. */
export function emitInline(
  builder: FunctionBuilder,
  routine: Routine,
  args: EmittedValue[],
  used: boolean,
): EmittedValue {
  // Every argument is fixed before any parameter is bound, for one may be the parameter of an outer copy.
  const fixed = args.slice(0, routine.params.length).map((arg) => builder.hold(arg))
  routine.params.forEach((param, at) => declareVariable(builder, param, fixed[at]))
  const { body } = routine
  const statements = body.kind === 'block' ? body.body : [body]
  const [only] = statements
  if (statements.length === 1 && only?.kind === 'return' && only.value)
    return emitValue(builder, only.value, used)

  const result = builder.local(builder.storedRange(routine.result))
  let range: EmittedRange | undefined
  builder.block((end) => {
    const leave = (statement: NodeOf<'return'>): void => {
      const value = statement.value && emitValue(builder, statement.value, used)
      if (value) range = union(range ?? value, value)
      if (used) builder.set(result, value?.code ?? UNSET)
      builder.add(`(br ${end})`)
    }
    builder.scope(() => emitStatement(builder, body), { return: leave })
    if (used) builder.set(result, UNSET)
  })
  if (!used) return integer(0)
  const value: EmittedValue = { ...result, ...range, form: 'fixed', type: routine.result }
  guardResult(builder, routine, value)
  builder.root(value)
  return value
}

function guardResult(builder: FunctionBuilder, { body, at }: Routine, result: EmittedValue): void {
  if (mayEndEmptyHanded(body)) builder.guard(`(i64.eq ${result.code} ${UNSET})`, 'missing-return', at)
}

function mayEndEmptyHanded(body: RulesStatement): boolean {
  const last = body.kind === 'block' ? body.body.at(-1) : body
  return last?.kind !== 'return' || descendants(body).some((node) => node.kind === 'return' && !node.value)
}
