import type { Shade } from './sheet'

const MILLION = 1_000_000
const PERCENT = 10_000
/** How much of the accent colour a line has, in percent, when no sampled player sees it and when all do. Any more, and coloured code on it is too faint. */
const [FAINTEST, STRONGEST] = [2, 17]

/** A CSS colour. Most lines of a large story are rare, so the scale is spread out at its low end. */
export function tintOf({ ppm, trouble }: Shade): string {
  if (ppm === undefined) return trouble === 'never' ? 'var(--bad-soft)' : 'var(--warning-soft)'
  const strength = FAINTEST + (STRONGEST - FAINTEST) * Math.sqrt(ppm / MILLION)
  return `color-mix(in srgb, var(--accent-solid) ${strength.toFixed(1)}%, transparent)`
}

/** Short enough for a gutter. It is rounded down, so that 100% means everyone in the sample. */
export function shareLabel({ ppm, trouble }: Shade): string {
  if (ppm === undefined) return trouble === 'never' ? 'never' : '?'
  return ppm < PERCENT ? '<1%' : `${Math.floor(ppm / PERCENT)}%`
}
