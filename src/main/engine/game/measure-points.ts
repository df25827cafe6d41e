import type { ExactOdds, OutcomeCoverage } from '#shared/model/game/exact'
import type { Output } from '#shared/model/game/inputs'
import type { LiveCurve, ReadingTable, ScanResult } from '#shared/model/game/result'
import { seedCountOf } from '#shared/model/game/seeds'
import type { SeedsOrExact } from '#shared/model/game/settings'
import { recordOf, sameJson } from '#shared/model/records'
import { summariesFor } from '../estimates/summary'
import { coverageFindings } from '../exact/findings'
import { weighPoints } from '../exact/weigh-points'
import type { Reading } from '../formulas/formula'
import { defaultReadings } from '../formulas/reading'
import type { RunObserver } from '../observer'
import { forReplay } from '../players/stored-policies'
import { CHANCE_NOISE, sumOf } from '../statistics/chances'
import type { PlayMaker } from './batch'
import type { Game } from './game'
import { outputFiguresOf } from './output-figures'
import { playPoints, type Point } from './play-points'
import { PointFigures } from './point-figures'
import { doubtsAbout, readingFindings, type ReadingDoubt } from './reading-findings'
import { headcountsFor, spreadOfReading } from './reading-spreads'
import { packReadings, type ReadingValues } from './reading-values'
import { readingValue, type ReadingValue } from './readings'
import { OutputTotals, Sample } from './sample'

/** The figures of fewer points are no burden on memory. */
const MOST_POINTS_IN_MEMORY = 250

export interface Measurement {
  /** By name. A reading that is missing has no value here. */
  readings: ReadingValues
  players: Sample['players']
  doubts: ReadingDoubt[]
  isExact: boolean
  /** With exact odds. */
  coverage?: OutcomeCoverage | undefined
}

export interface Measurements {
  points: Measurement[]
  figures: PointFigures
  /** A script can give outputs that its game did not know of, and then has default readings for those too. */
  outputs: Output[]
  readings: Reading[]
}

export async function measurePoints(
  maker: PlayMaker,
  game: Game,
  points: readonly Point[],
  seeds: SeedsOrExact,
  observer: RunObserver = {},
  curveOf?: (soFar: Measurement[]) => LiveCurve,
): Promise<Measurements> {
  const summaries = [
    ...summariesFor(
      game.readings.map(({ formula }) => formula),
      game.readings.some(({ keepsResamples }) => keepsResamples),
    ),
    ...headcountsFor(game.readings),
  ]
  const measured: Measurement[] = []
  const outputs = new OutputTotals()
  const shelf = points.length > MOST_POINTS_IN_MEMORY ? maker.shelf : undefined
  const figures = new PointFigures(shelf)
  let indexes = new Map<string, number>()
  const keep = (names: string[], values: ReadingValue[]): ReadingValues => {
    if (!shelf) return new Map(names.map((name, at) => [name, values[at]!]))
    if (!sameJson(names, [...indexes.keys()])) indexes = new Map(names.map((name, at) => [name, at]))
    return packReadings(values, indexes)
  }
  const curve = curveOf && (() => curveOf(measured))
  const take = (sample: Sample): void => {
    outputs.addTypes(sample.outputs)
    const readings = readingsFor(game, outputs.list())
    const values = readings.map((reading) => readingValue(game, reading, sample))
    measured.push({
      readings: keep(
        readings.map(({ info }) => info.name),
        values,
      ),
      isExact: sample.isExact,
      coverage: sample.coverage,
      players: sample.players,
      doubts: readings.flatMap((reading, at) => doubtsAbout(reading, values[at]!.estimate, sample)),
    })
    figures.add(
      outputFiguresOf(sample, points.length),
      new Map(readings.map((reading) => [reading.info.name, spreadOfReading(reading, sample)])),
    )
  }
  const finish = (playCount: number): Measurements => {
    const readings = readingsFor(game, outputs.list())
    const measurements = { points: measured, figures, outputs: outputs.list(playCount), readings }
    observer.onFindings?.(readingFindings(measurements))
    return measurements
  }

  if (seeds === 'exact') {
    const report = (): void =>
      observer.onProgress?.({
        phase: 'Weighing every outcome',
        done: measured.length,
        total: points.length,
        curve,
      })
    report()
    for await (const sample of weighPoints(maker, game.inputs, points, summaries)) {
      take(sample)
      report()
    }
    const coverage = measured.map((point) => point.coverage!)
    observer.onFindings?.(coverageFindings(coverage, game.scan.places.seeds))
    return finish((1 - CHANCE_NOISE) * sumOf(coverage.map(({ covered }) => covered)))
  }
  const total = points.length * seedCountOf(seeds)
  let done = 0
  let underWay: Sample | undefined
  for await (const batch of playPoints(maker, game.inputs, points, seeds, summaries)) {
    const sample = (underWay ??= new Sample(game.inputs, points[batch.point]!, maker.shelf))
    sample.add(batch)
    observer.onBatch?.(forReplay(batch))
    observer.onProgress?.({ phase: 'Playing', done: (done += batch.seedCount), total, curve })
    if (!batch.endsPoint) continue
    underWay = undefined
    take(sample)
  }
  return finish(total)
}

function readingsFor({ readings }: Game, outputs: readonly Output[]): Reading[] {
  const { isDefault, place } = readings[0]!
  if (!isDefault) return readings
  const listsOfNames = new Set(outputs.flatMap(({ name, type }) => (type === 'names' ? name : [])))
  const known = readings.filter(({ info }, at) => at === 0 || !listsOfNames.has(info.name))
  const later = outputs.filter(({ name }) => !readings.some(({ info }) => info.name === name))
  return [...known, ...defaultReadings(later, place)]
}

/** What a result says of how its figures were come by. */
export function basisOf(
  seeds: SeedsOrExact,
  points: readonly Measurement[],
): Pick<ScanResult, 'seedCount' | 'isDeterministic'> & { exact?: Pick<ExactOdds, 'coverage'> } {
  if (seeds === 'exact') return { seedCount: 0, exact: { coverage: points.map(({ coverage }) => coverage!) } }
  return {
    seedCount: seedCountOf(seeds),
    ...(points.every(({ isExact }) => isExact) && { isDeterministic: true }),
  }
}

const NO_VALUE: ReadingValue = { estimate: { value: null, low: null, high: null, plays: 0 }, integer: null }

export function readingsAlong(
  readings: readonly Reading[],
  measured: readonly Measurement[],
): Pick<ReadingTable, 'estimates' | 'readings' | 'intervals'> {
  const columns = readings.map(({ info: { name } }) => {
    const cells = measured.map((point) => point.readings.get(name) ?? NO_VALUE)
    const intervals = cells.every(({ interval }) => interval) && {
      low: cells.map(({ interval }) => interval!.low),
      high: cells.map(({ interval }) => interval!.high),
    }
    return {
      name,
      intervals,
      estimates: cells.map(({ estimate }) => estimate),
      integers: cells.map(({ integer }) => integer),
    }
  })
  return {
    estimates: recordOf(columns, ({ name, estimates }) => [name, estimates]),
    readings: recordOf(columns, ({ name, integers }) => [name, integers]),
    intervals: Object.fromEntries(
      columns.flatMap(({ name, intervals }) => (intervals ? [[name, intervals]] : [])),
    ),
  }
}
