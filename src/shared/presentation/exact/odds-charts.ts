import type { ValueOdds } from '#shared/model/game/exact'
import type { ScanResult } from '#shared/model/game/result'
import { atValue } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import type { BarChart, LineChart, LineSeries, ValueAxis } from '../charts/chart'
import { lookOf, type Side } from '../compare/sides'
import { stem } from '../curves/charts'
import type { CurveSide } from '../curves/compare/readings'
import { leewayNote, ODDS_VIEWS, rowName, type OddsView } from './odds'
import { formatChance } from './wording'

const MOST_BARS = 60
/** A long chart leaves out a tail that is too thin to be seen. */
const THINNEST_TAIL = 0.0001

export function valueOddsChart(
  result: ScanResult,
  output: string,
  index: number,
  view: OddsView = 'exactly',
): BarChart | LineChart | undefined {
  const odds = oddsAt(result, output, index)
  if (!odds) return undefined
  const rows = visibleRows(odds)
  const { mean, p50, count } = result.distributions[output]![index]!
  const [meanText, median] = [mean, p50].map((value) =>
    formatQuantity({ value, unit: 'plain' }, { brief: true }),
  )
  const summary = `The mean is ${meanText!}, and the median ${median!}.`
  const isList = result.outputs.some(({ name, type }) => name === output && type === 'numbers')
  const isOfSome = count < result.exact!.coverage[index]!.covered
  const among = isList
    ? 'Of the numbers in its lists.'
    : isOfSome && `In the ${formatChance(count)} of plays that have it.`
  const facts = {
    name: stem('histogram', output),
    title: `${output}${atValue(result, index)}`,
    subtitle: [summary, among, leewayNote(odds)].filter(Boolean).join(' '),
    description: `The chance of ${ODDS_VIEWS[view].toLowerCase()} each value. ${summary}`,
    height: 220,
    y: chanceAxis(view),
  }
  const line = { label: ODDS_VIEWS[view], tone: 0, ...lineOf(odds, view) }
  if (rows.length > MOST_BARS)
    return { ...facts, kind: 'line', x: { label: output, tight: true }, series: [line] }
  return {
    ...facts,
    kind: 'bar',
    histogram: true,
    x: { label: output, categories: rows.map((row) => rowName(odds, row)) },
    series: [{ label: line.label, tone: 0, values: line.y, texts: line.texts }],
  }
}

/** The outputs whose odds differ from the baseline's in some run. */
export function outputsWithOtherOdds(sides: readonly CurveSide[]): string[] {
  const named = exactSides(sides).flatMap(({ run, difference }) =>
    (difference?.otherOdds ?? []).filter(({ name }) => own(run.result.exact!.odds, name)),
  )
  return [...new Set(named.map(({ name }) => name))]
}

/** One output in each exact run, at the first swept value at which its odds differ. */
export function comparedOddsChart(
  sides: readonly CurveSide[],
  output: string,
  view: OddsView = 'exactly',
): LineChart {
  const { value } = sides
    .flatMap(({ difference }) => difference?.otherOdds ?? [])
    .find(({ name }) => name === output)!
  const drawn = exactSides(sides).flatMap(({ run: { result }, name, tone }) => {
    const index = result.values.indexOf(value)
    const odds = oddsAt(result, output, index)
    return odds
      ? {
          where: atValue(result, index),
          note: leewayNote(odds),
          line: { label: name, tone, look: lookOf(tone), ...lineOf(odds, view) },
        }
      : []
  })
  return {
    kind: 'line',
    name: stem('compare-odds', output),
    title: `Odds of ${output}${drawn[0]!.where}`,
    subtitle: drawn.some(({ note }) => note) ? 'Of the outcomes that were weighed.' : undefined,
    description: `The chance of ${ODDS_VIEWS[view].toLowerCase()} each value of ${output}, in each run.`,
    x: { label: output, tight: true },
    y: chanceAxis(view),
    series: drawn.map(({ line }) => line),
  }
}

function exactSides(sides: readonly CurveSide[]): Side<'balance'>[] {
  return sides.filter((side): side is Side<'balance'> => 'exact' in side.run.result)
}

function oddsAt({ exact }: ScanResult, output: string, index: number): ValueOdds | undefined {
  return own(exact?.odds ?? {}, output)?.[index] ?? undefined
}

function visibleRows({ values, atLeast, atMost }: ValueOdds): number[] {
  const rows = [...values.keys()]
  return rows.length <= MOST_BARS
    ? rows
    : rows.filter((row) => Math.min(atLeast[row]!, atMost[row]!) >= THINNEST_TAIL)
}

function lineOf(odds: ValueOdds, view: OddsView): Required<Pick<LineSeries, 'x' | 'y' | 'texts'>> {
  const rows = visibleRows(odds)
  const chances = rows.map((row) => odds[view][row]!)
  return { x: rows.map((row) => odds.values[row]!), y: chances, texts: chances.map(formatChance) }
}

function chanceAxis(view: OddsView): ValueAxis {
  const label = view === 'exactly' ? 'Chance' : `Chance of ${ODDS_VIEWS[view].toLowerCase()} this`
  return {
    label,
    format: formatChance,
    unit: 'fraction',
    fractional: true,
    min: 0,
    ...(view !== 'exactly' && { max: 1, step: 0.25 }),
  }
}
