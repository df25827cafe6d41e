import { entryOf } from '#shared/model/collections'
import { isScalar, type Scalar } from '#shared/model/game/inputs'
import { knobReader, turnKnobs } from '#shared/model/game/knobs'
import type { ScanResult } from '#shared/model/game/result'
import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
import { scanValues, type ScanSettings } from '#shared/model/game/settings'
import { aggregatesIn, type FormulaExpression } from '../../formulas/formula'
import { PlayReader } from '../../formulas/play-reader'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { unpackPlays } from '../../game/packed-plays'
import { pointAt, sliceSeeds, type PlayedBatch } from '../../game/play-points'
import { describePoint } from '../../game/sample'
import { MOST_BAND_SEEDS } from '../../game/series-bands'
import { everyPlay } from '../../game/summarise-plays'
import type { RunObserver } from '../../observer'
import type { SeedSlice } from '../../rules/seed-slice'
import { scan } from './scan'

/** A chart has colours for no more. */
const MOST_OPTIONS = 8
const MOST_OF_A_RANGE = 3
const MOST_SERIES = 12

/** Some plays to follow together. */
interface Cohort {
  value: Scalar
  group?: string
  seeds: SeedSlice
}

/** A scan, and then replays of its first seeds at a few of its values, for the bands of what they track. */
export async function scanAndTrack(
  maker: PlayMaker,
  game: Game,
  settings: ScanSettings,
  observer: RunObserver,
): Promise<ScanResult> {
  const { track } = maker
  if (!track || isAside(game, settings)) return scan(maker, game, settings, observer)
  const { inputs } = holdKnobs(game, settings.fixed)
  const values = trackedValues(settings)
  const played = playedSeeds(settings.seeds)
  const seeds = sliceSeeds(played, 0, Math.min(seedCountOf(played), MOST_BAND_SEEDS))
  const firstBatches: PlayedBatch[] = []
  const result = await scan(maker, game, settings, {
    ...observer,
    onBatch(batch) {
      if (values.length === 1 && batch.firstSeed < seeds.length) firstBatches.push(batch)
      observer.onBatch?.(batch)
    },
  })

  const by = game.readings.flatMap(({ formula }) => aggregatesIn(formula)[0]?.measure.by ?? [])[0]
  const knob = knobReader(turnKnobs(inputs, pointAt(settings, values[0]!)))
  const groups = by && seedsByName(by, firstBatches, seeds, knob)
  const cohorts: Cohort[] =
    groups?.map(([group, own]) => ({ value: values[0]!, group, seeds: Float64Array.from(own) })) ??
    values.map((value) => ({ value, seeds }))
  let done = 0
  const report = (): void =>
    observer.onProgress?.({ phase: 'Following series', done: done++, total: cohorts.length })
  report()
  const points = await Promise.all(
    cohorts.map(async ({ seeds, ...cohort }) => {
      const point = pointAt(settings, cohort.value)
      const bands = await track({
        inputs: turnKnobs(inputs, point),
        seeds,
        where: describePoint(inputs, point),
      })
      report()
      return { ...cohort, seedCount: seeds.length, series: bands.slice(0, MOST_SERIES) }
    }),
  )
  if (points.every(({ series }) => series.length === 0)) return result
  return { ...result, tracked: { ...(groups && { by: by.text }), points } }
}

/** Rules must be compiled again to be followed, which a sweep of a number should not pay for a series without a clock. */
function isAside({ rules }: Game, { param, options }: ScanSettings): boolean {
  return param !== null && !options && rules?.series.length === 1
}

/** Undefined unless each play has one name, and the names are few enough to draw. */
function seedsByName(
  by: FormulaExpression,
  batches: readonly PlayedBatch[],
  seeds: SeedSlice,
  knob: (name: string) => Scalar,
): [name: string, seeds: number[]][] | undefined {
  const [groups, all] = [new Map<string, number[]>(), everyPlay(seeds)]
  for (const { packed, firstSeed, seedCount } of batches) {
    const nameOf = new PlayReader(unpackPlays(packed), knob).expression(by)
    for (let play = 0; play < Math.min(seedCount, all.length - firstSeed); play++) {
      const name = nameOf(play)
      if (!isScalar(name)) return undefined
      entryOf(groups, String(name), () => []).push(all.seedAt(firstSeed + play))
    }
  }
  return groups.size > 1 && groups.size <= MOST_OPTIONS
    ? [...groups].sort(([a], [b]) => (a < b ? -1 : 1))
    : undefined
}

/** Of a range, its ends and its middle: unlike the critical point, those stay the same from version to version. */
function trackedValues(settings: ScanSettings): Scalar[] {
  const values = scanValues(settings)
  if (settings.options) return values.slice(0, MOST_OPTIONS)
  if (values.length <= MOST_OF_A_RANGE) return values
  return [values[0]!, values[Math.floor((values.length - 1) / 2)]!, values.at(-1)!]
}
