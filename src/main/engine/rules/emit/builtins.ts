import { changedBy, isRandom, type NodeOf } from '../tree'
import { absolute, extreme } from './arithmetic'
import { emitOperands } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { emitPush, repeat, reverse, slice, splice, take, walk } from './lists'
import { guardWritable } from './memory'
import { emitRandom } from './random'
import type { EmittedValue } from './values'

export function emitBuiltin(builder: FunctionBuilder, call: NodeOf<'builtin'>, used: boolean): EmittedValue {
  const { name } = call
  if (name === 'push') return emitPush(builder, call)
  const operands = emitOperands(builder, call.operands).map((value) => builder.reuse(value))
  const [first, second, third] = operands as [EmittedValue, ...EmittedValue[]]
  const changed = changedBy(call)
  if (changed) guardWritable(builder, first, changed.type, call.at)
  if (isRandom(name)) return emitRandom(builder, name, call, operands)
  switch (name) {
    case 'min':
    case 'max':
      return operands.reduce((a, b) => extreme(builder, name, a, b))
    case 'abs':
      return absolute(builder, first)
    case 'clamp':
      return extreme(builder, 'min', extreme(builder, 'max', first, second!), third!)
    case 'repeat':
      return repeat(builder, call, first, second!)
    case 'pop':
    case 'shift':
      return take(builder, call, first)
    case 'sum':
    case 'least':
    case 'greatest':
    case 'includes':
    case 'indexOf':
      return walk(builder, call, first, second)
    case 'slice':
      return slice(builder, call, first, second, third)
    case 'splice':
      return splice(builder, call, used, first, second!, third)
    case 'reverse':
      return reverse(builder, first)
  }
}
