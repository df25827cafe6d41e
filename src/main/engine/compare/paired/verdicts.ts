import type {
  NameDifference,
  OutputDifference,
  PairedEstimates,
  PairedSeries,
  Pairing,
  Verdict,
} from '#shared/model/compare/comparison'
import { recordOf } from '#shared/model/records'
import { roundDown, roundUp } from '../../statistics/integers'
import { rateTest, verdictsOf } from '../../statistics/paired'
import type { Overlap } from './overlap'
import type { CountedTest, PointTests } from './pair-plays'

type NameTests = Exclude<PointTests['outputs'][number], CountedTest>

/** Each output and each reading gets one correction over all the values. */
export function judgePairs(
  { points: places, plan: { seedCount, outputs, readings } }: Overlap,
  points: PointTests[],
): Pairing {
  return {
    unpaired: null,
    values: places.map(({ value }) => value),
    ...(places[0]!.row !== undefined && { rows: places.map(({ row }) => row!) }),
    seedCount,
    outputs: recordOf(outputs, ({ name, type }, at): [string, OutputDifference] => {
      const along = points.map((point) => point.outputs[at]!)
      if (type === 'name') return [name, nameDifference(along as NameTests[], seedCount)]
      const tests = along as CountedTest[]
      return [name, { type, ...testedSeries(tests, verdictsOf(tests), type === 'boolean' ? 'ppm' : 'milli') }]
    }),
    readings: recordOf(readings, ({ name }, at) => {
      const tests = points.map((point) => point.readings[at]!)
      return [name, { estimates: tests.map(({ estimate }) => estimate), verdicts: verdictsOf(tests) }]
    }),
  }
}

function testedSeries(tests: CountedTest[], verdicts: Verdict[], unit: PairedSeries['unit']): PairedSeries {
  return {
    ...seriesOf({ estimates: tests.map(({ estimate }) => estimate), verdicts }, unit),
    gained: tests.map(({ gained }) => gained),
    lost: tests.map(({ lost }) => lost),
  }
}

/** Without the seeds that gained or lost. */
export function seriesOf({ estimates, verdicts }: PairedEstimates, unit: PairedSeries['unit']): PairedSeries {
  // Both units are a thousandth of the estimates'.
  const integer = (figure: number | null, round = roundDown): number | null =>
    figure === null ? null : round(1000 * figure)
  return {
    gained: [],
    lost: [],
    verdicts,
    estimates,
    unit,
    difference: estimates.map(({ value }) => integer(value)),
    low: estimates.map(({ low }) => integer(low)),
    high: estimates.map(({ high }) => integer(high, roundUp)),
  }
}

/** Each name's share is tested as a rate, with one correction over all names and values. */
function nameDifference(points: NameTests[], pairs: number): NameDifference {
  const names = [...new Set(points.flatMap(({ shares }) => [...shares.keys()]))].sort()
  const unmoved = { gained: 0, lost: 0, ...rateTest({ gained: 0, lost: 0 }, pairs) }
  const tests = names.map((name) => points.map(({ shares }) => shares.get(name) ?? unmoved))
  const verdicts = verdictsOf(tests.flat())
  const shares = tests.map((row, at) =>
    testedSeries(row, verdicts.slice(at * points.length, (at + 1) * points.length), 'ppm'),
  )
  const differs = (at: number): boolean =>
    shares.some((share) => ['higher', 'lower'].includes(share.verdicts[at]!))
  return {
    type: 'name',
    changed: points.map(({ changed }) => changed),
    verdicts: points.map(({ changed }, at) =>
      changed === 0 ? 'identical' : differs(at) ? 'different' : 'undecided',
    ),
    shares: recordOf(names, (name, at) => [name, shares[at]!]),
  }
}
