import acos from '@stdlib/math-base-special-acos'
import acosh from '@stdlib/math-base-special-acosh'
import asin from '@stdlib/math-base-special-asin'
import asinh from '@stdlib/math-base-special-asinh'
import atan2 from '@stdlib/math-base-special-atan2'
import atanh from '@stdlib/math-base-special-atanh'
import cbrt from '@stdlib/math-base-special-cbrt'
import cos from '@stdlib/math-base-special-cos'
import cosh from '@stdlib/math-base-special-cosh'
import expm1 from '@stdlib/math-base-special-expm1'
import log10 from '@stdlib/math-base-special-log10'
import log1p from '@stdlib/math-base-special-log1p'
import log2 from '@stdlib/math-base-special-log2'
import sin from '@stdlib/math-base-special-sin'
import sinh from '@stdlib/math-base-special-sinh'
import tan from '@stdlib/math-base-special-tan'
import tanh from '@stdlib/math-base-special-tanh'
import { atan, exp, log, pow } from '../../numbers/portable-math'

const OF_ONE_NUMBER = {
  ...{ exp, expm1, log, log1p, log2, log10, cbrt },
  ...{ sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh },
}

/** `Math`, with the same digits on every engine. */
export function portableMath(random: (stream?: unknown) => number): object {
  const inexact = Object.entries(OF_ONE_NUMBER).map(
    ([name, of]) => [name, (x: unknown) => of(Number(x))] as const,
  )
  const replaced = {
    ...Object.fromEntries(inexact),
    atan2: (y: unknown, x: unknown) => atan2(Number(y), Number(x)),
    pow: (base: unknown, exponent: unknown) => raise(Number(base), Number(exponent)),
    hypot,
    random,
  }
  const standard = Object.getOwnPropertyNames(Math).map((name) => [name, Reflect.get(Math, name)] as const)
  return Object.fromEntries([...standard, ...Object.entries(replaced)])
}

/** The operator `**`. */
export function power(base: unknown, exponent: unknown): unknown {
  // With a BigInt it is exact, or an error.
  if (typeof base === 'bigint' || typeof exponent === 'bigint')
    return (base as bigint) ** (exponent as bigint)
  return raise(Number(base), Number(exponent))
}

function raise(base: number, exponent: number): number {
  // The library's special cases are not JavaScript's. The standard fixes these results, so the engine's will do.
  if (base === 0 || !Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent
  // So that 10 ** 29 is 1e29.
  if (base === 10 && Number.isSafeInteger(exponent)) return Number(`1e${exponent}`)
  return pow(base, exponent)
}

function hypot(...values: unknown[]): number {
  const sides = values.map((value) => Math.abs(Number(value)))
  if (sides.includes(Infinity)) return Infinity
  const longest = Math.max(0, ...sides)
  // Scaling rounds, so it is only for sides whose squares would overflow or vanish.
  const scale = longest > 1e150 || (longest > 0 && longest < 1e-150) ? longest : 1
  return scale * Math.sqrt(sides.reduce((sum, side) => sum + (side / scale) * (side / scale), 0))
}
