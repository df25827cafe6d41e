import { magnitudeOf, movePoint, placesOf } from './decimal'
import { compareTo, isWeighed } from './estimate'
import { count, formatInteger } from './words'

/** `milli` is thousandths of a plain number. The last three are rates, and are shown as percentages. */
export type Unit = 'plain' | 'milli' | 'permille' | 'ppm' | 'fraction'

/** A number with its unit, and what is known of its precision. Without an interval it is taken as exact. */
export interface Quantity {
  value: number | null
  unit: Unit
  low?: number | null
  high?: number | null
  plays?: number
  /** Present if it comes from exact odds, whose `low` and `high` are bounds. */
  share?: number
}

export interface QuantityStyle {
  /** The value unless set. `interval` is "60.3% to 64.7%", and `both` is "62.5% (60.3% to 64.7%)". */
  show?: 'interval' | 'both'
  /** It is a difference: `signed` is "+2.5 pts", and `size` leaves the direction to the words around it. */
  change?: 'signed' | 'size'
  /** There is room for words: "about 1 in 2,000 (488 plays)", "2.5 points". */
  inSentence?: boolean
  /** Without "%" or "pts", where a label gives the unit. */
  bare?: boolean
  /** For a figure without an interval whose last digits tell nothing, such as the median of some decimals. */
  brief?: boolean
  /** Without decimals, for a sentence that sums up figures which are given in full beside it. */
  coarse?: boolean
  /** Bounds in the same unit. It gets enough digits to show which side of each it is on. */
  apartFrom?: readonly number[]
}

/** How far the point moves between a unit and what is shown. */
const SHIFTS: Record<Unit, number> = { plain: 0, milli: -3, permille: -1, ppm: -4, fraction: 2 }

/** A double's digits past these are noise. */
const SURE_DIGITS = 15
/** An exact figure that runs on past these, as a third does, is cut to `USUAL_DIGITS`. */
const MOST_EXACT_DIGITS = 12
const USUAL_DIGITS = 6
const BRIEF_DIGITS = 4
/** In percent. Nearer than this to never or always, a count of plays says more than a percentage. */
const RARE = 0.1

export function isRate(unit: Unit): boolean {
  return unit !== 'plain' && unit !== 'milli'
}

/** 100% in a rate's unit. */
export function wholeOf(unit: Unit): number {
  return movePoint(100, -SHIFTS[unit])
}

export function hasInterval<T extends Partial<Quantity>>(
  quantity: T,
): quantity is T & { low: number; high: number } {
  return Number.isFinite(quantity.low) && Number.isFinite(quantity.high)
}

/**
 * The only place where a figure is rounded: to as many digits as its interval supports, and never to
 * 0, 0% or 100% unless it is that. What is missing reads "none".
 */
export function formatQuantity(quantity: Quantity, style: QuantityStyle = {}): string {
  if (style.show === 'interval') return intervalText(quantity, style)
  const text = valueText(quantity, style)
  return style.show === 'both' && hasInterval(quantity) && quantity.low < quantity.high
    ? `${text} (${intervalText(quantity, style)})`
    : text
}

function valueText(quantity: Quantity, style: QuantityStyle): string {
  const { value, unit, plays } = quantity
  if (value === null || !Number.isFinite(value)) return 'none'
  const shown = shownOf(value, unit)
  // Some plays that are too few to give an interval do not make a figure exact.
  const isBrief = style.brief || ((Boolean(plays) || isWeighed(quantity)) && !hasInterval(quantity))
  // Two digits at least, so that 9.9 never reads as 10. A change lost in its interval needs only one.
  const fewest = (style.change && Math.abs(shown) < 1 ? 0 : 1) - magnitudeOf(shown)
  const places = Math.max(
    fewest,
    Math.min(style.coarse ? 0 : Infinity, supportedPlaces(quantity) ?? exactPlaces(value, unit, isBrief)),
  )
  const digits = digitsOf(shown, places, Math.round, boundsOf(unit, style))
  const text = signOf(shown, style) + digits + suffixOf(unit, style, digits)
  if (style.inSentence && !style.change && !style.show && isWeighed(quantity))
    return weighedText(quantity, text, style)
  const isPlainRate = isRate(unit) && !style.change && style.inSentence && plays
  return isPlainRate ? rareText(shown, plays, text, style) : text
}

function intervalText(quantity: Quantity, style: QuantityStyle): string {
  if (!hasInterval(quantity)) return 'none'
  const { low, high, unit } = quantity
  const end = (value: number, outward: (value: number) => number): string => {
    const shown = shownOf(value, unit)
    const places = supportedPlaces(quantity) ?? exactPlaces(value, unit)
    const sign = signOf(shown, { change: style.change && 'signed' })
    return (
      sign + digitsOf(shown, places, shown < 0 ? (size) => -outward(-size) : outward, boundsOf(unit, style))
    )
  }
  const suffix = suffixOf(unit, style)
  return `${end(low, Math.floor)}${style.change ? '' : suffix} to ${end(high, Math.ceil)}${suffix}`
}

function rareText(percent: number, plays: number, text: string, { apartFrom, show }: QuantityStyle): string {
  const rarer = Math.min(percent, 100 - percent)
  if (rarer <= 0 || rarer >= RARE || show) return text
  const times = (rarer * plays) / 100
  // A rate that is worked out from others counts no plays.
  const counted = Math.abs(times - Math.round(times)) < 1e-6 ? count(Math.round(times), 'play') : undefined
  if (percent > RARE) return counted ? `${text} (all but ${counted})` : text
  const odds = 100 / percent
  // Rounded odds could seem to lie on a bound, or beyond it.
  const isNearBound = apartFrom?.some((bound) => bound !== 0)
  const lead = isNearBound ? text : `about 1 in ${spell(Number(odds.toPrecision(2)), 0)}`
  return counted ? `${lead} (${counted})` : lead
}

/** Only a figure that is exact is told as one. */
function weighedText(quantity: Quantity, text: string, { apartFrom }: QuantityStyle): string {
  if (!hasInterval(quantity)) return `${text} in the outcomes weighed`
  const { low, high, unit } = quantity
  if (low < high) return `anything from ${intervalText(quantity, { apartFrom })}`
  const percent = isRate(unit) ? shownOf(low, unit) : 0
  if (percent <= 0 || percent >= RARE) return text
  const odds = Number((100 / percent).toPrecision(MOST_EXACT_DIGITS))
  return Number.isSafeInteger(odds) && odds < 1e10
    ? `${text} (1 in ${spell(odds, 0)})`
    : `${text} (about 1 in ${spell(Number(odds.toPrecision(2)), 0)})`
}

function withoutNoise(value: number): number {
  return Number.isSafeInteger(value) ? value : Number(value.toPrecision(SURE_DIGITS))
}

/** The number that is shown, before any rounding: 62.5 for 625‰. */
export function shownOf(value: number, unit: Unit): number {
  return movePoint(withoutNoise(value), SHIFTS[unit])
}

/** Digits after the point, enough to give the interval's width to two. Negative for tens, hundreds and so on. */
function supportedPlaces(quantity: Quantity): number | undefined {
  if (!hasInterval(quantity) || compareTo(quantity.high, quantity.low) <= 0) return undefined
  return 1 - magnitudeOf(shownOf(quantity.high - quantity.low, quantity.unit))
}

function exactPlaces(value: number, unit: Unit, isBrief = false): number {
  const shown = shownOf(value, unit)
  const [places, magnitude] = [placesOf(shown), magnitudeOf(shown)]
  if (Number.isSafeInteger(value) && !isBrief) return places
  if (!isBrief && magnitude + 1 + places <= MOST_EXACT_DIGITS) return places
  const cut = (isBrief ? BRIEF_DIGITS : USUAL_DIGITS) - 1 - magnitude
  return magnitude < MOST_EXACT_DIGITS ? Math.max(0, cut) : cut
}

function boundsOf(unit: Unit, { apartFrom = [] }: QuantityStyle): number[] {
  const given = apartFrom.filter(Number.isFinite).map((bound) => shownOf(bound, unit))
  return [0, ...(isRate(unit) ? [100, -100] : []), ...given]
}

/** Without its sign. It takes more places than asked for until it lies on its own side of every bound. */
function digitsOf(shown: number, places: number, round: (size: number) => number, bounds: number[]): string {
  const size = Math.abs(shown)
  const rounded = movePoint(round(movePoint(size, places)), -places)
  if (compareTo(size, rounded) === 0) return spell(rounded, placesOf(rounded))
  const misleads = (bound: number): boolean =>
    Math.sign(Math.sign(shown) * rounded - bound) !== compareTo(shown, bound)
  return bounds.some(misleads) && magnitudeOf(size) + places < SURE_DIGITS
    ? digitsOf(shown, places + 1, round, bounds)
    : spell(rounded, Math.max(0, places))
}

/** With commas, or as `1.25e18` where that is easier to read. */
function spell(size: number, places: number): string {
  const [digits, magnitude] = [size.toExponential().split('e')[0]!, magnitudeOf(size)]
  if (magnitude < -6 || magnitude > SURE_DIGITS || (magnitude >= MOST_EXACT_DIGITS && digits.length < 8))
    return `${digits}e${magnitude}`
  const [whole, fraction = ''] = String(size).split('.')
  return formatInteger(whole!) + (places > 0 ? `.${fraction.padEnd(places, '0')}` : '')
}

function signOf(shown: number, { change }: QuantityStyle): string {
  if (change === 'size' || shown === 0) return ''
  return change ? (shown > 0 ? '+' : '−') : shown < 0 ? '-' : ''
}

/** A rate changes by percentage points. */
function suffixOf(unit: Unit, { change, inSentence, bare }: QuantityStyle, digits?: string): string {
  if (!isRate(unit) || bare) return ''
  if (!change) return '%'
  return inSentence ? (digits === '1' ? ' point' : ' points') : ' pts'
}
