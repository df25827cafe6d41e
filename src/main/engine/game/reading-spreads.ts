import type { Estimate } from '#shared/model/estimate'
import { isWhole } from '#shared/model/game/exact'
import type { PlaySpread, ReadingSpread } from '#shared/model/game/progression'
import { recordOf } from '#shared/model/records'
import { MOST_GROUPS } from '../estimates/estimate'
import { emptySummary, type Summary, type WantedSummary } from '../estimates/summary'
import { weighedPercentile } from '../estimates/weighed-estimate'
import { isMean, measureOf, type FormulaExpression, type Measure, type Reading } from '../formulas/formula'
import { tidy, tidyBeside } from '../statistics/chances'
import { rankOf, valueAtRank } from '../statistics/distribution'
import { shareEstimate } from '../statistics/intervals'
import { flatten, joinTallies } from '../statistics/tally'
import { Sample } from './sample'

/** The measure of a reading that is just the mean, the median or a percentile of something. */
function spreadMeasureOf({ formula }: Reading): Measure | undefined {
  const isLevel = formula.kind === 'aggregate' && (isMean(formula) || formula.statistic === 'percentile')
  return isLevel ? formula.measure : undefined
}

/** Counts every play under each name, whether or not it has a value. */
function headcountOf(by: FormulaExpression): Measure {
  return measureOf({ kind: 'constant', value: true, text: 'true', place: by.place }, undefined, by)
}

/** What `spreadOfReading` needs besides the readings' own summaries. */
export function headcountsFor(readings: readonly Reading[]): WantedSummary[] {
  const measures = readings.flatMap((reading) => spreadMeasureOf(reading)?.by ?? []).map(headcountOf)
  return measures.map((measure) => ({ measure, isResampled: false, keepsNumbers: false }))
}

/** Undefined for any other reading, and for one of lists, whose numbers are not one to a play. */
export function spreadOfReading(reading: Reading, sample: Sample): ReadingSpread | undefined {
  const measure = spreadMeasureOf(reading)
  const summary = measure && sample.summaryOf(measure)
  if (!measure || !summary || summary.isPooled) return undefined
  // Percentiles of some outcomes would pass for those of all.
  if (sample.coverage && !isWhole(sample.coverage)) return undefined
  const whole = spreadIn(summary, sample.coverage ? 1 : sample.seedCount, sample)
  if (!measure.by) return whole
  const names = [...(sample.summaryOf(headcountOf(measure.by)).by ?? [])]
    .sort(([a, first], [b, second]) => second.plays - first.plays || (a < b ? -1 : 1))
    .slice(0, MOST_GROUPS)
    .sort(([a], [b]) => (a < b ? -1 : 1))
  const groups = recordOf(names, ([name, { plays }]) => [
    name,
    spreadIn(summary.by?.get(name) ?? emptySummary(), plays, sample),
  ])
  return { ...whole, groups }
}

function spreadIn({ plays, tallies }: Summary, allPlays: number, { isExact, coverage }: Sample): PlaySpread {
  const tally = joinTallies(tallies)
  const at = (percent: number): number | null => {
    if (plays === 0) return null
    return coverage ? weighedPercentile(flatten(tally), percent)! : valueAtRank(tally, rankOf(plays, percent))
  }
  const never = coverage ? chanceWithout(plays, allPlays) : shareEstimate(allPlays - plays, allPlays, isExact)
  return { p10: at(10), p50: at(50), p90: at(90), never }
}

function chanceWithout(given: number, all: number): Estimate {
  const value = tidyBeside(1000 * (1 - given / all), 1000)
  return { value, low: value, high: value, plays: 0, share: tidy(all) }
}
