import { isNumeric, type Inputs, type Output, type Scalar } from '#shared/model/game/inputs'
import { knobsOf, turnKnobs } from '#shared/model/game/knobs'
import type { ReadingInfo, ScanResult } from '#shared/model/game/result'
import { playedSeeds } from '#shared/model/game/seeds'
import type { ScanSettings } from '#shared/model/game/settings'
import { recordOf } from '#shared/model/records'
import { wholeFileSource } from '#shared/model/source-text'
import { listOf } from '#shared/model/words'
import type { Pair } from '../../estimates/pairs'
import { summariesFor, type WantedSummary } from '../../estimates/summary'
import { aggregatesIn, plainOutputOf, type Formula } from '../../formulas/formula'
import { parseFormula } from '../../formulas/parse'
import { plainAggregate } from '../../formulas/reading'
import type { Point } from '../../game/play-points'
import { sharedSeedCount } from './blocks'

/** A run that played the same seeds at each of some points. */
export interface PlayedPoints extends Pick<ScanResult, 'outputs' | 'readingInfo' | 'isDeterministic'> {
  /** In the order in which they are stored. `row` is a map's. */
  points: { point: Point; value: Scalar; row?: Scalar }[]
  settings: Pick<ScanSettings, 'seeds' | 'fixed'>
  inputs: Inputs
}

/** What two runs have in common. Plain data, so that it can be posted between threads. */
export interface Overlap {
  points: SharedPoint[]
  plan: PairingPlan
}

export interface SharedPoint {
  value: Scalar
  row?: Scalar
  /** Among each run's points. */
  indexes: Pair<number>
  /** The values there of the knobs that the readings name. */
  knobs: Pair<Point>
}

/** What is to be tested at each point. */
export interface PairingPlan {
  seedCount: number
  isExact: boolean
  /** The names of each game's players, whose skills are among a point's knobs. */
  players: Pair<string[]>
  /** Each run's own, which plays that were stored in format 1 do not name. */
  storedOutputs: Pair<Output[]>
  outputs: SharedOutput[]
  readings: { name: string; formula: Formula }[]
  summaries: WantedSummary[]
}

/** An output, or a field of one. Names have no formula: the share of each is tested. */
export type SharedOutput =
  { name: string; type: 'name' } | { name: string; type: 'boolean' | 'integer' | 'number'; formula: Formula }

/** Tests `outputs`, and the readings that mean the same in both. If there is nothing to pair, gives the reason. */
export function overlapOf(was: PlayedPoints, is: PlayedPoints, outputs: SharedOutput[]): Overlap | string {
  const laterPoints = new Map(is.points.map(({ point }, at) => [JSON.stringify(point), at]))
  const [earlier, later] = [namedKnobs(was), namedKnobs(is)]
  const points = was.points.flatMap(({ point, ...place }, at): SharedPoint[] => {
    const other = laterPoints.get(JSON.stringify(point))
    const knobs = [earlier, later].map((named) => ({ ...named, ...point })) as Pair<Point>
    return other === undefined ? [] : [{ ...place, indexes: [at, other], knobs }]
  })
  if (points.length === 0)
    return `They have no value of ${listOf(Object.keys(is.points[0]!.point))} in common.`
  if ((was.settings.seeds === 'exact') !== (is.settings.seeds === 'exact'))
    return 'One has exact odds, and the other played seeds.'
  const seedCount = sharedSeedCount(playedSeeds(was.settings.seeds), playedSeeds(is.settings.seeds))
  if (seedCount === 0) return 'They have no seed in common.'
  const readings = sharedReadings(was, is)
  if (outputs.length + readings.length === 0) return 'They do not work the reading out by the same formula.'
  const formulas = [...outputs, ...readings].flatMap((each) => ('formula' in each ? each.formula : []))
  const players: Pair<string[]> = [playersOf(was), playersOf(is)]
  const plan: PairingPlan = {
    players,
    seedCount,
    isExact: Boolean(was.isDeterministic && is.isDeterministic),
    storedOutputs: [was.outputs, is.outputs],
    outputs,
    readings,
    summaries:
      players.flat().length > 0
        ? summariesFor(formulas, true)
        : summariesToPair(formulas, [...was.outputs, ...is.outputs]),
  }
  return { points, plan }
}

function playersOf({ inputs }: PlayedPoints): string[] {
  return inputs.params.flatMap(({ name, isPlayer }) => (isPlayer ? name : []))
}

/** An output that every play has, as one number, is tested without resampling. */
function summariesToPair(formulas: Formula[], outputs: Output[]): WantedSummary[] {
  const irregular = outputs.filter(
    ({ optional, type }) => optional ?? (type !== 'boolean' && !isNumeric(type)),
  )
  const isRegular = (formula: Formula): boolean =>
    plainOutputOf(formula) !== undefined && !irregular.some(({ name }) => name === plainOutputOf(formula))
  const resampled = summariesFor(
    formulas.filter((formula) => !isRegular(formula)),
    true,
  )
  const regular = formulas
    .filter(isRegular)
    .flatMap(aggregatesIn)
    .map(({ measure }) => ({ measure, isResampled: false, keepsNumbers: false }))
  return [...new Map([...regular, ...resampled].map((wanted) => [wanted.measure.key, wanted])).values()]
}

function sharedReadings(before: PlayedPoints, after: PlayedPoints): PairingPlan['readings'] {
  const meaningOf = (formula: Formula): string =>
    JSON.stringify(formula, (key, value: unknown) =>
      key === 'measure' ? (value as { key: string }).key : value,
    )
  return after.readingInfo.flatMap((info) => {
    const earlier = before.readingInfo.find(({ name }) => name === info.name)
    const formula = formulaOf(info, after)
    return earlier && meaningOf(formulaOf(earlier, before)) === meaningOf(formula)
      ? { name: info.name, formula }
      : []
  })
}

function formulaOf({ formula, output, unit }: ReadingInfo, { outputs, inputs }: PlayedPoints): Formula {
  // A default reading may be of an output whose name no formula could spell.
  if (output !== undefined)
    return plainAggregate(unit === 'permille' ? 'rate' : unit === 'milli' ? 'meanMilli' : 'mean', output)
  const names = { outputs, knobs: knobsOf(inputs), mayGive: () => true }
  return parseFormula(wholeFileSource('', formula!), names)
}

/** Perhaps with a few more, but without the cells of tables that no reading names. */
function namedKnobs({ readingInfo, settings, inputs }: PlayedPoints): Point {
  const text = readingInfo.map(({ formula }) => formula).join()
  const tables = inputs.tables.filter(({ name }) => text.includes(name))
  const knobs = knobsOf(turnKnobs({ ...inputs, tables }, settings.fixed))
  return recordOf(knobs, ({ name, value }) => [name, value])
}
