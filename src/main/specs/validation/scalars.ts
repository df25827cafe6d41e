import * as z from 'zod/mini'
import { knobText } from '#shared/model/game/knobs'
import { parseNumber } from '../text/written-numbers'
import { parseBoolean, parseInteger } from '../text/written-scalars'

/** Reads text as the wanted type where it can, and leaves the rest for `schema` to refuse. */
function fromText<Value>(
  parse: (text: string) => Value | undefined,
  schema: z.ZodMiniType<Value>,
): z.ZodMiniType<Value> {
  const convert = (value: unknown): unknown => (typeof value === 'string' ? (parse(value) ?? value) : value)
  return z.pipe(z.transform(convert), schema)
}

/** Also "12", 12.0 and "1,000". */
export const integer = fromText(parseInteger, z.int())

export function integerFrom(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  return fromText(parseInteger, z.int().check(z.gte(least), z.lte(most)))
}

const percentage = z.string().check(z.regex(/^[+-]?[\d.]+%$/, 'Write a number, such as 12, 1.15 or 25%.'))

/** Also "1.5", and 25% for 0.25. The second choice is there for editors, and for its hint. */
function decimalLike(number: z.ZodMiniType<number>): z.ZodMiniType<number> {
  return fromText<number | string>(
    (text) => parseNumber(text)?.value,
    z.union([number, percentage]),
  ) as z.ZodMiniType<number>
}

export const decimal = decimalLike(z.number())
export const positiveDecimal = decimalLike(z.number().check(z.positive()))
export const share = decimalLike(z.number().check(z.gte(0), z.lte(1)))

/** A percentage stays one, as text. */
export const decimalOrPercentage = fromText<number | string>(
  (text) => {
    const number = parseNumber(text)
    return number?.percent ? knobText(number.value, number) : number?.value
  },
  z.union([z.number(), percentage]),
)

/** Also "TRUE". */
export const boolean = fromText(parseBoolean, z.boolean())

/** A mapping keyed by users' names. A zod record would drop the name `__proto__`. */
export function byName<Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Map<string, Value>> {
  const toMap = (given: unknown): unknown => (isMapping(given) ? new Map(Object.entries(given)) : given)
  return z.pipe(z.transform(toMap), z.map(z.string(), value))
}

/** Attaches the text that editors show for a field. */
export function described<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  const copy = z.clone(schema)
  z.globalRegistry.add(copy, { description })
  return copy
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
