import { isNumeric, type Inputs, type Output, type Scalar } from '#shared/model/game/inputs'
import { knobsOf, turnKnobs } from '#shared/model/game/knobs'
import type { ReadingInfo, ScanResult } from '#shared/model/game/result'
import { recordOf } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { wholeFileSource } from '#shared/model/source-text'
import type { Pair } from '../../estimates/pairs'
import { summariesFor, type WantedSummary } from '../../estimates/summary'
import { aggregatesIn, plainOutputOf, type Formula } from '../../formulas/formula'
import { parseFormula } from '../../formulas/parse'
import { plainAggregate } from '../../formulas/reading'
import { pointAt, type Point } from '../../game/play-points'
import { sharedSeedCount } from './blocks'

export interface ScanWithInputs {
  run: Measured<'balance'>
  inputs: Inputs
}

/** What two scans have in common. Plain data, so that it can be posted between threads. */
export interface Overlap {
  values: Scalar[]
  points: SharedPoint[]
  plan: PairingPlan
}

export interface SharedPoint {
  /** Among each run's points. */
  indexes: Pair<number>
  /** The values there of the knobs that the readings name. */
  knobs: Pair<Point>
}

/** What is to be tested at each point. */
export interface PairingPlan {
  seedCount: number
  isExact: boolean
  /** Each run's own, which plays that were stored in format 1 do not name. */
  storedOutputs: Pair<Output[]>
  outputs: SharedOutput[]
  readings: { name: string; formula: Formula }[]
  summaries: WantedSummary[]
}

/** An output, or a field of one. Names have no formula: the share of each is tested. */
export type SharedOutput =
  { name: string; type: 'name' } | { name: string; type: 'boolean' | 'integer' | 'number'; formula: Formula }

/** Or, if they cannot be paired, the reason as a sentence. */
export function overlapOf(before: ScanWithInputs, after: ScanWithInputs): Overlap | string {
  const [was, is] = [before.run.result, after.run.result]
  if (was.param !== is.param) {
    const doing = (param: string | null): string =>
      param === null ? 'measures a single point' : `sweeps ${param}`
    return `One ${doing(was.param)} and the other ${doing(is.param)}.`
  }
  const laterPoints = new Map(is.values.map((value, at) => [value, at]))
  const values = was.values.filter((value) => laterPoints.has(value))
  if (values.length === 0) return `They have no value of ${was.param!} in common.`
  const seedCount = sharedSeedCount(before.run.settings.seeds, after.run.settings.seeds)
  if (seedCount === 0) return 'They have no seed in common.'
  const outputs = sharedOutputs(was, is)
  if (outputs.length === 0) return 'They have no output in common.'

  const readings = sharedReadings(before, after)
  const [earlier, later] = [namedKnobs(before), namedKnobs(after)]
  const points = was.values.flatMap((value, at): SharedPoint[] => {
    const point = pointAt(was, value)
    const knobs: Pair<Point> = [
      { ...earlier, ...point },
      { ...later, ...point },
    ]
    return laterPoints.has(value) ? [{ indexes: [at, laterPoints.get(value)!], knobs }] : []
  })
  const formulas = [...outputs, ...readings].flatMap((each) => ('formula' in each ? each.formula : []))
  const plan: PairingPlan = {
    seedCount,
    isExact: Boolean(was.isDeterministic && is.isDeterministic),
    storedOutputs: [was.outputs, is.outputs],
    outputs,
    readings,
    summaries: summariesToPair(formulas, [...was.outputs, ...is.outputs]),
  }
  return { values, points, plan }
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

function sharedOutputs(was: ScanResult, is: ScanResult): SharedOutput[] {
  return was.outputs.flatMap(({ name, type }): SharedOutput[] => {
    const later = is.outputs.find((each) => each.name === name)?.type
    if (later === undefined || (later !== type && !(isNumeric(type) && isNumeric(later)))) return []
    if (type === 'name' || type === 'names') return [{ name, type: 'name' }]
    if (type === 'boolean') return [{ name, type, formula: plainAggregate('rate', name) }]
    if (type !== 'record') {
      return [
        {
          name,
          type: type === 'integer' && later === type ? type : 'number',
          formula: plainAggregate('mean', name),
        },
      ]
    }
    return Object.keys(was.distributions)
      .filter((path) => path.startsWith(`${name}.`) && Object.hasOwn(is.distributions, path))
      .map((path) => ({
        name: path,
        type: 'number',
        formula: plainAggregate('mean', name, path.slice(name.length + 1)),
      }))
  })
}

function sharedReadings(before: ScanWithInputs, after: ScanWithInputs): PairingPlan['readings'] {
  const meaningOf = (formula: Formula): string =>
    JSON.stringify(formula, (key, value: unknown) =>
      key === 'measure' ? (value as { key: string }).key : value,
    )
  return after.run.result.readingInfo.flatMap((info) => {
    const earlier = before.run.result.readingInfo.find(({ name }) => name === info.name)
    const formula = formulaOf(info, after)
    return earlier && meaningOf(formulaOf(earlier, before)) === meaningOf(formula)
      ? { name: info.name, formula }
      : []
  })
}

function formulaOf({ formula, output, unit }: ReadingInfo, { run, inputs }: ScanWithInputs): Formula {
  // A default reading may be of an output whose name no formula could spell.
  if (output !== undefined)
    return plainAggregate(unit === 'permille' ? 'rate' : unit === 'milli' ? 'meanMilli' : 'mean', output)
  const names = { outputs: run.result.outputs, knobs: knobsOf(inputs), mayGive: () => true }
  return parseFormula(wholeFileSource('', formula!), names)
}

/** Perhaps with a few more, but without the cells of tables that no reading names. */
function namedKnobs({ run, inputs }: ScanWithInputs): Point {
  const text = run.result.readingInfo.map(({ formula }) => formula).join()
  const tables = inputs.tables.filter(({ name }) => text.includes(name))
  return recordOf(knobsOf(turnKnobs({ ...inputs, tables }, run.settings.fixed)), ({ name, value }) => [
    name,
    value,
  ])
}
