import { parseDecimal } from '#shared/model/decimal'
import type { Notation } from '#shared/model/game/inputs'
import { knobText } from '#shared/model/game/knobs'

/** What a field takes. A knob is one. */
export interface NumberKind extends Notation {
  /** `integer` takes only whole numbers. */
  type?: string
  min?: number
  max?: number
  step?: number
}

/** As in a spreadsheet, 30 in a field of percentages is 30%. */
export function readTyped(text: string, kind: NumberKind): { value: number } | { advice: string } {
  const { type, percent, min = -Infinity, max = Infinity } = kind
  const value = parseDecimal(percent && !text.includes('%') ? `${text}%` : text)
  if (type === 'integer' && !Number.isSafeInteger(value)) return { advice: 'Type a whole number.' }
  if (value === undefined) return { advice: `Type a number, such as ${percent ? '12.5%' : '1.5'}.` }
  if (value < min) return { advice: `The least is ${knobText(min, kind)}.` }
  if (value > max) return { advice: `The most is ${knobText(max, kind)}.` }
  return { value }
}
