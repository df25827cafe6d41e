import { movePoint, placesOf } from '#shared/model/decimal'
import type { Notation } from '#shared/model/game/inputs'
import { numberParts, type DecimalMark } from './written-scalars'

/** A script's number, with how it is written. */
export interface WrittenNumber extends Notation {
  value: number
}

/** 1.15, 25%, 5.1e9, 1,000.5 or 40,5. `mark` only decides whether 1,250 and 1.250 have decimals. */
export function parseNumber(text: string, mark: DecimalMark = '.'): WrittenNumber | undefined {
  const bare = text.replace(/\s?[%％]\s*$/, '')
  const parts = numberParts(bare, mark)
  if (!parts) return undefined
  const percent = bare !== text
  const exponent = parts.exponent - (percent ? 2 : 0)
  const size = Number(`${parts.whole}.${parts.decimals}e${exponent}`)
  if (!Number.isFinite(size)) return undefined
  const places = parts.decimals.length - exponent
  return {
    value: parts.isNegative ? 0 - size : size,
    ...(percent && { percent }),
    ...(places > 0 && { places }),
  }
}

/** A spreadsheet holds 0.25 where it shows 25%. */
export function asPercentage({ value }: WrittenNumber): WrittenNumber {
  return { value, percent: true, places: Math.max(2, placesOf(value)) }
}

/** What the numbers of one parameter or column have between them. */
export function sharedNotation(numbers: readonly Notation[]): Notation {
  const places = numbers.reduce((most, each) => Math.max(most, each.places ?? 0), 0)
  return { ...(numbers.some(({ percent }) => percent) && { percent: true }), ...(places > 0 && { places }) }
}

/** The mark that these texts are seen to use, as by 40,5 or 0.125. Undefined if they use neither, or both. */
export function markShownBy(texts: readonly string[]): DecimalMark | undefined {
  const shown = (['.', ','] as const).filter((mark) =>
    texts.some((text) => markOf(text) === mark && !dependsOnMark(text)),
  )
  return shown.length === 1 ? shown[0] : undefined
}

export function dependsOnMark(text: string): boolean {
  return /[.,]\d{3}/.test(text) && parseNumber(text, '.')?.value !== parseNumber(text, ',')?.value
}

function markOf(text: string): string | undefined {
  const mark = /([.,])[^.,]*$/.exec(text)?.[1]
  return mark && numberParts(text.replace(/\s?%$/, ''), '.')?.decimals ? mark : undefined
}

/** `value` written like `model`: as a percentage, with as many decimals or with an exponent. */
export function spellNumber(value: number, model: string, mark: DecimalMark): string {
  const { percent, places = 0 } = parseNumber(model, mark) ?? {}
  const shown = percent ? movePoint(value, 2) : value
  const decimals = Math.max(placesOf(shown), places - (percent ? 2 : 0))
  const exponent = /\d(e\+?)-?\d/i.exec(model)?.[1]
  const digits = exponent && shown !== 0 ? withExponent(shown, exponent) : withDecimals(shown, decimals)
  return digits.replace('.', mark) + (percent ? (/\s?[%％]$/.exec(model)?.[0] ?? '%') : '')
}

function withExponent(value: number, sign: string): string {
  return value.toExponential().replace('e+', sign)
}

/** Not `toFixed`, which shows binary noise when asked for many digits. */
function withDecimals(value: number, decimals: number): string {
  const text = String(value)
  if (text.includes('e') || decimals === 0) return text
  const [whole, own = ''] = text.split('.')
  return `${whole!}.${own.padEnd(decimals, '0')}`
}
