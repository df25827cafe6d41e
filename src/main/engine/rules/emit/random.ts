import { STREAM, chanceCounters } from '../layout'
import { LARGEST_RANDOM_BOUND } from '../limits'
import type { NodeOf, RandomName } from '../tree'
import { add, compare, subtract } from './arithmetic'
import { clipped, type Frame } from './frame'
import { GOLDEN_STEP, MIX, drawBelow } from './helpers'
import { guardNotEmpty, walk } from './lists'
import { itemSlot, lengthOf, load } from './memory'
import { checkTurns, spendOnItems } from './turns'
import { SAFE, SMALL, as32, computed, integer, within, type Value } from './values'

const BOUNDS = { low: 1, high: LARGEST_RANDOM_BOUND }
/** Up to this many dice are rolled without a loop. */
const MOST_DICE_UNROLLED = 3

interface Stream {
  state: string
  set(state: string): void
}

export function emitRandom(
  frame: Frame,
  name: RandomName,
  call: NodeOf<'builtin'>,
  operands: Value[],
): Value {
  const { type, at } = call
  const stream = streamNamed(frame, operands.at(-1)!)
  const [first, second] = operands as [Value, Value]
  switch (name) {
    case 'rand':
      return draw(frame, stream, checkedBound(frame, first, at))
    case 'chance': {
      const isHit = compare('<', draw(frame, stream, checkedBound(frame, second, at)), first)
      if (!frame.assembly.replay) countChance(frame, first, isHit, at)
      return isHit
    }
    case 'roll':
      return roll(frame, stream, first, second, at)
    case 'pick': {
      const length = frame.hold(lengthOf(first))
      guardNotEmpty(frame, length, at)
      return load(frame, itemSlot(first, draw(frame, stream, length)), type)
    }
    case 'weighted': {
      const total = checkedBound(frame, walk(frame, { ...call, name: 'sum' }, first), at)
      return frame.hold(computed(frame.helper('weighted', [first, draw(frame, stream, total)]), SMALL))
    }
    case 'shuffle':
      spendOnItems(frame, lengthOf(first))
      stream.set(frame.helper('shuffle', [first, stream.state]))
      return first
  }
}

/** Without a branch, which luck would make the processor mispredict. */
function countChance(frame: Frame, odds: Value, isHit: Value, at: number): void {
  const site = frame.assembly.site(at)
  frame.assembly.chances.add(site)
  const raise = (counter: string, by: Value): void =>
    frame.add(`(global.set $${counter} (i64.add (global.get $${counter}) ${by.code}))`)
  const [tries, hits] = chanceCounters(site)
  raise(tries, odds.low > 0 ? integer(1) : compare('>', odds, integer(0)))
  raise(hits, isHit)
}

function streamNamed(frame: Frame, name: Value): Stream {
  if (frame.assembly.plan.streamPerName) {
    const slot = `offset=${STREAM.state} ${as32(frame.hold(computed(frame.helper('stream', [name]), SMALL)))}`
    return { state: `(i64.load ${slot})`, set: (state) => frame.add(`(i64.store ${slot} ${state})`) }
  }
  frame.assembly.streams.add(name.low)
  const global = `$stream${name.low}`
  return { state: `(global.get ${global})`, set: (state) => frame.add(`(global.set ${global} ${state})`) }
}

function checkedBound(frame: Frame, bound: Value, at: number): Value {
  if (within(bound, BOUNDS)) return bound
  const isOutside = `(i64.ge_u ${subtract(bound, integer(1)).code} (i64.const ${BOUNDS.high}))`
  frame.guard(isOutside, 'bad-random-bound', at, [bound])
  return { ...bound, ...clipped(bound, BOUNDS) }
}

function draw(frame: Frame, stream: Stream, bound: Value): Value {
  stream.set(`(local.tee $z (i64.add ${stream.state} ${GOLDEN_STEP}))`)
  frame.add(MIX)
  return frame.hold(computed(drawBelow(bound.code), { low: 0, high: Math.max(bound.high - 1, 0) }))
}

function roll(frame: Frame, stream: Stream, count: Value, sides: Value, at: number): Value {
  if (count.low === count.high && within(count, { low: 1, high: MOST_DICE_UNROLLED })) {
    const bound = checkedBound(frame, sides, at)
    return Array.from({ length: count.low }, () => draw(frame, stream, bound)).reduce(add, count)
  }
  if (count.low < 0) frame.guard(compare('<', count, integer(0)).test!, 'negative-count', at, [count])
  spendOnItems(frame, count)
  checkTurns(frame, at)
  const most = Math.max(count.high, 0) * Math.max(sides.high, 0)
  const total = frame.variable(count, { low: 0, high: Math.min(most, SAFE.high) })
  const left = frame.variable(count)
  frame.loop((end) => {
    frame.add(`(br_if ${end} (i64.eqz ${left.code}))`)
    frame.set(total, `(i64.add ${total.code} ${draw(frame, stream, checkedBound(frame, sides, at)).code})`)
    if (most > SAFE.high) frame.guard(compare('>', total, integer(SAFE.high)).test!, 'overflow', at)
    frame.set(left, `(i64.sub ${left.code} (i64.const 1))`)
  })
  return { ...total, form: 'fixed' }
}
