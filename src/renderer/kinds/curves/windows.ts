import type { Window } from '#shared/model/game/settings'
import { formatWindow } from '#shared/presentation/curves/exponents'

const FRACTION_OR_NEGATIVE = /\.\d|(^|[^\d\s])\s*-\d/

export function formatWindows(windows: Window[]): string {
  return windows.map(formatWindow).join(', ')
}

/** Reads numbers in pairs, whatever stands between them: "1-4, 2–8" or "[1,4] [2,8]". */
export function parseWindows(text: string): Window[] | undefined {
  const numbers = text.match(/\d+/g)?.map(Number) ?? []
  if (numbers.length === 0 || numbers.length % 2 === 1 || FRACTION_OR_NEGATIVE.test(text)) return undefined
  const windows = numbers.flatMap((lo, at): Window[] => (at % 2 === 0 ? [[lo, numbers[at + 1]!]] : []))
  return windows.every(([lo, hi]) => lo >= 1 && hi >= lo) ? windows : undefined
}
