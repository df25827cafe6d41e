import type { Scalar } from '#shared/model/game/inputs'
import { turnKnobs } from '#shared/model/game/knobs'
import type { Progression } from '#shared/model/game/progression'
import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
import { scanValues, type ScanSettings } from '#shared/model/game/settings'
import type { Player } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { pointAt, sliceSeeds } from '../../game/play-points'
import { describePoint } from '../../game/sample'
import { MOST_BAND_SEEDS } from '../../game/series-bands'
import type { RunObserver } from '../../observer'

/** A chart has colours for no more. */
const MOST_OPTIONS = 8
const MOST_OF_A_RANGE = 3
const MOST_SERIES = 12

/** Replays the scan's first seeds at a few of its values, for the bands of what they track. */
export async function trackScan(
  player: Player,
  game: Game,
  settings: ScanSettings,
  observer: RunObserver,
): Promise<Pick<Progression, 'tracked'>> {
  if (!player.track) return {}
  const { inputs } = holdKnobs(game, settings.fixed)
  const values = trackedValues(settings)
  const played = playedSeeds(settings.seeds)
  const seedCount = Math.min(seedCountOf(played), MOST_BAND_SEEDS)
  const seeds = sliceSeeds(played, 0, seedCount)
  let done = 0
  const report = (): void =>
    observer.onProgress?.({ phase: 'Following series', done: done++, total: values.length })
  report()
  const points = await Promise.all(
    values.map(async (value) => {
      const point = pointAt(settings, value)
      const bands = await player.track!({
        inputs: turnKnobs(inputs, point),
        seeds,
        where: describePoint(inputs, point),
      })
      report()
      return { value, series: bands.slice(0, MOST_SERIES) }
    }),
  )
  return points.some(({ series }) => series.length > 0) ? { tracked: { seedCount, points } } : {}
}

/** Of a range, its ends and its middle: unlike the critical point, those stay the same from version to version. */
function trackedValues(settings: ScanSettings): Scalar[] {
  const values = scanValues(settings)
  if (settings.options) return values.slice(0, MOST_OPTIONS)
  if (values.length <= MOST_OF_A_RANGE) return values
  return [values[0]!, values[Math.floor((values.length - 1) / 2)]!, values.at(-1)!]
}
