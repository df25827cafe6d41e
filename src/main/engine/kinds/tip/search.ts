import { notationsOf } from '#shared/model/game/knobs'
import { valueCountOf } from '#shared/model/game/settings'
import type { SteepestStep, TipResult, TipSettings } from '#shared/model/kinds/tip/types'
import { coverageFindings } from '../../exact/findings'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { findingsAbout } from '../../game/reading-findings'
import type { RunObserver } from '../../observer'
import { Prober, type Look, type ProbedValue } from './prober'

/** A range this short is played whole. */
const FEWEST_COARSE_GAPS = 16
const MOST_COARSE_GAPS = 200
/** How many of the gaps with the largest change are opened before the search commits to the steepest. */
const WIDE_SEARCH_PROBES = 10

type Gap = [left: ProbedValue, right: ProbedValue]

/** Finds where a reading crosses its threshold, playing many seeds only where the call is close. */
export async function findTippingPoint(
  maker: PlayMaker,
  game: Game,
  settings: TipSettings,
  observer: RunObserver = {},
): Promise<TipResult> {
  const valueCount = valueCountOf(settings)
  const coarse = coarseIndexes(valueCount)
  const held = holdKnobs(game, settings.fixed)
  const coarsePlays = coarse.length * (settings.seeds === 'exact' ? 0 : settings.seeds)
  let played = 0
  const prober = new Prober(maker, held, settings, coarse.length, (batch) => {
    observer.onBatch?.(batch)
    played += batch.seedCount
    if (played <= coarsePlays)
      observer.onProgress?.({ phase: 'Scanning coarsely', done: played, total: coarsePlays })
  })

  observer.onProgress?.({ phase: 'Scanning coarsely', done: 0, total: 1 })
  await prober.probe(coarse)
  await bisect(prober, (share) => observer.onProgress?.({ phase: 'Closing in', done: share, total: 1 }))
  observer.onProgress?.({ phase: 'Finding the steepest step', done: 0, total: 1 })
  const steepest = await findSteepest(prober)
  // That search may have come upon a change of side that the coarse scan stepped over.
  await bisect(prober)

  const probes = prober.probed.map((tried) => prober.probeOf(tried))
  const estimates = probes.map(({ estimate }) => estimate)
  observer.onFindings?.(
    findingsAbout(
      prober.reading,
      estimates,
      prober.probed.flatMap(({ doubts }) => doubts),
    ),
  )
  const coverage = prober.probed.flatMap((tried) => tried.coverage ?? [])
  observer.onFindings?.(coverageFindings(coverage, game.scan.places.seeds))
  const mostSeeds = Math.max(...probes.map(({ seedCount }) => seedCount))
  return {
    param: settings.param,
    readingInfo: prober.reading.info,
    ...notationsOf(game.inputs, [settings.param, ...Object.keys(settings.fixed)]),
    crossings: changesOfSide(prober.probed).map(([left, right]) => ({
      from: prober.valueAt(left.index),
      to: prober.valueAt(right.index),
    })),
    steepest,
    probes,
    ...(settings.seeds === 'exact' && { coverage }),
    plays: probes.reduce((sum, { seedCount }) => sum + seedCount, 0),
    mostSeeds,
    gridPlays: valueCount * mostSeeds,
  }
}

/** Evenly spread, with both ends. */
function coarseIndexes(valueCount: number): number[] {
  const last = valueCount - 1
  const gaps = Math.min(
    last,
    MOST_COARSE_GAPS,
    Math.max(FEWEST_COARSE_GAPS, Math.ceil(2 * Math.sqrt(valueCount))),
  )
  return Array.from({ length: gaps + 1 }, (_, at) => Math.round((at * last) / gaps))
}

/**
 * Narrows every change of side until its two ends have no unplayed neighbour within it. Undecided values
 * may lie between them, so each end is bisected against its own nearest played neighbour.
 */
async function bisect(prober: Prober, onProgress?: (share: number) => void): Promise<void> {
  let widest: number | undefined
  for (;;) {
    const crossings = changesOfSide(prober.probed)
    const open = gapsOf(prober.probed).filter(
      (gap) => widthOf(gap) > 1 && crossings.some(([left, right]) => gap[0] === left || gap[1] === right),
    )
    if (open.length === 0) return
    const width = Math.max(...open.map(widthOf))
    widest = Math.max(widest ?? 0, width)
    onProgress?.(1 - Math.log2(width) / Math.log2(widest))
    await prober.probe(open.map(middleOf))
  }
}

async function findSteepest(prober: Prober): Promise<SteepestStep | null> {
  for (let probed = 0; ; probed++) {
    const score = (gap: Gap): number => changeOver(gap) / (probed < WIDE_SEARCH_PROBES ? 1 : widthOf(gap))
    const best = gapsOf(prober.probed).reduce((most, gap) => (score(gap) > score(most) ? gap : most))
    if (changeOver(best) === 0) return null
    if (widthOf(best) > 1) {
      await prober.probe([middleOf(best)])
      continue
    }
    const [before, after] = sharedLooks(best)
    return {
      from: prober.valueAt(best[0].index),
      to: prober.valueAt(best[1].index),
      estimates: [before.estimate, after.estimate],
      before: before.reading!,
      after: after.reading!,
      seedCount: after.seedCount,
      clear: isBelow(before, after) || isBelow(after, before),
    }
  }
}

function changesOfSide(probed: readonly ProbedValue[]): Gap[] {
  const decided = probed.filter(({ side }) => side !== 'undecided')
  return gapsOf(decided).filter(([left, right]) => left.side !== right.side)
}

function gapsOf(probed: readonly ProbedValue[]): Gap[] {
  return probed.slice(1).map((right, at) => [probed[at]!, right])
}

function widthOf([left, right]: Gap): number {
  return right.index - left.index
}

function middleOf([left, right]: Gap): number {
  return Math.floor((left.index + right.index) / 2)
}

/** The readings at both ends on as many seeds as both have played. */
function sharedLooks([left, right]: Gap): [Look, Look] {
  const last = Math.min(left.looks.length, right.looks.length) - 1
  return [left.looks[last]!, right.looks[last]!]
}

function changeOver(gap: Gap): number {
  const [before, after] = sharedLooks(gap).map(({ estimate }) => estimate.value)
  return before === null || after === null ? 0 : Math.abs(after! - before!)
}

function isBelow({ estimate: { high } }: Look, { estimate: { low } }: Look): boolean {
  return high !== null && low !== null && high < low
}
