import { formatReading } from '../balance/sentences'
import type { Unit } from '../quantity'
import { formatPpm } from '../story/sentences'

/** To the digit: 51234 ppm is "5.1234%". */
export function formatFigure(value: number, unit: Unit): string {
  return unit === 'ppm' ? `${value / 10_000}%` : formatReading(value, unit)
}

/** With its sign. A difference of two percentages is in points: "+2.5 pts". */
export function formatDifference(difference: number, unit: Unit): string {
  const sign = difference > 0 ? '+' : difference < 0 ? '−' : ''
  const size = Math.abs(difference)
  return `${sign}${(unit === 'ppm' ? formatPpm(size) : formatFigure(size, unit)).replace('%', ' pts')}`
}

/** "from 15.8% to 12.1%", with more digits if fewer would not tell the two apart. */
export function formatOddsShift(beforePpm: number, afterPpm: number): string {
  const show =
    formatPpm(beforePpm) === formatPpm(afterPpm) ? (ppm: number) => formatFigure(ppm, 'ppm') : formatPpm
  return `from ${show(beforePpm)} to ${show(afterPpm)}`
}

/** "−3.1 to +0.4 pts". Ends in ppm lose digits outward, so that the interval is never shown too narrow. */
export function formatInterval(low: number, high: number, unit: Unit): string {
  const reach = Math.max(Math.abs(low), Math.abs(high))
  const step = unit === 'ppm' ? 10 ** Math.min(3, Math.max(0, String(reach).length - 2)) : 1
  const [from, to] = [Math.floor(low / step) * step, Math.ceil(high / step) * step]
  return `${formatDifference(from, unit).replace(' pts', '')} to ${formatDifference(to, unit)}`
}
