import type { Estimate } from '#shared/model/estimate'
import type { Scalar } from '#shared/model/game/inputs'
import { EVEN, type Matchups } from '#shared/model/kinds/phase-map/matchups'
import type { PhaseMapResult } from '#shared/model/kinds/phase-map/types'
import type { Measured } from '#shared/model/run'
import { count } from '#shared/model/words'
import type { CustomChart, Stop } from '../../charts/chart'
import { isUncertain } from '../../charts/quantities'
import { heatMap, type HeatMap } from './heat-map'
import { rateText } from './matchup-sentences'

/** In thousandths to each side of even. With less, a fair game would be coloured like a broken one. */
const TITLE = 'Who beats whom'
const LEAST_REACH = 200

/** Matchups are read as a table is: the first parameter down the side, from the top, and the second across. */
export function drawMap({ matchups }: PhaseMapResult, map: HeatMap): CustomChart {
  if (!matchups) return heatMap(map)
  const turn = <Item>(rows: Item[][]): Item[][] =>
    rows[0]!.map((_, at) => rows.map((row) => row[at]!)).reverse()
  const last = map.x.categories.length - 1
  return heatMap({
    ...map,
    x: map.y,
    y: { ...map.x, categories: map.x.categories.toReversed() },
    cells: turn(map.cells),
    texts: turn(map.texts),
    outline: map.outline && { ...map.outline, cells: turn(map.outline.cells) },
    readout: (row, column) => map.readout(column, last - row),
  })
}

/** The column's value and the row's, at a stop of a picture that `drawMap` made of the whole map. */
export function cellAt(
  { values, rows, matchups }: PhaseMapResult,
  { x, y }: Stop,
): { value: Scalar; row: Scalar } {
  const [column, row] = matchups ? [values.length - 1 - y!, x!] : [x!, y!]
  return { value: values[column]!, row: rows[row]!.value }
}

/** How often the pick down the side beats the one across, from the first seat. */
export function firstSeatMatrix({ settings, result }: Measured<'phase-map'>): CustomChart {
  const { param, by, reading } = settings
  const plays =
    result.isDeterministic || result.exact ? '' : ` Each cell is ${count(result.seedCount, 'play')}.`
  return matrix(
    result,
    {
      name: 'map',
      subtitle: `How often the row wins from the first seat.${plays}`,
      sides: [param, by.param],
    },
    result.rows.map(({ estimates }) => estimates[reading]!),
  )
}

/** The same with the seats taken in turn, so that neither has the first move. */
export function bothSeatsMatrix(result: PhaseMapResult, { picks }: Matchups): CustomChart {
  const subtitle = 'How often the row wins, when the two take the first seat in turn.'
  return matrix(
    result,
    { name: 'both-seats', title: `${TITLE}, over both seats`, subtitle, sides: ['Pick', 'Opponent'] },
    result.rows.map(({ value }) => picks.map(({ against }) => against[result.values.indexOf(value)]!)),
  )
}

/** `rates` is by the second seat's option, as a map's rows are. */
function matrix(
  result: PhaseMapResult,
  {
    name,
    title = TITLE,
    subtitle,
    sides,
  }: { name: string; title?: string; subtitle: string; sides: [string, string] },
  rates: Estimate[][],
): CustomChart {
  const [firsts, seconds] = [result.values.map(String), result.rows.map(({ value }) => String(value))]
  const farthest = rates
    .flat()
    .reduce((most, { value }) => Math.max(most, Math.abs(value! - EVEN)), LEAST_REACH)
  const reach = 100 * Math.ceil(farthest / 100)
  return drawMap(result, {
    name,
    title,
    subtitle,
    description: `A table of ${count(firsts.length, 'pick')} against each other. ${subtitle}`,
    x: { label: sides[0], categories: firsts },
    y: { label: sides[1], categories: seconds },
    cells: rates.map((row) => row.map(({ value }) => value)),
    texts: rates.map((row) => row.map((rate) => rateText(rate))),
    middle: EVEN,
    range: [EVEN - reach, EVEN + reach],
    format: (value) => rateText({ value, low: null, high: null, plays: 0 }),
    readout(row, column) {
      const rate = rates[row]![column]!
      const interval = { label: '95% interval', text: rateText(rate, { show: 'interval' }) }
      return {
        title: `${firsts[column]!} against ${seconds[row]!}`,
        rows: [
          { label: `${firsts[column]!} wins`, text: rateText(rate) },
          ...(isUncertain(rate) ? [interval] : []),
        ],
      }
    },
  })
}
