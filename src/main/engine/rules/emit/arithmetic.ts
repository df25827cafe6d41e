import type { ArithmeticOperator, ComparisonOperator } from '../tree'
import { clipped, type FunctionBuilder } from './function-builder'
import { isUnsafe } from './helpers'
import {
  NARROW,
  SAFE,
  as32,
  boolean,
  computed,
  integer,
  span,
  within,
  type EmittedRange,
  type EmittedValue,
} from './values'

/** Products in here cannot wrap around 64 bits, even though the bounds are rounded doubles. */
const UNWRAPPED: EmittedRange = { low: -(2 ** 62), high: 2 ** 62 }

const COMPARISONS = { '===': 'eq', '!==': 'ne', '<': 'lt_s', '<=': 'le_s', '>': 'gt_s', '>=': 'ge_s' }

export function compare(operator: ComparisonOperator, a: EmittedValue, b: EmittedValue): EmittedValue {
  return boolean(`(i64.${COMPARISONS[operator]} ${a.code} ${b.code})`)
}

export function arithmetic(
  builder: FunctionBuilder,
  operator: ArithmeticOperator,
  a: EmittedValue,
  b: EmittedValue,
  at: number,
): EmittedValue {
  switch (operator) {
    case '+':
      return checked(builder, add(a, b), at)
    case '-':
      return checked(builder, subtract(a, b), at)
    case '*':
      return multiply(builder, a, b, at)
    case '/':
    case '%':
      return divide(builder, operator, builder.reuse(a), builder.reuse(b), at)
  }
}

/** Unchecked, for numbers known to be small. */
export function add(a: EmittedValue, b: EmittedValue): EmittedValue {
  return result(`(i64.add ${a.code} ${b.code})`, { low: a.low + b.low, high: a.high + b.high })
}

export function subtract(a: EmittedValue, b: EmittedValue): EmittedValue {
  return result(`(i64.sub ${a.code} ${b.code})`, { low: a.low - b.high, high: a.high - b.low })
}

function result(code: string, range: EmittedRange): EmittedValue {
  return range.low === range.high && within(range, SAFE) ? integer(range.low) : computed(code, range)
}

function checked(builder: FunctionBuilder, value: EmittedValue, at: number): EmittedValue {
  if (within(value, SAFE)) return value
  if (builder.isQuick) return builder.storable(value)
  const held = builder.hold(value)
  builder.guard(isUnsafe(held.code), 'overflow', at)
  return { ...held, ...clipped(held, SAFE) }
}

function multiply(builder: FunctionBuilder, a: EmittedValue, b: EmittedValue, at: number): EmittedValue {
  const product = (x: EmittedValue, y: EmittedValue): EmittedValue =>
    result(
      `(i64.mul ${x.code} ${y.code})`,
      span([x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high]),
    )
  if (within(product(a, b), UNWRAPPED)) return checked(builder, product(a, b), at)
  if (builder.isQuick) return checked(builder, product(builder.storable(a), builder.storable(b)), at)
  // Rounding never carries a product across 2^53, so doubles tell exactly whether it overflows.
  const [x, y] = [builder.reuse(a), builder.reuse(b)]
  const size = `(f64.abs (f64.mul (f64.convert_i64_s ${x.code}) (f64.convert_i64_s ${y.code})))`
  builder.guard(`(f64.gt ${size} (f64.const ${SAFE.high}))`, 'overflow', at)
  return computed(product(x, y).code, clipped(product(x, y), SAFE))
}

function divide(
  builder: FunctionBuilder,
  operator: '/' | '%',
  a: EmittedValue,
  b: EmittedValue,
  at: number,
): EmittedValue {
  if (builder.isQuick && b.low <= 0 && b.high > 0) {
    // Negative divisors are rare in games and cost more, so they are left to the careful version.
    builder.guard(compare('<=', b, integer(0)).test!, 'division-by-zero', at)
    return divide(builder, operator, a, { ...b, low: 1 }, at)
  }
  if (b.low <= 0 && b.high >= 0) builder.guard(`(i64.eqz ${b.code})`, 'division-by-zero', at)
  const quotient = b.low >= 0 ? quotientByPositive(builder, a, b) : anyQuotient(builder, a, b)
  if (operator === '/') return quotient
  const range = { low: Math.min(b.low + 1, 0), high: Math.max(b.high - 1, 0) }
  return computed(`(i64.sub ${a.code} (i64.mul ${quotient.code} ${b.code}))`, range)
}

function quotientByPositive(builder: FunctionBuilder, a: EmittedValue, b: EmittedValue): EmittedValue {
  const least = Math.max(b.low, 1)
  // One wider than exact at each end, since the bounds are divided as doubles.
  const low = a.low < 0 ? Math.max(Math.floor(a.low / least) - 1, a.low) : 0
  const range = { low, high: a.high > 0 ? Math.min(Math.ceil(a.high / least), a.high) : 0 }
  const shift = Math.round(Math.log2(least))
  if (least === b.high && 2 ** shift === least)
    return computed(`(i64.shr_s ${a.code} (i64.const ${shift}))`, range)

  const unsigned = (code: string): string =>
    within(a, NARROW) && within(b, NARROW)
      ? `(i64.extend_i32_u (i32.div_u (i32.wrap_i64 ${code}) ${as32(b)}))`
      : `(i64.div_u ${code} ${b.code})`
  if (a.low >= 0) return computed(unsigned(a.code), range)
  // For a negative a, floor(a / b) is ~(~a / b), and xor with the spread sign bit is that ~.
  const sign = builder.hold(computed(`(i64.shr_s ${a.code} (i64.const 63))`, { low: -1, high: 0 }))
  return computed(`(i64.xor ${unsigned(`(i64.xor ${a.code} ${sign.code})`)} ${sign.code})`, range)
}

/** The processor rounds towards zero: one too high if there is a remainder and the signs differ. */
function anyQuotient(builder: FunctionBuilder, a: EmittedValue, b: EmittedValue): EmittedValue {
  const size = Math.max(-a.low, a.high)
  const range = { low: -size, high: size }
  const truncated = builder.hold(computed(`(i64.div_s ${a.code} ${b.code})`, range))
  const isInexact = `(i64.ne (i64.mul ${truncated.code} ${b.code}) ${a.code})`
  const signsDiffer = `(i64.lt_s (i64.xor ${a.code} ${b.code}) (i64.const 0))`
  return computed(
    `(i64.sub ${truncated.code} (i64.extend_i32_u (i32.and ${isInexact} ${signsDiffer})))`,
    range,
  )
}

export function extreme(
  builder: FunctionBuilder,
  which: 'min' | 'max',
  first: EmittedValue,
  second: EmittedValue,
): EmittedValue {
  const [lesser, greater] = first.high <= second.low ? [first, second] : [second, first]
  if (lesser.high <= greater.low) return which === 'min' ? lesser : greater
  const [a, b] = [builder.reuse(first), builder.reuse(second)]
  const range = { low: Math[which](a.low, b.low), high: Math[which](a.high, b.high) }
  return computed(`(select ${a.code} ${b.code} ${compare(which === 'min' ? '<' : '>', a, b).test!})`, range)
}

export function absolute(builder: FunctionBuilder, value: EmittedValue): EmittedValue {
  const held = builder.reuse(value)
  const size = extreme(builder, 'max', held, subtract(integer(0), held))
  return { ...size, low: Math.max(size.low, 0) }
}
