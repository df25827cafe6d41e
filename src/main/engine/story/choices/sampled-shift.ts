import type { ChoiceShift } from '#shared/model/kinds/story/choices'
import { ALPHA, criticalZ, rateInterval, type Interval } from '../../statistics/intervals'
import { noWeights, type ChoiceTrial, type TrialArm } from '../sample/trials'

/** With fewer playthroughs than this on either side, the interval would say next to nothing. */
const FEWEST = 20
/** Gaps closer than this differ only by rounding. */
const TIE = 1e-9
const PPM = 1e6

/** The gap between the two sides of a trial, for the ending where it is largest. */
export function sampledShift({ taken, passed }: ChoiceTrial): ChoiceShift | undefined {
  const endings = [...new Set([...taken.byEnding.keys(), ...passed.byEnding.keys()])].sort()
  if (Math.min(taken.all.count, passed.all.count) < FEWEST || endings.length === 0) return undefined
  const gapOf = (ending: string): number => shareOf(taken, ending) - shareOf(passed, ending)
  const sizeOf = (ending: string): number => Math.abs(gapOf(ending)) + (gapOf(ending) > 0 ? TIE : 0)
  const ending = endings.reduce((best, each) => (sizeOf(each) > sizeOf(best) ? each : best))

  // The largest of several gaps is partly luck, so each gets a share of the 5%. Two that mirror each other are one.
  const areMirrored = endings.length === 2 && [taken, passed].every(alwaysEnds)
  const z = criticalZ(ALPHA / (areMirrored ? 1 : endings.length), taken.all.count + passed.all.count)
  const [ours, theirs] = [marginsOf(taken, ending, z), marginsOf(passed, ending, z)]
  const gap = gapOf(ending)
  const combined = (a: number, b: number): number => Math.sqrt(a * a + b * b)
  return {
    ending,
    ppm: Math.trunc(PPM * gap) + 0,
    interval: [
      Math.floor(PPM * (gap - combined(ours.low, theirs.high))),
      Math.ceil(PPM * (gap + combined(ours.high, theirs.low))) + 0,
    ],
  }
}

function shareOf({ all, byEnding }: TrialArm, ending: string): number {
  return (byEnding.get(ending)?.sum ?? 0) / all.sum
}

function alwaysEnds({ all, byEnding }: TrialArm): boolean {
  return [...byEnding.values()].reduce((sum, { count }) => sum + count, 0) === all.count
}

/** How far a share's Wilson interval reaches on each side, for as many even playthroughs as the weighted ones are worth. */
function marginsOf(arm: TrialArm, ending: string, z: number): Interval {
  const { all } = arm
  const hits = arm.byEnding.get(ending) ?? noWeights()
  const [share, rest] = [shareOf(arm, ending), 1 - shareOf(arm, ending)]
  const spread = hits.squares * rest * rest + (all.squares - hits.squares) * share * share
  const isMixed = hits.count > 0 && hits.count < all.count
  const worth = (all.sum * all.sum) / (isMixed ? spread / (share * rest) : all.squares)
  const { low, high } = rateInterval(share * worth, worth, z)
  return { low: share - low, high: high - share }
}
