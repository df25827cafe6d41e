import type { Estimate } from '#shared/model/estimate'
import type { Band, ReadingInfo, ReadingTable, ScanResult } from '#shared/model/game/result'
import { own, recordOf } from '#shared/model/records'
import type { Measured, RunKind, RunKinds } from '#shared/model/run'
import { rateInterval, Z_95 } from '../statistics/intervals'

/** A result of format 1 has the type of today's, less what is added here. */
type Upgrade<Kind extends RunKind> = (result: RunKinds[Kind]['result']) => RunKinds[Kind]['result']

/**
 * Format 1 kept only integers. This gives its results the estimates that everything is now shown by: exact
 * where the totals allow, and otherwise the integers as they are. Nothing that was stored is changed.
 */
export function withEstimates<Run extends Pick<Measured, 'kind' | 'result'>>(run: Run): Run {
  const upgrade = UPGRADES[run.kind] as Upgrade<RunKind> | undefined
  return upgrade ? { ...run, result: upgrade(run.result) } : run
}

/** Fields that format 1 did not store, and that `withEstimates` adds. */
export const ADDED_FIELDS = ['rounded', 'estimate', 'estimates', 'mean', 'isWhole']

/** Fields that it worked out from rounded figures, so that measuring again can only sharpen them. */
export const SHARPENED_FIELDS = [
  ...['criticalPoint', 'criticalBracket', 'crossings'],
  ...['probes', 'steepest', 'plays', 'mostSeeds', 'gridPlays', 'influences'],
]

/** For the kinds of run that format 1 had. */
const UPGRADES: { [Kind in RunKind]?: Upgrade<Kind> } = {
  balance: upgradeScan,
  readings: (result) => ({ ...result, rounded: true, estimates: estimatesOf(result.readingInfo, result, 0) }),
  'phase-map': (result) => ({
    ...result,
    rounded: true,
    rows: result.rows.map((row) => ({
      ...row,
      estimates: estimatesOf(result.readingInfo, row, result.seedCount),
    })),
  }),
  tip(result) {
    const { probes, steepest } = result
    const bare = (value: number): Estimate => ({ value, low: null, high: null, plays: steepest!.seedCount })
    return {
      ...result,
      rounded: true,
      // A probe's upper end was rounded down.
      probes: probes.map((probe) => {
        const { reading, low, high, seedCount } = probe
        const top = result.readingInfo.unit === 'permille' ? Math.min(1000, high! + 1) : high! + 1
        return { ...probe, estimate: { value: reading, low, high: top, plays: seedCount } }
      }),
      steepest: steepest && { ...steepest, estimates: [bare(steepest.before), bare(steepest.after)] },
    }
  },
  sensitivity(result) {
    const { unit, readingInfo, baseline, seedCount: plays } = result
    const scale = unit === readingInfo.unit ? 1 : 1000
    const influences = result.influences.map((influence) => ({
      ...influence,
      nudges: influence.nudges.map(({ effect, ...nudge }) => ({
        ...nudge,
        effect: effect && {
          ...effect,
          estimate: {
            value: effect.change / scale,
            low: effect.low / scale,
            high: effect.high / scale,
            plays,
          },
        },
      })),
    }))
    return {
      ...result,
      rounded: true,
      estimate: { value: baseline / scale, low: null, high: null, plays },
      influences,
    }
  },
}

function upgradeScan(result: ScanResult): ScanResult {
  const { seedCount, totals, readingInfo } = result
  const meansOf = (output: string, scale: number): number[] =>
    totals[output]!.map((total) => (scale * Number(total)) / seedCount)
  const estimates = estimatesOf(readingInfo, result, seedCount)
  for (const { name, output, unit } of readingInfo) {
    if (output === undefined) continue
    meansOf(output, unit === 'plain' ? 1 : 1000).forEach((mean, at) => (estimates[name]![at]!.value = mean))
  }
  const rateEstimates = (output: string): Estimate[] =>
    totals[output]!.map(Number).map((hits) => {
      const { low, high } = rateInterval(hits, seedCount, Z_95)
      return { value: (1000 * hits) / seedCount, low: 1000 * low, high: 1000 * high, plays: seedCount }
    })
  return {
    ...result,
    rounded: true,
    estimates,
    rates: recordOf(Object.entries(result.rates), ([output, rate]) => [
      output,
      { ...rate, estimates: rateEstimates(output) },
    ]),
    distributions: recordOf(Object.entries(result.distributions), ([output, all]) => [
      output,
      meansOf(output, 1).map((mean, at) => ({ ...all[at]!, mean, count: seedCount, isWhole: true })),
    ]),
  }
}

function estimatesOf(
  readingInfo: readonly ReadingInfo[],
  { readings, intervals }: Pick<ReadingTable, 'readings' | 'intervals'>,
  plays: number,
): Record<string, Estimate[]> {
  return recordOf(readingInfo, ({ name }) => {
    const band: Partial<Band> = own(intervals, name) ?? {}
    return [
      name,
      readings[name]!.map((value, at) => ({
        value,
        low: band.low?.[at] ?? null,
        high: band.high?.[at] ?? null,
        plays,
      })),
    ]
  })
}
