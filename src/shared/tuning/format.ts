import type { Unit } from '../quantity'
import { formatReading } from '../balance/sentences'
import type { ValueAxis } from '../charts/chart'
import type { Cell } from '../data-table'
import { formatMilli } from '../words'
import type { Crossing } from './sweep'

/** How far a reading moved, without its sign. A rate moves by percentage points. */
export function formatDistance(change: number, unit: Unit): string {
  const size = Math.abs(change)
  if (unit !== 'permille') return formatReading(size, unit)
  return `${formatMilli(100 * size)} ${size === 10 ? 'point' : 'points'}`
}

/** "+12.5" for a rate that rose by 125‰. */
export function formatChange(change: number, unit: Unit): string {
  const size = Math.abs(change)
  const sign = change > 0 ? '+' : change < 0 ? '−' : ''
  return sign + (unit === 'permille' ? formatMilli(100 * size) : formatReading(size, unit))
}

export function changeLabel(reading: string, unit: Unit): string {
  return `Change in ${reading}${unit === 'permille' ? ', in percentage points' : ''}`
}

export function formatSpan(low: number, high: number, show: (value: number) => string): string {
  return `${show(low)} to ${show(high)}`
}

/** "16–17, 40–42", or "none". */
export function formatCrossings(crossings: readonly Crossing[]): string {
  return (
    crossings.map(({ from, to }) => (from < 0 ? `${from} to ${to}` : `${from}–${to}`)).join(', ') || 'none'
  )
}

export function readingCell(value: number, unit: Unit): Cell {
  return { value, text: formatReading(value, unit) }
}

export function readingAxis(label: string, unit: Unit): ValueAxis {
  const format = (value: number): string => formatReading(Math.round(value), unit)
  return unit === 'permille' ? { label, format, min: 0, max: 1000 } : { label, format, tight: true }
}
