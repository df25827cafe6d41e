import type { Estimate } from '#shared/model/estimate'
import { noteOf, type Finding } from '#shared/model/finding'
import { hasInterval } from '#shared/model/quantity'
import { count } from '#shared/model/words'
import { MOST_GROUPS } from '../estimates/estimate'
import type { Summary } from '../estimates/summary'
import { aggregatesIn, isMean, type Aggregate, type Reading } from '../formulas/formula'
import { spreadOf } from '../statistics/distribution'
import { percentileRanks, Z_95 } from '../statistics/intervals'
import { joinTallies } from '../statistics/tally'
import { sizeOf } from '../statistics/tally-pages'
import type { Measurements } from './measure-points'
import type { Sample } from './sample'

/** With fewer values behind a mean's spread, its interval often misses. */
const FEWEST_LARGE_VALUES = 10
/** An exponential curve, which is as skewed as a t interval bears well, has 9. */
const HEAVY_KURTOSIS = 20
/** Outliers do no harm if the interval reaches less than this share of the largest figure in the run. */
const HARMLESS_REACH = 0.1

/** A reason not to trust one reading at one point. */
export interface ReadingDoubt {
  reading: string
  code: string
  /** `where` names the points, such as " at enemyAttack = 16 and 2 more points". */
  tell: (where: string) => string
  where: string
  /** How far the reading's interval reaches there. */
  reach: number
}

export function doubtsAbout(
  { info: { name, by }, formula }: Reading,
  estimate: Estimate,
  sample: Sample,
): ReadingDoubt[] {
  const doubts: Pick<ReadingDoubt, 'code' | 'tell'>[] = []
  const add = (code: string, tell: ReadingDoubt['tell']): number => doubts.push({ code, tell })
  for (const aggregate of aggregatesIn(formula)) {
    const summary = sample.summaryOf(aggregate.measure)
    if ((summary.by?.size ?? 0) > MOST_GROUPS) {
      add(
        'too-many-groups',
        (where) =>
          `${by!} has more than ${MOST_GROUPS} names${where}, so ${name} is given for the commonest only.`,
      )
    }
    if (summary.plays === 0 || sample.isExact || sample.coverage) continue
    const large = isMean(aggregate) ? largeValuesIn(summary) : undefined
    const { plays } = summary
    if (large !== undefined) {
      add(
        'few-large-values',
        (where) =>
          `${name} rests on about ${count(large, 'far-out value')} in ${count(plays, 'play')}${where}, so its 95% interval is too narrow to trust. Use many more seeds, or read a median or a percentile.`,
      )
    }
    if (isBeyondThePlays(aggregate, summary)) {
      add(
        'too-few-plays',
        (where) =>
          `${name} is a percentile that ${count(plays, 'play')} cannot pin down${where}: the true one may lie beyond all of them, and outside its interval. Use more seeds.`,
      )
    }
  }
  if (estimate.value === null && coversAny(estimate)) {
    add(
      'reading-without-value',
      (where) => `${name} has no value${where}, since it divides by a figure that came to zero.`,
    )
  }
  const reach = hasInterval(estimate) ? (estimate.high - estimate.low) / 2 : Infinity
  return doubts.map((doubt) => ({ ...doubt, reading: name, where: sample.where, reach }))
}

export function readingFindings({ points, readings }: Measurements): Finding[] {
  const doubts = points.flatMap((point) => point.doubts)
  return readings.flatMap((reading) => {
    const { name } = reading.info
    const estimates = points.flatMap((point) => point.readings.get(name)?.estimate ?? [])
    return findingsAbout(
      reading,
      estimates,
      doubts.filter((doubt) => doubt.reading === name),
    )
  })
}

/** One warning for each reason, however many points it holds at. */
export function findingsAbout(
  { info, place }: Reading,
  estimates: readonly Estimate[],
  doubts: readonly ReadingDoubt[],
): Finding[] {
  const warning = (code: string, message: string): Finding => noteOf({ code, message, ...place })
  if (estimates.every((estimate) => estimate.value === null && !coversAny(estimate))) {
    return [
      warning('reading-without-value', `${info.name} has no value, since it applies to none of the plays.`),
    ]
  }
  const largest = estimates.reduce((most, { value }) => Math.max(most, Math.abs(value ?? 0)), 0)
  const serious = doubts.filter(
    ({ code, reach }) => code !== 'few-large-values' || reach > HARMLESS_REACH * largest,
  )
  return [...new Set(serious.map(({ code }) => code))].map((code) => {
    const alike = serious.filter((doubt) => doubt.code === code)
    const others = new Set(alike.map(({ where }) => where)).size - 1
    const { where, tell } = alike[0]!
    return warning(
      code,
      tell(where && ` at ${where}${others > 0 ? ` and ${count(others, 'more point')}` : ''}`),
    )
  })
}

function coversAny({ plays, share = plays }: Estimate): boolean {
  return share > 0
}

/** How many values carry the spread, if they are so few and so far out that the mean rests on them. */
function largeValuesIn({ tallies }: Summary): number | undefined {
  const spread = spreadOf(joinTallies(tallies))
  if (spread.kurtosis <= HEAVY_KURTOSIS) return undefined
  // If k values lie far out and the rest together, the kurtosis is about the count over k.
  const large = Math.round(spread.count / spread.kurtosis)
  return large < FEWEST_LARGE_VALUES ? large : undefined
}

/** The least and the most of all plays, asked for as percentiles 0 and 100, are no estimates of anything further. */
function isBeyondThePlays({ percent }: Aggregate, { plays, tallies }: Summary): boolean {
  if (percent === undefined || percent === 0 || percent === 100 || sizeOf(joinTallies(tallies)) === 1)
    return false
  const { low, high } = percentileRanks(plays, percent, Z_95)
  return low < 1 || high > plays
}
