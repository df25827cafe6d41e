import type { Output } from '#shared/model/game/inputs'
import type { Seeds } from '#shared/model/game/settings'
import { summariesFor } from '../estimates/summary'
import type { Reading } from '../formulas/formula'
import { defaultReadings } from '../formulas/reading'
import type { Player } from './batch'
import type { Game } from './game'
import { outputFiguresOf, type OutputFigures } from './output-figures'
import { playPoints, type PlayedBatch, type Point } from './play-points'
import { doubtsAbout, type Doubt } from './reading-findings'
import { readingValue, type ReadingValue } from './readings'
import { OutputTotals, Sample } from './sample'

export interface Measurement {
  /** By name. A reading that is missing has no value here. */
  readings: Map<string, ReadingValue>
  outputs: OutputFigures
  doubts: Doubt[]
  isExact: boolean
}

export interface Measurements {
  points: Measurement[]
  /** A script can give outputs that its game did not know of, and then has default readings for those too. */
  outputs: Output[]
  readings: Reading[]
}

export interface MeasureObserver {
  onBatch?(batch: PlayedBatch): void
  onPoint?(point: number, measurement: Measurement): void
}

export async function measurePoints(
  player: Player,
  game: Game,
  points: readonly Point[],
  seeds: Seeds,
  observer: MeasureObserver = {},
): Promise<Measurements> {
  const summaries = summariesFor(game.readings.map(({ formula }) => formula))
  const measured: Measurement[] = []
  const outputs = new OutputTotals()
  let playCount = 0
  let underWay: Sample | undefined
  for await (const batch of playPoints(player, game.inputs, points, seeds, summaries)) {
    const sample = (underWay ??= new Sample(game.inputs, points[batch.point]!))
    sample.add(batch)
    observer.onBatch?.(batch)
    if (!batch.endsPoint) continue
    underWay = undefined
    outputs.addTypes(sample.outputs)
    playCount += sample.seedCount
    const measurement = measure(game, readingsFor(game, outputs.list()), sample)
    measured.push(measurement)
    observer.onPoint?.(batch.point, measurement)
  }
  return { points: measured, outputs: outputs.list(playCount), readings: readingsFor(game, outputs.list()) }
}

function measure(game: Game, readings: readonly Reading[], sample: Sample): Measurement {
  const values = readings.map((reading) => readingValue(game, reading, sample))
  return {
    readings: new Map(readings.map(({ info }, at) => [info.name, values[at]!])),
    outputs: outputFiguresOf(sample),
    isExact: sample.isExact,
    doubts: readings.flatMap((reading, at) => doubtsAbout(reading, values[at]!.estimate, sample)),
  }
}

function readingsFor({ readings }: Game, outputs: readonly Output[]): Reading[] {
  const { isDefault, place } = readings[0]!
  if (!isDefault) return readings
  const listsOfNames = new Set(outputs.flatMap(({ name, type }) => (type === 'names' ? name : [])))
  const known = readings.filter(({ info }, at) => at === 0 || !listsOfNames.has(info.name))
  const later = outputs.filter(({ name }) => !readings.some(({ info }) => info.name === name))
  return [...known, ...defaultReadings(later, place)]
}
