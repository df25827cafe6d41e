import type { NodeOf } from '../tree'
import { emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { SAFE, computed } from './values'

/** `log` and `track`. Outside a replay they leave no code at all. */
export function emitNote(builder: FunctionBuilder, { series = -1, operands, at }: NodeOf<'note'>): void {
  const { assembly } = builder
  if (!assembly.replay) return
  builder.when(`(call $openNote (i32.const ${assembly.site(at)}) (i32.const ${series}))`, () => {
    // Notes have a budget of their own, so that a replay runs out of turns exactly where the play did.
    const turns = builder.hold(computed('(local.get $turns)', SAFE))
    builder.add('(local.set $turns (global.get $noteTurns))')
    for (const operand of operands) {
      builder.scope(() => {
        const { code } = emitValue(builder, operand)
        builder.add(
          `(call $addToNote (f64.convert_i64_s ${code}) (i32.const ${assembly.shape(operand.type)}))`,
        )
      })
    }
    builder.add(
      `(global.set $noteTurns (local.get $turns)) (local.set $turns ${turns.code}) (call $closeNote)`,
    )
  })
}
