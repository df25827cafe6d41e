/** The budget of loop turns and calls, and the points between turns at which garbage can be collected. */
import { sharedVariable } from './variables'
import type { FunctionBuilder } from './function-builder'
import { SAFE, as32, computed, holdsAddress, integer, type EmittedValue } from './values'

/** A built-in that walks a list or rolls dice takes a turn for each 2^8 items, so that no play is endless. */
const ITEMS_PER_TURN_BITS = 8

/** Spends without checking, which the next `checkTurns` makes up for. */
export function spendTurns(builder: FunctionBuilder, count = integer(1)): void {
  builder.add(`(local.set $turns (i64.sub (local.get $turns) ${count.code}))`)
}

export function spendOnItems(builder: FunctionBuilder, count: EmittedValue): void {
  if (count.high < 2 ** ITEMS_PER_TURN_BITS) return
  spendTurns(builder, computed(`(i64.shr_u ${count.code} (i64.const ${ITEMS_PER_TURN_BITS}))`, SAFE))
}

export function checkTurns(builder: FunctionBuilder, at: number): void {
  builder.guard('(i64.lt_s (local.get $turns) (i64.const 0))', 'too-many-turns', at)
}

/** Every list and record that is still needed must be a root of the function here. */
export function takeTurn(builder: FunctionBuilder, at: number): void {
  spendTurns(builder)
  checkTurns(builder, at)
  collectIfCrowded(builder)
}

export function collectIfCrowded(builder: FunctionBuilder): void {
  const { assembly } = builder
  if (builder.isQuick) return
  builder.when('(global.get $crowded)', () => {
    const shared = [...assembly.plan.shared.keys()].filter(({ type }) => holdsAddress(type))
    for (const variable of shared) {
      builder.add(
        `(call $keep ${as32(sharedVariable(builder, variable))} (i32.const ${assembly.shape(variable.type)}))`,
      )
    }
    builder.add(`(call $collect (i32.const ${shared.length + builder.keepRoots()}))`)
  })
}
