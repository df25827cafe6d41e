import { EVEN, type Matchups, type PickRecord } from '#shared/model/kinds/phase-map/matchups'
import { recordOf } from '#shared/model/records'
import { centralInterval } from '../../../estimates/resample'
import { ALPHA, spanOf, type Interval } from '../../../statistics/intervals'
import { blendOf, extremeEquilibria, someEquilibrium } from './equilibrium'
import { asFirst, asSecond, overBothSeats, weighted, type PairingGrid, type WeightedRates } from './grid'

/** How many resamples are solved. One costs about the cube of the options, and `work` bounds them together. */
const SOLVED = { least: 40, most: 400, work: 5_000_000 }

export function matchupsOf(names: string[], grid: PairingGrid): Matchups {
  const { options } = grid
  const extremes = extremeEquilibria(grid.payoffs())
  const mix = blendOf(extremes)
  const ranges = shareRanges(grid, extremes)
  // So that the chance of any false claim among all the pairs is 5%.
  const alpha = ALPHA / ((names.length * (names.length - 1)) / 2)

  const picks = options.map((option): PickRecord => {
    const others = options.filter((other) => other !== option)
    const overall = (seat: typeof asFirst): WeightedRates =>
      weighted(others.map((other) => seat(option, other)))
    const meetings = options.map((opponent) => overBothSeats(option, opponent))
    return {
      name: names[option]!,
      rate: grid.estimate(overall(overBothSeats)),
      asFirst: grid.estimate(overall(asFirst)),
      asSecond: grid.estimate(overall(asSecond)),
      against: meetings.map((meeting) => grid.estimate(meeting)),
      beats: names.filter((_, other) => grid.exceeds(meetings[other]!, EVEN, alpha)),
      dominatedBy: names.filter((_, other) => dominates(grid, other, option, alpha)),
      shareRange: ranges[option]!,
      againstMix: grid.estimate(weighted(meetings, mix)),
    }
  })
  const everyPairing = options.flatMap((first) => options.map((second) => asFirst(first, second)))
  return {
    firstSeat: grid.estimate(weighted(everyPairing)),
    picks,
    dominated: picks.flatMap(({ name, dominatedBy }) => (dominatedBy.length > 0 ? name : [])),
    equilibrium: recordOf(names, (name, option) => [name, mix[option]!]),
  }
}

function dominates(grid: PairingGrid, better: number, worse: number, alpha: number): boolean {
  const lead = (opponent: number): WeightedRates =>
    weighted([overBothSeats(better, opponent), overBothSeats(worse, opponent)], [1, -1])
  // The first test is cheap, and settles most pairs.
  return (
    grid.options.every((opponent) => grid.valueOf(lead(opponent)) > 0) &&
    grid.options.every((opponent) => grid.exceeds(lead(opponent), 0, alpha))
  )
}

function shareRanges(grid: PairingGrid, extremes: number[][]): Interval[] {
  const { options, resampleCount, isExact } = grid
  const affordable = Math.floor(SOLVED.work / (options.length * options.length * options.length))
  const length = Math.min(resampleCount, SOLVED.most, Math.max(SOLVED.least, affordable))
  const resampled = Array.from({ length }, (_, resample) => someEquilibrium(grid.payoffs(resample)))
  return options.map((option) => {
    const sharesIn = (mixes: number[][]): number[] => mixes.map((mix) => mix[option]!)
    const measured = sharesIn(extremes)
    if (isExact) return spanOf(measured)
    const { low, high } = centralInterval(measured[0]!, sharesIn(resampled)) ?? { low: 0, high: 1 }
    const isMixed = low > 0 && high < 1
    const unseen = isMixed ? [-1, 1].map((side) => measured[0]! + side * grid.unseenShare()) : []
    return spanOf([low, high, ...measured, ...unseen.map((share) => Math.min(1, Math.max(0, share)))])
  })
}
