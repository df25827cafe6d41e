import type { DialogueResult } from '#shared/model/kinds/story/result'
import { sampledPpm } from './outcomes'

/** Every length that some path or playthrough has, in rising order. */
export function lengthsOf({ depth, odds, sample }: DialogueResult): number[] {
  const computed = odds.certainty === 'unknown' ? {} : odds.byLengthPpm
  return Object.keys({ ...depth.byLength, ...computed, ...sample.byLength })
    .map(Number)
    .sort((a, b) => a - b)
}

/** One way of weighing lengths. */
export interface LengthHistogram {
  key: 'paths' | 'computed' | 'sampled'
  label: string
  /** The share that these lengths have together. */
  ppmOf: (lengths: readonly number[]) => number
}

/** Those of the three that the run has. */
export function histogramsOf(result: DialogueResult): LengthHistogram[] {
  const { depth, odds, sample } = result
  const sum = (lengths: readonly number[], byLength: Record<string, number>): number =>
    lengths.reduce((total, length) => total + (byLength[length] ?? 0), 0)
  const histograms: LengthHistogram[] = []
  if (depth.paths !== null && Object.keys(depth.byLength).length > 0) {
    const all = BigInt(depth.paths)
    const pathsOf = (lengths: readonly number[]): bigint =>
      lengths.reduce((total, length) => total + BigInt(depth.byLength[length] ?? 0), 0n)
    histograms.push({
      key: 'paths',
      label: depth.basis === 'playable' ? 'Playable routes' : 'Paths in the structure',
      ppmOf: (lengths) => Number((pathsOf(lengths) * 1_000_000n) / all),
    })
  }
  if (odds.certainty !== 'unknown') {
    histograms.push({
      key: 'computed',
      label: `Play, ${odds.certainty}`,
      ppmOf: (lengths) => sum(lengths, odds.byLengthPpm),
    })
  }
  histograms.push({
    key: 'sampled',
    label: 'Play, sampled',
    ppmOf: (lengths) => sampledPpm(sum(lengths, sample.byLength), result),
  })
  return histograms
}
