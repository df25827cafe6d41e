import { STREAM, chanceCounters } from '../layout'
import { LARGEST_RANDOM_BOUND } from '../limits'
import type { NodeOf, RandomName } from '../tree'
import { add, compare, subtract } from './arithmetic'
import { clipped, type FunctionBuilder } from './function-builder'
import { GOLDEN_STEP, MIX, drawBelow } from './helpers'
import { guardNotEmpty, walk } from './lists'
import { itemSlot, lengthOf, load } from './memory'
import { checkTurns, spendOnItems } from './turns'
import { SAFE, SMALL, as32, computed, integer, within, type EmittedValue } from './values'

const BOUNDS = { low: 1, high: LARGEST_RANDOM_BOUND }
/** Up to this many dice are rolled without a loop. */
const MOST_DICE_UNROLLED = 3

interface Stream {
  state: string
  set(state: string): void
}

export function emitRandom(
  builder: FunctionBuilder,
  name: RandomName,
  call: NodeOf<'builtin'>,
  operands: EmittedValue[],
): EmittedValue {
  const { type, at } = call
  const stream = streamNamed(builder, operands.at(-1)!)
  const [first, second] = operands as [EmittedValue, EmittedValue]
  switch (name) {
    case 'rand':
      return draw(builder, stream, checkedBound(builder, first, at))
    case 'chance': {
      const isHit = compare('<', draw(builder, stream, checkedBound(builder, second, at)), first)
      if (!builder.assembly.replay) countChance(builder, first, isHit, at)
      return isHit
    }
    case 'roll':
      return roll(builder, stream, first, second, at)
    case 'pick': {
      const length = builder.hold(lengthOf(first))
      guardNotEmpty(builder, length, at)
      return load(builder, itemSlot(first, draw(builder, stream, length)), type)
    }
    case 'weighted': {
      const total = checkedBound(builder, walk(builder, { ...call, name: 'sum' }, first), at)
      return builder.hold(computed(builder.helper('weighted', [first, draw(builder, stream, total)]), SMALL))
    }
    case 'shuffle':
      spendOnItems(builder, lengthOf(first))
      stream.set(builder.helper('shuffle', [first, stream.state]))
      return first
  }
}

/** Without a branch, which luck would make the processor mispredict. */
function countChance(builder: FunctionBuilder, odds: EmittedValue, isHit: EmittedValue, at: number): void {
  const site = builder.assembly.site(at)
  builder.assembly.chances.add(site)
  const raise = (counter: string, by: EmittedValue): void =>
    builder.add(`(global.set $${counter} (i64.add (global.get $${counter}) ${by.code}))`)
  const [tries, hits] = chanceCounters(site)
  raise(tries, odds.low > 0 ? integer(1) : compare('>', odds, integer(0)))
  raise(hits, isHit)
}

function streamNamed(builder: FunctionBuilder, name: EmittedValue): Stream {
  if (builder.assembly.plan.streamPerName) {
    const slot = `offset=${STREAM.state} ${as32(builder.hold(computed(builder.helper('stream', [name]), SMALL)))}`
    return { state: `(i64.load ${slot})`, set: (state) => builder.add(`(i64.store ${slot} ${state})`) }
  }
  builder.assembly.streams.add(name.low)
  const global = `$stream${name.low}`
  return { state: `(global.get ${global})`, set: (state) => builder.add(`(global.set ${global} ${state})`) }
}

function checkedBound(builder: FunctionBuilder, bound: EmittedValue, at: number): EmittedValue {
  if (within(bound, BOUNDS)) return bound
  const isOutside = `(i64.ge_u ${subtract(bound, integer(1)).code} (i64.const ${BOUNDS.high}))`
  builder.guard(isOutside, 'bad-random-bound', at, [bound])
  return { ...bound, ...clipped(bound, BOUNDS) }
}

function draw(builder: FunctionBuilder, stream: Stream, bound: EmittedValue): EmittedValue {
  stream.set(`(local.tee $z (i64.add ${stream.state} ${GOLDEN_STEP}))`)
  builder.add(MIX)
  return builder.hold(computed(drawBelow(bound.code), { low: 0, high: Math.max(bound.high - 1, 0) }))
}

function roll(
  builder: FunctionBuilder,
  stream: Stream,
  count: EmittedValue,
  sides: EmittedValue,
  at: number,
): EmittedValue {
  if (count.low === count.high && within(count, { low: 1, high: MOST_DICE_UNROLLED })) {
    const bound = checkedBound(builder, sides, at)
    return Array.from({ length: count.low }, () => draw(builder, stream, bound)).reduce(add, count)
  }
  if (count.low < 0) builder.guard(compare('<', count, integer(0)).test!, 'negative-count', at, [count])
  spendOnItems(builder, count)
  checkTurns(builder, at)
  const most = Math.max(count.high, 0) * Math.max(sides.high, 0)
  const total = builder.variable(count, { low: 0, high: Math.min(most, SAFE.high) })
  const left = builder.variable(count)
  builder.loop((end) => {
    builder.add(`(br_if ${end} (i64.eqz ${left.code}))`)
    builder.set(
      total,
      `(i64.add ${total.code} ${draw(builder, stream, checkedBound(builder, sides, at)).code})`,
    )
    if (most > SAFE.high) builder.guard(compare('>', total, integer(SAFE.high)).test!, 'overflow', at)
    builder.set(left, `(i64.sub ${left.code} (i64.const 1))`)
  })
  return { ...total, form: 'fixed' }
}
