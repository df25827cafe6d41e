import { formatQuantity } from '../../quantity'
import type { Act } from './outline'
import type { SampledOdds } from './result'

/**
 * 158729 is "15.8%" and 1237 is "0.12%", rounded down. Say that something is `possible`, such as one of
 * `odds.rareEndings`, and it never shows as 0%.
 */
export function formatOdds(ppm: number, possible = false): string {
  return ppm === 0 && possible ? '<0.0001%' : formatQuantity({ value: roundOddsDown(ppm), unit: 'ppm' })
}

/** To the digits that odds are shown with. */
export function roundOddsDown(ppm: number): number {
  return ppm - (ppm % lastPlaceShown(Math.abs(ppm)))
}

/** "14.9% to 16.8%", rounded outward. */
export function formatOddsRange({ lowPpm, highPpm }: SampledOdds): string {
  const place = lastPlaceShown(highPpm)
  return `${formatOdds(lowPpm)} to ${formatOdds(Math.ceil(highPpm / place) * place)}`
}

function lastPlaceShown(ppm: number): number {
  return ppm >= 10_000 ? 1000 : ppm >= 1000 ? 100 : ppm >= 100 ? 10 : 1
}

/** "act 2", or a named act in quotes. */
export function actName(act: Act): string {
  return typeof act === 'number' ? `act ${act}` : quoted(act)
}

export function quoted(name: string): string {
  return `"${name}"`
}

/** A variable's values: "3" or "0 to 4". */
export function formatRange(least: number, most: number): string {
  return least === most ? String(least) : `${least} to ${most}`
}
